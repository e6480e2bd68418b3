import type { Side } from '../../engine/index.ts';
import { names } from './names.ts';

export const armyLibrary = {
  titleOf: (side: Side): string => `Armies of ${names.side[side]}`,
  side: 'Side',
  own: 'Your armies',
  noneOwn: 'Save one during setup, or import one.',
  builtIn: 'Built in',
  frontFirst: 'The front row is at the top.',
  use: 'Use this army',
  play: 'Play with this army',
  mirror: 'Mirror',
  mirrored: 'Mirrored.',
  copy: 'Save a copy',
  rename: 'Rename',
  name: 'Name',
  save: 'Save',
  saved: (name: string): string => `Saved as “${name}”.`,
  saveCurrent: 'Save the army on the table',
  unnamed: 'My army',
  import: 'Import',
  importTitle: (side: Side): string => `Import an army for ${names.side[side]}`,
  chooseFile: 'Choose a file',
  paste: 'Or paste four rows of ten, front row first',
  pasteNote: 'Names or ranks (10…2, S for the Spy, B for a Stronghold, F), from a text or a spreadsheet.',
  add: 'Add to my armies',
};
