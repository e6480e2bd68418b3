import type { GameRecord } from '../../host/record.ts';
import { appealOf, MOST_ACTIONS } from './appeal.ts';
import type { Order, WorkerNews } from './order.ts';
import { deal, playOn, recordOfPlay } from './self-play.ts';

/** Plays the order's candidates out, and answers with the one most worth watching. */
export function pickGame(order: Order, tell: (news: WorkerNews) => void = () => undefined): GameRecord {
  const { mode, seed, level, candidates, eruption } = order;
  const onAction = (): void => tell({ type: 'working' });
  const opening =
    order.opening > 0 && playOn(deal(mode, seed), { level, seed, until: order.opening, onAction });
  if (opening) tell({ type: 'opening', record: recordOfPlay(opening) });

  const [best] = Array.from({ length: candidates }, (_, index) => {
    const playing = { level, seed: seed + 2 * index, onAction };
    const play = playOn(opening || deal(mode, playing.seed), { ...playing, until: MOST_ACTIONS });
    return { play, playing, appeal: appealOf(play.steps, play.game.result, eruption) };
  }).sort((a, b) => b.appeal - a.appeal);
  // An overlong game is finished only if nothing better turned up.
  return recordOfPlay(playOn(best.play, best.playing));
}
