import type { Character } from '../../engine/index.ts';
import { names } from './names.ts';

/** The ways into the tutorial and the rules, and a first game's tips. Their own words load with them. */
export const learn = {
  learn: 'Learn to play',
  learnNote: 'Five minutes, at the table',
  tutorial: 'Tutorial',
  rules: 'Rules',
  offLesson: 'That is allowed in a game, but this lesson needs another action. Nothing is lost: try again.',
  newPower: (power: string): string => `New: ${power}`,
  usableBy: (user: Character, square: string): string =>
    `${names.character(user)} on ${square} can use it now.`,
  showMe: 'Show me',
  gotIt: 'Got it',
};
