/** The lands named on the painted map. */
export const board = {
  shire: 'The Shire',
  rohan: 'Rohan',
  gondor: 'Gondor',
  fangorn: 'Fangorn',
  lorien: 'Lórien',
  marshes: 'Dead Marshes',
  anduin: 'Anduin',
  mordor: 'Mordor',
};
