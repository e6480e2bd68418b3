import { gameOptions } from '../flow/launch.ts';
import type { GameOptions, TableRequest } from '../flow/services.ts';
import type { GameRecord } from '../storage/record.ts';

/** A new game against the computer, from the moment after `ply` actions of a finished one. */
export const retryRequest = (
  { mode, rules, start, actions }: GameRecord,
  ply: number,
  player: Pick<GameOptions, 'side' | 'level'>,
): TableRequest => ({
  type: 'new',
  options: gameOptions({}, { ...player, mode, rules, retriedFrom: ply }),
  from: { start, actions: actions.slice(0, ply) },
});
