import type { Level } from '../../ai/levels.ts';
import { ROSTER, type Character, type Side } from '../../engine/index.ts';
import { counted } from './grammar.ts';
import { names } from './names.ts';

/** What is said of a tile. `felled` counts the worthiest few kinds, and `more` the other tiles. */
export interface Deeds {
  readonly side: Side;
  readonly felled: readonly (readonly [Character, number])[];
  readonly more: number;
  readonly finish: 'flag' | 'bearer' | 'climb' | null;
}

const PLURALS: Partial<Record<Character, string>> = {
  elf: 'Elves',
  haradrim: 'Haradrim',
  'uruk-hai': 'Uruk-hai',
};

/** "Gandalf", "the Witch-king", "an Orc", "2 Elves". */
function victimsOf([character, count]: Deeds['felled'][number]): string {
  const name = names.character(character);
  if (count > 1) return counted(count, name, PLURALS[character]);
  if (character === 'witch-king') return `the ${name}`;
  return ROSTER[character].count === 1 ? name : `${/^[AEIOU]/.test(name) ? 'an' : 'a'} ${name}`;
}

const list = new Intl.ListFormat('en-GB');

const BEATEN: Record<Level, string> = {
  1: 'The Hobbit has gone home to his supper. A Squire would not give up so soon.',
  2: 'The Squire hands you his sword. A Ranger would have seen you coming.',
  3: 'You have outwitted a Ranger on his own ground. The Captain is not so easily fooled.',
  4: 'The Captain lowers his banner to you. Only the Wizard is left.',
  5: 'You have beaten the Wizard. There is nobody greater to send against you.',
};

/** The end of a game, and the page of the player's results. */
export const ending = {
  headline: { won: 'You win', lost: 'You lose' },
  beaten: BEATEN,
  bestTile: 'Tile of the game',
  yourBestTile: 'Your best tile',
  deeds({ side, felled, more, finish }: Deeds): string {
    const victims = [...felled.map(victimsOf), ...(more > 0 ? [counted(more, 'other')] : [])];
    const climb = side === 'good' ? 'Bore the Ring to the fire.' : 'Bore the Ring to the Dark Tower.';
    return [
      victims.length > 0 && `Felled ${list.format(victims)}.`,
      finish && { flag: 'Captured the Flag.', bearer: 'Ended the quest.', climb }[finish],
    ]
      .filter(Boolean)
      .join(' ');
  },
  nextLevel: (name: string): string => `Next level: ${name}`,
  results: 'Your results',
  noResults: 'Finish a game against the computer, and it is counted here.',
  resultsNote: 'Games against the computer: won, drawn and lost. They are exported with your games.',
  tally: (won: number, drawn: number, lost: number): string => `${won} won, ${drawn} drawn, ${lost} lost`,
};
