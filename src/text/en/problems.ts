import { ARMY_SIZE, makeSquare, ROSTER, type Character, type Problem } from '../../engine/index.ts';
import { quoted } from '../phrasing.ts';
import { counted } from './grammar.ts';
import { names } from './names.ts';

const PLURALS: Partial<Record<Character, string>> = {
  elf: 'Elves',
  'uruk-hai': 'Uruk-hai',
  haradrim: 'Haradrim',
};
const plural = (character: Character): string => PLURALS[character] ?? `${names.character(character)}s`;

function describe(problem: Problem): string {
  const { side, character } = names;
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
      return `${side[problem.side]} has ${problem.count} ${plural(problem.character)}, the army has ${problem.allowed ?? ROSTER[problem.character].count}.`;
    case 'not-bearer':
      return `"ring.at" is ${makeSquare(problem.square)}, but the bearer, ${character(problem.character)}, does not stand there.`;
    case 'which-bearer':
      return '"ring.at" must say which of the two Ringwraiths has the Ring.';
    case 'army-size':
      return `An army has ${ARMY_SIZE} tiles, and this one has ${problem.count}.`;
    case 'unplaced':
      return `${side[problem.side]} has ${counted(problem.count, 'tile')} still to place.`;
    case 'no-fighter':
      return `The roster gives ${side[problem.side]} no tile that can move.`;
    case 'on-gate':
      return `A ${character(problem.character)} may not stand on the gate ${makeSquare(problem.square)}: it would shut the path to Mount Doom.`;
  }
}

export const problems = { describe };
