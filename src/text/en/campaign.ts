import type { Side } from '../../engine/index.ts';
import { names } from './names.ts';

/** Around the battles. Each battle has its own words, in its file. */
export const campaign = {
  title: 'The War of the Ring',
  note: 'Short battles, from Weathertop to Mordor',
  battles: 'Battles',
  stars: (earned: number, all: number): string => `${earned} of ${all} stars`,
  youLead: (side: Side, level: string): string => `You lead ${names.side[side]} · Computer: ${level}`,
  win: 'Win the battle',
  earned: 'Earned',
  notEarned: 'Not earned',
  fight: 'To battle',
  again: 'Try again',
  next: (name: string): string => `Next: ${name}`,
  toMap: 'The map',
  allWon: 'Every battle is won, and the war is yours.',
};
