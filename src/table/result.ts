import { BATTLES, isBattle } from '../campaign/battles.ts';
import { starsOf } from '../campaign/feats.ts';
import type { GameResult } from '../storage/results.ts';
import { isQuick } from './quick.ts';
import type { TableState } from './table.ts';

/** How a game against the computer ended for the player. `null` for any other game, and for a retry. */
export function resultOf(state: TableState): Omit<GameResult, 'version'> | null {
  const { level, mode, rules, scenario, mine, history } = state;
  const result = state.views.public?.result;
  if (!result || !level || state.isRetry) return null;
  const [side] = mine;
  const outcome = result.winner === side ? 'won' : result.winner ? 'lost' : 'drawn';
  const stars = isBattle(scenario) ? starsOf(BATTLES[scenario], { history, result }) : [];
  return { outcome, level, mode, side, armies: isQuick(rules) ? 'quick' : 'full', scenario, stars };
}
