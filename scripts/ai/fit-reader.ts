// Fits the beliefs. A finished game shows every tile, so each hidden one is a labelled sample.
import { Memory } from '../../src/ai/memory.ts';
import type { Network } from '../../src/ai/network.ts';
import { believeUnread, describeHidden, leaningOf, READER } from '../../src/ai/reading.ts';
import { KINDS, RANK, RANKS, WALK } from '../../src/ai/tables.ts';
import type { Kind } from '../../src/engine/core/index.ts';
import {
  createGame,
  opposite,
  seededRandom,
  SIDES,
  TOP_RANK,
  viewOf,
  type Side,
  type View,
  type ViewTile,
} from '../../src/engine/index.ts';
import { fit, sparse, type Loss, type Sample, type Schedule } from './descent.ts';
import { kindsOf, moments, positionOf, startOf, type Played } from './games.ts';

interface Guess extends Sample {
  readonly kinds: readonly Kind[];
  /** In the order of `kinds`, before the reader has its say. */
  readonly odds: Float32Array;
  readonly truth: Kind;
  readonly hasPowers: boolean;
}

/** One moment in this many is looked at. */
const SPACING = 5;

/** The share of such tiles that are kept. A guess matters most where a strong enemy is about to act on it. */
function shareOf(view: View, { side, square, moved }: ViewTile, memory: Memory): number {
  const isFaced = view.tiles.some(
    (other) =>
      other.side !== side &&
      WALK[square * 100 + other.square] <= 2 &&
      memory.rank[other.id] >= 6 &&
      memory.rank[other.id] <= TOP_RANK,
  );
  return moved ? (isFaced ? 1 : 0.5) : isFaced ? 0.6 : 0.06;
}

const input = new Float32Array(READER.inputs);

function guessesAt(
  view: View,
  side: Side,
  memory: Memory,
  truths: readonly Kind[],
  keeps: (tile: ViewTile) => boolean,
): Guess[] {
  const guesses: Guess[] = [];
  const { kinds, odds } = believeUnread(view, side, memory);
  for (const tile of view.tiles) {
    if (tile.side !== side || tile.revealed || !keeps(tile)) continue;
    describeHidden(view, tile, memory, input);
    const { places, values } = sparse(input);
    const own = new Float32Array(kinds.map((kind) => odds[tile.id * KINDS + kind]));
    guesses.push({
      places,
      values,
      kinds,
      odds: own,
      truth: truths[tile.id],
      hasPowers: view.mode !== 'classic',
    });
  }
  return guesses;
}

export function guessesOf(game: Played): Guess[] {
  const truths = kindsOf(game);
  const random = seededRandom(game.seed, 11);
  const guesses: Guess[] = [];
  // Only the side to act ever guesses, and what its enemy has just left undone is half of the evidence.
  for (const { view, side, memory } of moments(game, () => random() < 1 / SPACING))
    guesses.push(
      ...guessesAt(view, opposite(side), memory, truths, (tile) => random() < shareOf(view, tile, memory)),
    );
  return guesses;
}

/** Armies cost far less than games. So more of them are shown unplayed, with some tiles face up. */
export function guessesAtStart(seed: number, setups: readonly string[] = []): Guess[] {
  const start = startOf(seed, setups);
  const random = seededRandom(seed, 13);
  const share = 0.6 * random();
  const position = positionOf(start);
  const tiles = position.tiles.map((tile) => ({
    ...tile,
    revealed: tile.character !== 'flag' && random() < share,
  }));
  const view = viewOf(createGame({ ...position, tiles }), 'public');
  const memory = new Memory(view, []);
  return SIDES.flatMap((side) => guessesAt(view, side, memory, kindsOf(start), () => true));
}

const chances = new Float64Array(KINDS);

export const surprise: Loss<Guess> = (reader, { kinds, odds, truth, hasPowers }, slopes) => {
  let total = 0;
  for (let i = 0; i < kinds.length; i++)
    total += chances[i] = odds[i] * Math.exp(leaningOf(reader, kinds[i], hasPowers));
  for (let i = 0; i < kinds.length; i++) {
    const slope = chances[i] / total - Number(kinds[i] === truth);
    slopes[RANK[kinds[i]]] += slope;
    if (hasPowers) slopes[RANKS + kinds[i]] += slope;
  }
  return -Math.log(chances[kinds.indexOf(truth)] / total);
};

const SCHEDULE: Schedule = { epochs: 2, rate: 0.01, decay: 1e-3 };
/** Their seeds lie far from any game's. */
const UNPLAYED = Array.from({ length: 3000 }, (_, index) => 2 ** 30 + index);

export function fitReader(games: readonly Played[], setups: readonly string[]): Network {
  const unplayed = UNPLAYED.flatMap((seed) => guessesAtStart(seed, setups));
  return fit(READER, [...games.flatMap(guessesOf), ...unplayed], surprise, SCHEDULE);
}
