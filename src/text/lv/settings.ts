import type { Words } from '../en/index.ts';

export const settings: Words['settings'] = {
  title: 'Iestatījumi',
  language: 'Valoda',
  quality: 'Attēla kvalitāte',
  qualities: { auto: 'Automātiska', low: 'Zema', medium: 'Vidēja', high: 'Augsta' },
  speed: 'Animācija',
  speeds: { off: 'Izslēgta', slow: 'Lēna', normal: 'Parasta', fast: 'Ātra' },
  closeShots: 'Tuvplāni',
  closeShotChoices: { always: 'Vienmēr', great: 'Lielajos brīžos', never: 'Nekad' },
  sound: 'Skaņa',
  volume: 'Skaļums',
  roomVolume: 'Pavards un kalns',
  overhead: 'Skats no augšas',
  confirmMoves: 'Apstiprināt katru gājienu',
  confirmMovesNote: 'Lai izdarītu gājienu, pieskaries lauciņam otrreiz. Tas pasargā no nejauša pieskāriena.',
  credits: 'Autori un licences',
};
