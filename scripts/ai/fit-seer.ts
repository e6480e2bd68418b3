// Fits the prospects. Each tile is credited with its own battles only, which is far less noisy than who won the game.
import { Assessment } from '../../src/ai/assessment.ts';
import { Fights } from '../../src/ai/fights.ts';
import { MOST_POINTS, UNIT } from '../../src/ai/inputs.ts';
import { Matchups } from '../../src/ai/matchups.ts';
import type { Network } from '../../src/ai/network.ts';
import { SEER, Surroundings } from '../../src/ai/plans/prospects.ts';
import { isTravel } from '../../src/ai/powers.ts';
import { SearchNode } from '../../src/ai/search-node.ts';
import { WEIGHTS, type Weights } from '../../src/ai/weights.ts';
import { kindFor, moveAim, MOVED, moveFrom, REVEALED } from '../../src/engine/core/index.ts';
import { seededRandom, type Figure, type GameEvent, type Side, type Step } from '../../src/engine/index.ts';
import { fit, sparse, type Loss, type Sample, type Schedule } from './descent.ts';
import { moments, stepsOf, type StoredGame } from './games.ts';

interface Prospect extends Sample {
  readonly gain: number;
}

const SPACING = 16;
const STILL_SHARE = 0.15;
/** What is left of a gain for each action that it lies ahead, and how many are looked at. */
const DISCOUNT = 0.95;
const HORIZON = 60;

/** By tile of `side`: the points that it wins and loses in these steps. */
function gainsIn(steps: readonly Step[], side: Side, { ownWorth, foeWorth }: Assessment): Float32Array {
  const gains = new Float32Array(100);
  steps.forEach(({ events }, ahead) => {
    const has = (type: 'reveal' | 'remove', { id }: Figure): number =>
      Number(events.some((event) => event.type === type && event.tile.id === id));
    const counted = new Set<number>();
    for (const event of events) {
      if (event.type !== 'battle') continue;
      const pair = [event.attacker, event.defender];
      const ours = pair[Number(event.defender.side === side)];
      for (const figure of pair.filter(({ id }) => !counted.has(id))) {
        counted.add(figure.id);
        const [{ value, secret }, sign] = figure === ours ? [ownWorth, -1] : [foeWorth, 1];
        const kind = kindFor(figure.character);
        const points = has('remove', figure) * value[kind] + has('reveal', figure) * secret[kind];
        gains[ours.id] += sign * Math.min(MOST_POINTS, points) * DISCOUNT ** ahead;
      }
    }
  });
  return gains;
}

export function prospectsOf(game: StoredGame, reader: Network, weights: Weights = WEIGHTS): Prospect[] {
  const steps = stepsOf(game);
  const random = seededRandom(game.seed, 12);
  const prospects: Prospect[] = [];
  const has = (ply: number, type: GameEvent['type']): boolean =>
    steps[ply].events.some((event) => event.type === type);
  // What follows a won attack matters most, so more of those are kept.
  const isWanted = (ply: number): boolean =>
    has(ply, 'move') && random() * SPACING < (has(ply, 'battle') ? 4 : 1);
  for (const { view, side, memory, move } of moments(game, isWanted)) {
    const assessment = new Assessment(view, memory, weights, reader);
    const node = new SearchNode(assessment.core);
    const surroundings = new Surroundings(assessment, new Matchups(assessment, new Fights(assessment), node));
    if (isTravel(assessment.core, move)) node.travel(move);
    else {
      node.remove(moveAim(move));
      node.shift(moveFrom(move), moveAim(move));
      node.core.reveal(moveAim(move));
    }
    const gains = gainsIn(steps.slice(view.ply + 1, view.ply + 1 + HORIZON), side, assessment);
    for (const piece of assessment.ours) {
      const isStill = !(node.core.cells[node.at[piece.id]] & (MOVED | REVEALED));
      if (piece.mobility === 0 || (isStill && random() > STILL_SHARE)) continue;
      const { places, values } = sparse(surroundings.describe(piece, node));
      prospects.push({ places, values, gain: gains[piece.id] / UNIT });
    }
  }
  return prospects;
}

/** An error counts in full up to this many units, so that one great battle cannot throw the fit. */
const OUTLIER = 3;

export const squaredError: Loss<Prospect> = (seer, { gain }, slopes) => {
  const error = seer.output(0) - gain;
  slopes[0] += Math.max(-OUTLIER, Math.min(OUTLIER, error));
  return error * error;
};

const SCHEDULE: Schedule = { epochs: 4, rate: 0.003, decay: 1e-3 };

export const fitSeer = (games: readonly StoredGame[], reader: Network, weights: Weights): Network =>
  fit(
    SEER,
    games.flatMap((game) => prospectsOf(game, reader, weights)),
    squaredError,
    SCHEDULE,
  );
