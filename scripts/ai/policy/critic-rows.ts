// The critic's inputs: how many rows of weights each group has. Its weights go by this order.
import { Layout } from '../../../src/ai/network.ts';
import { rowsIn } from '../../../src/ai/policy/circuit.ts';

export const SIDE_ROWS = new Layout();
export const FIGHTER_ROWS = new Layout();

export const SIDE = rowsIn(SIDE_ROWS, {
  waits: 2,
  own: 12,
  foe: 12,
  ownSeen: 12,
  foeSeen: 12,
  surplus: 9 * 7,
  ownFighters: 9,
  foeFighters: 9,
  lead: 1,
  sappers: 2 * 2 * 4,
  quiet: 8,
  quietLead: 8,
  flagOdds: 2,
  shuttle: 2,
  leaders: 3 * 6,
  spy: 2 * 2,
  raid: 2 * 9,
  still: 2,
});

export const FIGHTER = rowsIn(FIGHTER_ROWS, {
  rank: 3 * 11,
  row: 6 * 10,
  betters: 6,
  worth: 1,
  near: 3 * 2 * 2 * 5 * 2,
  stake: 3 * 2 * 2 * 5 * 2,
  fixed: 3 * 2,
  fixedStake: 3,
  cover: 2 * 3,
  prey: 2 * 9,
  preyStake: 9,
  hunter: 2 * 9,
  stranger: 9,
  raid: 3 * 9,
  raidOdds: 9,
  race: 2 * 9,
  home: 9,
  trapped: 3 * 4,
  seems: 2,
  returns: 3,
  caught: 3 * 2 * 2 * 2,
  tempted: 4 * 4,
  lured: 3 * 2,
  seeks: 3 * 9,
});
