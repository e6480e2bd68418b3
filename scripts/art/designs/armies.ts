import type { Character, Side } from '../../../src/engine/index.ts';
import type { Design } from '../medallion.ts';
import { haradrim, warg } from './beasts.ts';
import { arwen, elf, haldir, legolas } from './elves.ts';
import { aragorn, boromir, faramir, soldier } from './gondor.ts';
import { frodo, merry, pippin, sam } from './hobbits.ts';
import { berserker, grima, lurtz, saruman, urukHai } from './isengard.ts';
import { gothmog, orc, sharku } from './orcs.ts';
import { eomer, eowyn, rider, theoden } from './rohan.ts';
import { evilCrest, evilFlag, goodCrest, goodFlag } from './standards.ts';
import { darkTower, whiteCity } from './strongholds.ts';
import { gandalf, gimli, treebeard } from './wanderers.ts';
import { ringwraith, witchKing } from './wraiths.ts';

/** Characters of one rank never share a field, so that colour alone tells them apart on a small tile. */
export const DESIGNS: Record<Side, Partial<Record<Character | 'crest', Design>>> = {
  good: {
    gandalf,
    aragorn,
    legolas,
    gimli,
    faramir,
    theoden,
    eomer,
    boromir,
    arwen,
    haldir,
    treebeard,
    elf,
    frodo,
    sam,
    merry,
    pippin,
    soldier,
    rider,
    eowyn,
    stronghold: whiteCity,
    flag: goodFlag,
    crest: goodCrest,
  },
  evil: {
    'witch-king': witchKing,
    saruman,
    ringwraith,
    gothmog,
    lurtz,
    sharku,
    'uruk-hai': urukHai,
    berserker,
    haradrim,
    orc,
    warg,
    grima,
    stronghold: darkTower,
    flag: evilFlag,
    crest: evilCrest,
  },
};
