import type { Character, Mode, Power, Side } from '../engine/index.ts';
import { catalog } from './catalog.ts';

/** Nominative, genitive, dative and accusative. */
type Cases = readonly [string, string, string, string];

const ENDINGS: readonly Cases[] = [
  ['is', 'a', 'im', 'i'],
  ['s', 'a', 'am', 'u'],
  ['a', 'as', 'ai', 'u'],
];

/** Declines a regular name by its ending. Names such as Frodo do not change. */
function decline(name: string, genitive?: string): Cases {
  const endings = ENDINGS.find(([ending]) => name.endsWith(ending));
  if (!endings) return [name, name, name, name];
  const stem = name.slice(0, -endings[0].length);
  return [name, genitive ?? stem + endings[1], stem + endings[2], stem + endings[3]];
}

const LATVIAN: Record<Character, Cases> = {
  gandalf: decline('Gendalfs'),
  aragorn: decline('Aragorns'),
  legolas: decline('Legolass'),
  gimli: decline('Gimli'),
  faramir: decline('Faramirs'),
  theoden: decline('Teodens'),
  eomer: decline('Ēomers'),
  boromir: decline('Boromirs'),
  arwen: decline('Arvena'),
  haldir: decline('Haldirs'),
  treebeard: decline('Kokbārdis', 'Kokbārža'),
  elf: decline('Elfs'),
  frodo: decline('Frodo'),
  sam: decline('Sems'),
  merry: decline('Merijs'),
  pippin: decline('Pipins'),
  soldier: decline('Kareivis', 'Kareivja'),
  rider: decline('Jātnieks'),
  eowyn: decline('Ēovina'),
  'witch-king': decline('Raganu karalis', 'Raganu karaļa'),
  saruman: decline('Sarumans'),
  ringwraith: decline('Nazguls'),
  gothmog: decline('Gotmogs'),
  lurtz: decline('Lurcs'),
  sharku: decline('Šarku'),
  'uruk-hai': decline('Urukhajs'),
  berserker: decline('Berzerkers'),
  haradrim: decline('Haradrims'),
  orc: decline('Orks'),
  warg: decline('Vargs'),
  grima: ['Grīma', 'Grīmas', 'Grīmam', 'Grīmu'],
  stronghold: decline('Nocietinājums'),
  flag: decline('Karogs'),
};

const ENGLISH: Record<Character, string> = {
  gandalf: 'Gandalf',
  aragorn: 'Aragorn',
  legolas: 'Legolas',
  gimli: 'Gimli',
  faramir: 'Faramir',
  theoden: 'Théoden',
  eomer: 'Éomer',
  boromir: 'Boromir',
  arwen: 'Arwen',
  haldir: 'Haldir',
  treebeard: 'Treebeard',
  elf: 'Elf',
  frodo: 'Frodo',
  sam: 'Sam',
  merry: 'Merry',
  pippin: 'Pippin',
  soldier: 'Soldier',
  rider: 'Rider',
  eowyn: 'Éowyn',
  'witch-king': 'Witch-king',
  saruman: 'Saruman',
  ringwraith: 'Ringwraith',
  gothmog: 'Gothmog',
  lurtz: 'Lurtz',
  sharku: 'Sharku',
  'uruk-hai': 'Uruk-hai',
  berserker: 'Berserker',
  haradrim: 'Haradrim',
  orc: 'Orc',
  warg: 'Warg',
  grima: 'Gríma',
  stronghold: 'Stronghold',
  flag: 'Flag',
};

const LATVIAN_SIDES: Record<Side, Cases> = {
  good: ['Labie spēki', 'Labo spēku', 'Labajiem spēkiem', 'Labos spēkus'],
  evil: ['Ļaunie spēki', 'Ļauno spēku', 'Ļaunajiem spēkiem', 'Ļaunos spēkus'],
};

const inCase =
  (index: number) =>
  (name: Character | Side): string =>
    (name === 'good' || name === 'evil' ? LATVIAN_SIDES[name] : LATVIAN[name])[index];

/** A character or a side in each Latvian case: `lv.acc('gandalf')` is "Gendalfu". */
export const lv = { nom: inCase(0), gen: inCase(1), dat: inCase(2), acc: inCase(3) };

interface Names {
  character: (character: Character) => string;
  side: Record<Side, string>;
  mode: Record<Mode, string>;
  power: Record<Power, string>;
  mountDoom: string;
  forbiddenZone: string;
}

export const names = catalog<Names>(
  {
    character: (character) => ENGLISH[character],
    side: { good: 'Good', evil: 'Evil' },
    mode: { classic: 'Classic', powers: 'Special Powers', ring: 'Destroy the Ring' },
    power: {
      fly: 'Flight',
      detect: 'Detect Enemy',
      bow: 'Longbow',
      axe: 'Dwarven Axe',
      rampage: 'Rampage',
      steed: 'Swift Steed',
      repeat: 'Repeat Attack',
      ring: 'Wear the Ring',
      climb: 'Climb Mount Doom',
    },
    mountDoom: 'Mount Doom',
    forbiddenZone: 'Forbidden Zone',
  },
  {
    character: lv.nom,
    side: { good: lv.nom('good'), evil: lv.nom('evil') },
    mode: { classic: 'Klasiskais', powers: 'Īpašās spējas', ring: 'Iznīcināt Gredzenu' },
    power: {
      fly: 'Lidošana',
      detect: 'Noteikt ienaidnieku',
      bow: 'Loks',
      axe: 'Dvarfu cirvis',
      rampage: 'Slaktiņš',
      steed: 'Ātrums',
      repeat: 'Atkārtotais uzbrukums',
      ring: 'Uzvilkt Gredzenu',
      climb: 'Kāpt Nolemtības kalnā',
    },
    mountDoom: 'Nolemtības kalns',
    forbiddenZone: 'Aizliegtā zona',
  },
);
