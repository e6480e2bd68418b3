import type { Army, Side } from '../engine/index.ts';
import type { Plan } from '../text/army-plans.ts';
import { readSetupText } from './setup-file.ts';

/** Setup files: front row first. The lanes between the Forbidden Zones face columns 1–2, 5–6 and 9–10. */
const GRIDS: Readonly<Record<Side, Readonly<Partial<Record<Plan, string>>>>> = {
  good: {
    'helms-deep': `
      B  6  2      2  6  2   5  2  2        6
      5  B  gimli  7  2  10  S  9  legolas  2
      B  4  B      3  7  2   5  7  frodo    3
      F  B  4      B  3  6   3  5  sam      3`,
    rohirrim: `
      2  2      2  theoden  2  2   eomer  2        2  2
      6  gimli  5  S        9  10  5      legolas  6  faramir
      3  6      4  5        B  3   6      B        5  frodo
      3  B      3  B        F  B   4      B        3  sam`,
    fellowship: `
      2  6  5  2  6  2  5      legolas  9      10
      7  2  5  7  2  6  gimli  S        frodo  sam
      3  B  7  2  B  5  2      boromir  merry  pippin
      B  F  B  3  B  3  B      3        2      3`,
    lorien: `
      haldir  2   5  5  faramir  legolas  5      5  2      arwen
      2       10  7  2  6        2        S      9  gimli  2
      3       B   4  6  2        7        frodo  B  2      3
      3       4   B  3  B        sam      B      F  B      3`,
    feint: `
      2  6  2  5  2    6      5  2        6      2
      5  2  7  B  7    10     2  9        gimli  7
      B  4  B  3  2    frodo  S  legolas  6      5
      4  B  3  B  sam  3      B  3        F      3`,
    'minas-tirith': `
      B  B  5  2      6   2  2        5  B  B
      5  2  7  gimli  10  9  legolas  7  2  5
      4  2  6  2      S   7  frodo    6  2  B
      3  3  4  3      6   3  sam      3  B  F`,
    'ring-goes-south': `
      2  6  5  2      7    6       2        5  6  2
      5  7  2  gimli  10   9       legolas  2  7  5
      B  3  6  2      sam  frodo   S        2  3  B
      F  B  3  merry  B    pippin  3        B  3  B`,
    'cirith-ungol': `
      7      2        5       5  2  2  B  2  2   6
      9      gimli    S       6  2  7  5  6  10  2
      frodo  legolas  sam     2  B  3  7  B  5   3
      merry  6        pippin  3  3  3  B  F  B   B`,
  },
  evil: {
    'barad-dur': `
      6  2  2  5  2   6  2  2  6  B
      2  8  9  S  10  2  7  8  B  5
      3  4  7  5  2   7  4  B  4  B
      3  B  3  4  6   3  5  3  B  F`,
    'warg-hunt': `
      2  2  2  sharku  2  2  6  2  2  2
      8  6  4  10      5  6  S  9  8  7
      5  B  4  7       B  3  4  B  6  5
      B  F  B  3       4  5  3  3  B  3`,
    'black-gate': `
      2  6  2  4  2  5  4   2  6  2
      7  2  5  9  S  6  10  5  2  7
      3  4  3  B  2  3  B   4  B  3
      3  5  B  8  7  6  8   B  F  B`,
    isengard: `
      6   6  8  2  6      2  4  2  B  B
      10  9  S  6  lurtz  2  5  7  2  4
      8   5  3  2  7      5  2  4  B  3
      3   3  B  2  4      5  3  B  F  B`,
    'red-tide': `
      5  2  4  4  5  5  4  4   2  5
      2  8  7  2  9  S  2  10  8  2
      B  6  7  B  2  7  6  2   B  6
      F  B  3  3  6  3  3  B   3  B`,
    shelob: `
      2  B  F  B  2  6  4   2  6  2
      7  8  B  9  S  2  10  5  8  2
      5  2  6  4  7  2  7   4  3  B
      3  B  3  5  6  4  5   3  B  3`,
    'black-riders': `
      8  2  4  2  2   6  4  2  2  8
      7  5  2  S  10  9  2  5  2  7
      B  3  4  7  3   3  4  B  3  B
      F  B  3  6  5   6  6  5  B  B`,
    'minas-morgul': `
      2  4  B  2  8  8  2  B  4   2
      3  9  2  4  S  2  4  2  10  2
      3  B  3  7  5  5  7  3  7   B
      5  3  B  6  6  6  6  5  B   F`,
  },
};

export interface BuiltInArmy {
  readonly plan: Plan;
  readonly army: Army;
}

/** Each is legal in every mode. */
export const builtInArmies = (side: Side): BuiltInArmy[] =>
  Object.entries(GRIDS[side]).map(([plan, grid]) => {
    const read = readSetupText(grid, side, 'ring');
    if (!read.ok) throw new Error(`The built-in army ${plan} is wrong: ${JSON.stringify(read.problem)}`);
    return { plan: plan as Plan, army: read.army };
  });
