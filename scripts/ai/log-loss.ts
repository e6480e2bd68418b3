// Scores beliefs by the true ranks, which a finished game shows.
import { believe, type Beliefs } from '../../src/ai/beliefs.ts';
import type { Network } from '../../src/ai/network.ts';
import { read } from '../../src/ai/reading.ts';
import { KINDS, RANK } from '../../src/ai/tables.ts';
import { WEIGHTS } from '../../src/ai/weights.ts';
import { opposite, type Side } from '../../src/engine/index.ts';
import { kindsOf, moments, type Moment, type Played } from './games.ts';

/** What the side to act believes of its enemy. */
export type Guesser = (moment: Moment, game: Played) => Beliefs;

export const byRules: Guesser = ({ view, side, memory }) => believe(view, opposite(side), memory, WEIGHTS);
export const byNetwork =
  (reader: Network): Guesser =>
  ({ view, side, memory }) =>
    read(view, opposite(side), memory, reader);

/** Odd, so that the sides take turns to be asked. */
const SPACING = 25;
/** Long games would otherwise count for too much. */
const LAST_PLY = 400;

/** The mean log loss on the rank of a hidden tile, in the armies that count. */
export function logLoss(
  games: readonly Played[],
  guess: Guesser,
  counts: (game: Played, side: Side) => boolean = () => true,
): { all: number; moved: number } {
  const [all, moved]: number[][] = [[], []];
  for (const game of games) {
    const truths = kindsOf(game);
    for (const moment of moments(game, (ply) => ply % SPACING === 12 && ply < LAST_PLY)) {
      const foe = opposite(moment.side);
      if (!counts(game, foe)) continue;
      const { kinds, odds } = guess(moment, game);
      for (const tile of moment.view.tiles.filter((each) => each.side === foe && !each.revealed)) {
        const right = kinds.filter((kind) => RANK[kind] === RANK[truths[tile.id]]);
        const loss = -Math.log(right.reduce((sum, kind) => sum + odds[tile.id * KINDS + kind], 0));
        all.push(loss);
        if (tile.moved) moved.push(loss);
      }
    }
  }
  const mean = (losses: number[]): number => losses.reduce((sum, loss) => sum + loss, 0) / losses.length;
  return { all: mean(all), moved: mean(moved) };
}
