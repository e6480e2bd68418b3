/** The ways into the lists, which are themselves loaded on demand. */
export const files = { games: 'Games', armies: 'Armies', replay: 'Replay', share: 'Share' };

export const fileProblems = {
  'not-started': 'The game has not started: both armies must stand first.',
  'army-stands': 'That army already stands on the board.',
  stale: 'The game has moved on, so that action was not played.',
  'wrong-result': 'The recorded result is not one that the recorded actions lead to.',
  missing: 'That game is not saved in this browser.',
  empty: 'There is nothing to read: it is empty.',
  unfinished: 'This game is not over. A replay shows every tile, so only a finished game has one.',
  unreadable: 'The file could not be read.',
  foreign: 'This file was not written by this game. Games of other Stratego programs cannot be read.',
  'not-a-record':
    'This is not a game record of ours, and may be another program’s: its "format" is not "lotr-stratego/game".',
  'bad-link': 'The link is damaged or cut short. Ask for the whole link again.',
  tooBig: (limit: string): string => `It is larger than ${limit}, the most that is read.`,
  notJson: (line: number | null): string =>
    `It is damaged or is not a game: its text is not valid JSON${line ? ` (line ${line})` : ''}.`,
  newer: (version: number, known: number): string =>
    `It comes from a newer version of the game (format ${version}; this one reads ${known}), and is left untouched.`,
  absent: (key: string): string => `"${key}" is missing`,
  wrong: (key: string, found: string): string => `"${key}" cannot be ${found}`,
  allowed: (allowed: string): string => `; it may be ${allowed}`,
  illegal: (number: number, action: string): string => `Action ${number} (${action}) is illegal.`,
};
