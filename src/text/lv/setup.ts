import type { Words } from '../en/index.ts';
import { counted } from './grammar.ts';
import { lv } from './names.ts';

export const setup: Words['setup'] = {
  teamDraw: 'Komandu izloze',
  pickHand: 'Vienā rokā ir balts kauliņš, otrā pelēks. Izvēlies roku un spēlē tajā pusē.',
  otherPicks: 'Otrs spēlētājs izvēlas roku.',
  hand: { left: 'Kreisā roka', right: 'Labā roka' },
  drawn: (side) => (side === 'good' ? 'Balts kauliņš: Labie spēki!' : 'Pelēks kauliņš: Ļaunie spēki!'),
  youPlay: (side) => `Tu vadi ${lv.acc(side)}.`,
  pickerPlays: (side) => `Tas, kurš izvēlējās, vada ${lv.acc(side)}.`,
  arrange: (side) => `Izvietojas ${lv.nom(side)}`,
  howTo: 'Šī armija ir gatava kaujai. Lai to mainītu, pieskaries diviem kauliņiem vai pārvelc vienu uz otra.',
  howToPlace: 'Paņem kauliņu no paplātes un pieskaries tā lauciņam.',
  holding: (name) => `${name}: pieskaries lauciņam savās četrās rindās.`,
  start: 'Uz kauju',
  toPlace: (count) => `Vēl jānovieto ${counted(count, 'kauliņš', 'kauliņi', 'kauliņu')}`,
  shuffle: 'Sajaukt',
  clear: 'Notīrīt',
  fill: 'Novietot pārējos',
  undo: 'Atsaukt',
  toTray: 'Uz paplāti',
  tray: 'Paplāte',
  handicap: 'Handikaps: cik stiprākos kauliņus es atklāju',
  stuck: 'Neviens šīs armijas kauliņš nevar izdarīt pirmo gājienu, tāpēc tā uzreiz zaudētu.',
  startAnyway: 'Tomēr sākt',
  change: 'Mainīt',
  waiting: 'Gaidām otru armiju…',
};
