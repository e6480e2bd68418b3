import { POWERS, type Character, type Side } from '../../engine/index.ts';
import type { Words } from '../en/index.ts';
import { byPower } from '../power-words.ts';
import { powers } from './powers/index.ts';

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

const CHARACTERS: Record<Character, Cases> = {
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

const SIDES: Record<Side, Cases> = {
  good: ['Labie spēki', 'Labo spēku', 'Labajiem spēkiem', 'Labos spēkus'],
  evil: ['Ļaunie spēki', 'Ļauno spēku', 'Ļaunajiem spēkiem', 'Ļaunos spēkus'],
};

const inCase =
  (index: number) =>
  (name: Character | Side): string =>
    (name === 'good' || name === 'evil' ? SIDES[name] : CHARACTERS[name])[index];

/** A character or a side in each Latvian case: `lv.acc('gandalf')` is "Gendalfu". */
export const lv = { nom: inCase(0), gen: inCase(1), dat: inCase(2), acc: inCase(3) };

export const names: Words['names'] = {
  character: lv.nom,
  side: { good: lv.nom('good'), evil: lv.nom('evil') },
  mode: { classic: 'Klasiskais', powers: 'Īpašās spējas', ring: 'Iznīcināt Gredzenu' },
  power: byPower(POWERS, (power) => powers[power].name),
  mountDoom: 'Nolemtības kalns',
  forbiddenZone: 'Aizliegtā zona',
};
