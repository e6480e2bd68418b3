import type { Words } from '../en/index.ts';

export const board: Words['board'] = {
  shire: 'Grāfiste',
  rohan: 'Rohana',
  gondor: 'Gondora',
  fangorn: 'Fangorna',
  lorien: 'Loriena',
  marshes: 'Mirušo purvi',
  anduin: 'Anduina',
  mordor: 'Mordora',
};
