import { MOVE_TYPES } from '../../engine/core/index.ts';
import { SORTS } from '../inputs.ts';

/** By rank: those that are played alike share their signs. */
export const CLASS = [0, 0, 1, 2, 3, 3, 4, 4, 5, 6, 6, 0];
export const CLASSES = 7;
/** The same, more coarsely: weak, middling and strong. */
export const TIER = [0, 0, 0, 0, 1, 1, 1, 2, 2, 2, 2, 0];

/** By steps apart. A sign for a band also counts those who are nearer. */
export const BAND = [0, 0, 1, 2, 3, 4, 4, 5, 5, 5];
export const BANDS = 6;
/** Two tiles stand side by side, corner to corner, two apart in a line, or three steps apart. */
export const SHAPES = 4;
export const PLACES = 6;
export const PLANS = 9;

/** How many signs there are of each group. A factor of 2 tells a hidden tile of ours from a known one. */
export const GROUPS = {
  // What the plans say of a quiet move, and of a fight.
  plans: PLANS * 2,
  // Where a tile stands. A quiet move is told by what it changes in these.
  prey: 2 * SORTS * BANDS,
  peril: 2 * SORTS * BANDS,
  company: 2 * SORTS * BANDS,
  bluff: BANDS,
  peer: 2 * BANDS,
  preyShape: 2 * (SHAPES + 3),
  perilShape: 2 * (SHAPES + 3),
  covers: 5 * SHAPES,
  covered: 4 * SHAPES,
  crowds: 3,
  marks: 2 * 7,
  lines: 5,
  place: (2 * CLASSES + 1) * PLACES,
  posts: 4 * 5,
  spy: 4,
  // The quiet move itself.
  mover: 2 * CLASSES,
  firstMove: CLASSES + 7,
  rhythm: 7,
  travel: 2 * MOVE_TYPES.length,
  // A fight.
  odds: SORTS * 8,
  attacker: SORTS * 2 * CLASSES,
  target: 12,
  sequel: SORTS * 9,
  power: 3 * MOVE_TYPES.length,
};

export type Group = keyof typeof GROUPS;

let next = 0;
/** By group: the place of its first sign. */
export const AT = Object.fromEntries(
  Object.entries(GROUPS).map(([group, count]) => [group, (next += count) - count]),
) as Readonly<Record<Group, number>>;
export const SIGNS = next;
