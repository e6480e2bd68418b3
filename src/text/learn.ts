import type { Character } from '../engine/index.ts';
import { catalog } from './catalog.ts';
import { lv, names } from './names.ts';

/** The ways into the tutorial and the rules, and a first game's tips. Their own words load with them. */
export const learnWords = catalog(
  {
    learn: 'Learn to play',
    learnNote: 'Five minutes, at the table',
    tutorial: 'Tutorial',
    rules: 'Rules',
    offLesson: 'That is allowed in a game, but this lesson needs another action. Nothing is lost: try again.',
    newPower: (power: string) => `New: ${power}`,
    usableBy: (user: Character, square: string) => `${names.en.character(user)} on ${square} can use it now.`,
    showMe: 'Show me',
    gotIt: 'Got it',
  },
  {
    learn: 'Iemācies spēlēt',
    learnNote: 'Piecās minūtēs, pie spēles galda',
    tutorial: 'Pamācība',
    rules: 'Noteikumi',
    offLesson: 'Spēlē tā drīkst, bet šajā nodaļā vajag citu gājienu. Nekas nav zaudēts: mēģini vēlreiz.',
    newPower: (power) => `Jauna spēja: ${power}`,
    usableBy: (user, square) => `${lv.nom(user)} lauciņā ${square} to var izmantot jau tagad.`,
    showMe: 'Parādi',
    gotIt: 'Sapratu',
  },
);
