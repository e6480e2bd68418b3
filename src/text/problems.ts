import { ARMY_SIZE, makeSquare, ROSTER, type Character, type Problem } from '../engine/index.ts';
import type { Language } from './catalog.ts';
import { lv, names } from './names.ts';

const QUOTE_LIMIT = 40;

/** A user's value, short enough for a message. */
export function quoted(value: unknown): string {
  if (typeof value === 'object' && value !== null) return Array.isArray(value) ? '[…]' : '{…}';
  const text = JSON.stringify(value) ?? '';
  return text.length > QUOTE_LIMIT ? `${text.slice(0, QUOTE_LIMIT)}…` : text;
}

const PLURALS: Partial<Record<Character, string>> = {
  elf: 'Elves',
  'uruk-hai': 'Uruk-hai',
  haradrim: 'Haradrim',
};
const plural = (character: Character): string => PLURALS[character] ?? `${names.en.character(character)}s`;

function english(problem: Problem): string {
  const { side, character } = names.en;
  switch (problem.code) {
    case 'not-object':
      return problem.key
        ? `"${problem.key}" must be given, as a JSON object.`
        : 'A JSON object was expected.';
    case 'bad-value':
      return `"${problem.key}" is ${problem.found === undefined ? 'missing' : quoted(problem.found)}; it may be ${problem.allowed}.`;
    case 'bad-square':
      return `${side[problem.side]} has a tile on ${quoted(problem.found)}, which is not a square from a1 to j10.`;
    case 'forbidden-square':
      return `${makeSquare(problem.square)} is in the Forbidden Zone, where no tile may stand.`;
    case 'square-twice':
      return `Two tiles stand on ${makeSquare(problem.square)}.`;
    case 'bad-tile':
      return `${quoted(problem.found)} on ${makeSquare(problem.square)} is not a tile.`;
    case 'wrong-side':
      return `${character(problem.character)} on ${makeSquare(problem.square)} is not in ${side[problem.side]}'s army.`;
    case 'too-many':
      return `${side[problem.side]} has ${problem.count} ${plural(problem.character)}, the army has ${ROSTER[problem.character].count}.`;
    case 'army-size':
      return `An army has ${ARMY_SIZE} tiles, and this one has ${problem.count}.`;
    case 'on-gate':
      return `A ${character(problem.character)} may not stand on the gate ${makeSquare(problem.square)}: it would shut the path to Mount Doom.`;
  }
}

function latvian(problem: Problem): string {
  switch (problem.code) {
    case 'not-object':
      return problem.key ? `"${problem.key}" jānorāda kā JSON objekts.` : 'Bija gaidīts JSON objekts.';
    case 'bad-value':
      return `"${problem.key}" ${problem.found === undefined ? 'nav norādīts' : `ir ${quoted(problem.found)}`}; atļauts: ${problem.allowed}.`;
    case 'bad-square':
      return `${lv.gen(problem.side)} kauliņš stāv uz ${quoted(problem.found)}, bet tas nav lauciņš no a1 līdz j10.`;
    case 'forbidden-square':
      return `Lauciņš ${makeSquare(problem.square)} ir aizliegtajā zonā, kur kauliņi stāvēt nedrīkst.`;
    case 'square-twice':
      return `Lauciņā ${makeSquare(problem.square)} stāv divi kauliņi.`;
    case 'bad-tile':
      return `${quoted(problem.found)} lauciņā ${makeSquare(problem.square)} nav kauliņš.`;
    case 'wrong-side':
      return `${lv.nom(problem.character)} lauciņā ${makeSquare(problem.square)} nav ${lv.gen(problem.side)} armijā.`;
    case 'too-many':
      return `${lv.gen(problem.side)} kauliņu “${lv.nom(problem.character)}” skaits ir ${problem.count}, bet armijā to ir ${ROSTER[problem.character].count}.`;
    case 'army-size':
      return `Armijā ir ${ARMY_SIZE} kauliņi, bet šajā to ir ${problem.count}.`;
    case 'on-gate':
      return `${lv.nom(problem.character)} nedrīkst stāvēt vārtos ${makeSquare(problem.square)}: tas noslēgtu ceļu uz Nolemtības kalnu.`;
  }
}

export const problemText = (language: Language, problem: Problem): string =>
  ({ en: english, lv: latvian })[language](problem);
