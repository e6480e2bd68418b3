import { catalog } from './catalog.ts';

/** Each language in its own words. */
export const LANGUAGE_NAMES = { en: 'English', lv: 'Latviešu' } as const;

export const settingsWords = catalog(
  {
    title: 'Settings',
    language: 'Language',
    quality: 'Picture',
    qualities: { auto: 'Automatic', low: 'Low', medium: 'Medium', high: 'High' },
    speed: 'Animation',
    speeds: { off: 'Off', slow: 'Slow', normal: 'Normal', fast: 'Fast' },
    sound: 'Sound',
    volume: 'Volume',
    overhead: 'Overhead view',
    confirmMoves: 'Confirm each action',
    confirmMovesNote: 'Tap the square a second time to play. It guards against a slipped finger.',
    credits: 'Credits',
  },
  {
    title: 'Iestatījumi',
    language: 'Valoda',
    quality: 'Attēla kvalitāte',
    qualities: { auto: 'Automātiska', low: 'Zema', medium: 'Vidēja', high: 'Augsta' },
    speed: 'Animācija',
    speeds: { off: 'Izslēgta', slow: 'Lēna', normal: 'Parasta', fast: 'Ātra' },
    sound: 'Skaņa',
    volume: 'Skaļums',
    overhead: 'Skats no augšas',
    confirmMoves: 'Apstiprināt katru gājienu',
    confirmMovesNote:
      'Lai izdarītu gājienu, pieskaries lauciņam otrreiz. Tas pasargā no nejauša pieskāriena.',
    credits: 'Autori un licences',
  },
);
