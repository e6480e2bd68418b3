// The policy's inputs: how many rows of weights each group has. The learned weights go by this order.
import { Layout } from '../network.ts';
import { rowsIn } from './circuit.ts';

export const WIDE_ROWS = new Layout();
export const NARROW_ROWS = new Layout();

/** The game as a whole, in `overview.ts`. */
export const GAME = rowsIn(WIDE_ROWS, {
  always: 1,
  lead: 7,
  ownFighters: 9,
  foeFighters: 9,
  topRanks: 3 * 3,
  keyTiles: 2 * 3 * 3,
  sappers: 2 * 4,
  riders: 2 * 4,
  quiet: 8,
  quietLead: 8,
  stillFighters: 9,
  stillWalls: 1,
  strangers: 9,
  intrusion: 3 * 9,
  flagOdds: 2,
  longShuttle: 2,
  flagIsSafe: 1,
});

/** The tile that is to move, in `overview.ts`. */
export const TILE = rowsIn(WIDE_ROWS, {
  rank: 2 * 11,
  unmoved: 7,
  worth: 2,
  betters: 2 * 6,
  hiddenBetters: 6,
  peer: 2,
  rest: 6,
  streak: 7,
  chase: 7,
  pensIn: 6,
  seems: 4,
  slips: 7,
  byFlag: 1,
  pursued: 1,
});

/** How it stands on a square, in `stance.ts`. */
export const STANCE = rowsIn(WIDE_ROWS, {
  place: 50,
  row: 6 * 10,
  near: 2 * 5 * 6,
  stake: 2 * 5 * 6,
  prize: 2 * 6,
  risk: 2 * 6,
  bluff: 3 * 6,
  still: 8,
  exits: 5 * 4,
  axes: 4,
  danger: 2 * 4,
  cover: 2 * 2 * 4,
  preyExits: 3 * 4,
  preyGuard: 2 * 3,
  fork: 1,
  shield: 2 * 2 * 2 * 3,
  blocks: 2,
  friend: 10,
  lines: 10,
  home: 7,
  homeRace: 9,
  bars: 2,
  foeReturns: 2 * 3,
  tells: 2 * 2,
  pins: 5,
  hope: 3,
  caught: 2 * 2 * 2,
  catches: 2 * 2 * 2,
  friendCaught: 2,
});

/** The move itself, in `describe.ts`. */
export const MOVE = rowsIn(WIDE_ROWS, {
  way: 3,
  first: 6,
  slide: 2,
  back: 4,
  retraces: 1,
  attack: 6 * 3,
  sure: 12,
  odds: 3 * 8,
  gain: 9,
  shows: 11,
  learns: 3,
  tells: 4,
  foeExits: 4,
  stopsRaid: 9,
  foeJustMoved: 1,
  relieves: 2,
  foeRow: 4,
  breaches: 1,
});

/** Something that a tile may go towards or away from, in `pulls.ts`. */
export const TARGET = rowsIn(NARROW_ROWS, {
  sort: 7,
  rank: 12,
  exits: 4,
  raid: 9,
  sapper: 9,
  justMoved: 1,
  slips: 7,
  odds: 5,
  stake: 3,
  row: 10,
  hunted: 2,
  menaced: 2 * 3,
  friendRank: 2 * 11,
});

/** What a target is to one tile, in `pulls.ts`. */
export const PULL = rowsIn(NARROW_ROWS, {
  steps: 11 * 9,
  known: 11,
  prize: 3,
  risk: 3,
  wins: 3,
  nearest: 2,
  guarded: 1,
  race: 2 * 7,
  shape: 4,
  avenges: 5,
  saves: 2,
  bluff: 1,
  headStart: 5,
  best: 1,
});
