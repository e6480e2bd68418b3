import {
  DEFAULT_RULES,
  legalActions,
  pick,
  seededRandom,
  SIDES,
  tileAt,
  viewOf,
} from '../../src/engine/index.ts';
import { judge, newMatch, recordOf, type Command, type Match } from '../../src/host/match.ts';
import type { GameRecord } from '../../src/host/record.ts';
import { builtInArmies } from '../../src/storage/built-in-armies.ts';

function after(match: Match, command: Command): Match {
  const judged = judge(match, command);
  if (!judged.ok) throw new Error(JSON.stringify(judged.problem));
  return judged.match;
}

/** A game of exactly `length` random moves without an attack, so that it cannot end early, and then a resignation. */
export function longGame(length: number, seed = 1): GameRecord {
  const random = seededRandom(seed);
  let match = newMatch('ring', { ...DEFAULT_RULES, quiet: 0 });
  for (const side of SIDES)
    match = after(match, { type: 'army', side, army: builtInArmies(side)[1].army, handicap: 0 });
  while (match.game?.turn && match.game.ply < length) {
    const { turn: side, ply } = match.game;
    const view = viewOf(match.game, side);
    const moves = legalActions(view).filter((action) => action.type === 'move' && !tileAt(view, action.to));
    match = after(match, { type: 'act', side, ply, action: pick(moves, random) });
  }
  const record = recordOf(after(match, { type: 'resign', side: 'evil' }), { good: '', evil: '' });
  if (record?.actions.length !== length) throw new Error('The long game ended early.');
  return record;
}
