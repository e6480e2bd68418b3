import type { Character } from '../../../src/engine/index.ts';
import type { Design } from '../relief/carving.ts';
import { roundel } from './gear.ts';
import { flag, gothmog, haradrim, orc, ringwraith, stronghold, witchKing } from './mordor.ts';
import { berserker, grima, lurtz, saruman, urukHai } from './isengard.ts';
import { sharku, warg } from './wolves.ts';

export const EVIL: Partial<Record<Character, Design>> = {
  'witch-king': roundel('morgul', witchKing),
  saruman: roundel('sorcery', saruman),
  ringwraith: roundel('morgul', ringwraith),
  gothmog: roundel('cinders', gothmog),
  lurtz: roundel('furnace', lurtz),
  sharku: roundel('moon', sharku),
  'uruk-hai': roundel('coals', urukHai),
  berserker: roundel('cinders', berserker),
  haradrim: roundel('sulphur', haradrim),
  orc: roundel('furnace', orc),
  warg: roundel('moon', warg),
  grima: roundel('sorcery', grima),
  stronghold: roundel('coals', stronghold),
  flag: roundel('furnace', flag),
};
