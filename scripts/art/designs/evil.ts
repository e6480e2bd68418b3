import type { Character } from '../../../src/engine/index.ts';
import type { Design } from '../relief/carving.ts';
import { roundel } from './gear.ts';
import { flag, gothmog, haradrim, orc, ringwraith, stronghold, witchKing } from './mordor.ts';
import { berserker, grima, lurtz, saruman, urukHai } from './isengard.ts';
import { sharku, warg } from './wolves.ts';

export const EVIL: Partial<Record<Character, Design>> = {
  'witch-king': roundel('morgul', 'crags', witchKing),
  saruman: roundel('sorcery', 'peaks', saruman),
  ringwraith: roundel('morgul', 'crags', ringwraith),
  gothmog: roundel('cinders', 'crags', gothmog),
  lurtz: roundel('furnace', 'crags', lurtz),
  sharku: roundel('moon', 'woods', sharku),
  'uruk-hai': roundel('coals', 'crags', urukHai),
  berserker: roundel('cinders', 'crags', berserker),
  haradrim: roundel('sulphur', 'downs', haradrim),
  orc: roundel('furnace', 'crags', orc),
  warg: roundel('moon', 'woods', warg),
  grima: roundel('sorcery', 'peaks', grima),
  stronghold: roundel('coals', 'crags', stronghold),
  flag: roundel('furnace', 'crags', flag),
};
