import { catalog } from './catalog.ts';

/** The lands named on the painted map. */
export const places = catalog(
  {
    shire: 'The Shire',
    rohan: 'Rohan',
    gondor: 'Gondor',
    fangorn: 'Fangorn',
    lorien: 'Lórien',
    marshes: 'Dead Marshes',
    anduin: 'Anduin',
    mordor: 'Mordor',
  },
  {
    shire: 'Grāfiste',
    rohan: 'Rohana',
    gondor: 'Gondora',
    fangorn: 'Fangorna',
    lorien: 'Loriena',
    marshes: 'Mirušo purvi',
    anduin: 'Anduina',
    mordor: 'Mordora',
  },
);
