// A game in which each turn is a trial: by lot, the player takes its first choice or another. Because the lot is fair,
// what follows tells how much better the one was than the other, and nothing else.
import { decide, type Candidate, type Decision } from '../../../src/ai/decide.ts';
import { WIN } from '../../../src/ai/fights.ts';
import { isFight, isTravel } from '../../../src/ai/powers.ts';
import { SearchNode } from '../../../src/ai/search-node.ts';
import type { Style } from '../../../src/ai/styles.ts';
import { moveAim, moveFrom, packMove, PLAIN, viewOfCore, type Move } from '../../../src/engine/core/index.ts';
import { seededRandom, SIDES, type Random } from '../../../src/engine/index.ts';
import { sparse, type Sample } from '../descent.ts';
import { playWhileOpen, type Played, type Start } from '../games.ts';

/** Its signs are those of the other choice, less those of the first. */
export interface Trial extends Sample {
  readonly ply: number;
  readonly team: number;
  readonly setting: number;
  /** The chance that the other choice had, and whether it was taken. */
  readonly chance: number;
  readonly isTaken: boolean;
  /** What the search and the plans alone give the other choice over the first. */
  readonly edge: number;
  /** What the search expected to gain, whichever way the lot fell. */
  readonly hope: number;
}

export interface Practice extends Played {
  /** Good's score, or its chance if the game was broken off. */
  readonly score: number;
  readonly trials: readonly Trial[];
}

/** By how many points the other choice may trail, and at what gap its chance is halved. Fights are bigger questions. */
const QUIET = { limit: 8, half: 1.2 };
const FIGHT = { limit: 30, half: 5 };
const FIGHT_FAVOUR = 3;
/** A move that was passed up would be played a turn later and hide the difference. So it is held back for some plies. */
const HELD_FOR = 16;
const HELD_BY = 1.5;
const LONGEST = 900;
/** Positions spent on weighing the two choices exactly. */
const SECOND_LOOK = 300;

const termsOf = ({ root, move: first }: Decision, move: Move): typeof QUIET =>
  isFight(root.core, move) || isFight(root.core, first) ? FIGHT : QUIET;

function drawOther(decision: Decision, random: Random): Candidate | undefined {
  const [first, ...rest] = decision.candidates;
  const others = rest.filter(
    ({ move, estimate }) => first.estimate - estimate < termsOf(decision, move).limit,
  );
  const weights = others.map(
    ({ move }, place) => (isFight(decision.root.core, move) ? FIGHT_FAVOUR : 1) / (1 + place) ** 1.3,
  );
  let draw = random() * weights.reduce((sum, weight) => sum + weight, 0);
  return others.find((_, place) => (draw -= weights[place]) < 0);
}

/** What the search gives each move, at the depth that it finished unless that takes long. */
function valuesOf({ search, depth }: Decision, moves: readonly Move[]): number[] {
  const within = (turns: number, budget: number): number[] => {
    const end = search.work + budget;
    search.stopped = false;
    search.isSpent = (work) => work > end;
    return moves.map((move) => search.valueOf(move, 0, turns, -Infinity, Infinity));
  };
  const values = within(Math.max(0, depth - 1), SECOND_LOOK);
  return search.stopped ? within(Math.min(2, depth - 1), Infinity) : values;
}

function examine(
  { search, root, instinct }: Decision,
  { move, points }: Candidate,
  value: number,
): { value: number; signs: Float32Array; plain: number } {
  const after = new SearchNode(root.core);
  const signs = instinct?.tell(move, search.play(root, move, after), after, points).slice();
  if (!signs) throw new Error('Only a player with an instinct can practise.');
  return { value, signs, plain: points.reduce((sum, each) => sum + each, value) };
}

function tryOut(
  decision: Decision,
  ply: number,
  random: Random,
): { trial: Trial; other: Move; gap: number } | null {
  const [first] = decision.candidates;
  const other = drawOther(decision, random);
  if (!other) return null;
  const values = valuesOf(decision, [first.move, other.move]);
  const [a, b] = [first, other].map((each, i) => examine(decision, each, values[i]));
  const gap = Math.max(0, a.value + first.bonus - b.value - other.bonus);
  const { limit, half } = termsOf(decision, other.move);
  if (gap > limit || Math.abs(a.value) > WIN / 10) return null;
  const chance = 0.5 / (1 + gap / half);
  const trial = {
    ...sparse(b.signs.map((sign, i) => (Math.abs(sign - a.signs[i]) < 1e-3 ? 0 : sign - a.signs[i]))),
    ply,
    team: decision.assessment.us,
    setting: decision.instinct?.setting ?? 0,
    chance,
    isTaken: random() < chance,
    edge: b.plain - a.plain,
    hope: a.value + chance * (b.value - a.value),
  };
  return { trial, other: other.move, gap };
}

export function practise(start: Start, style: Style): Practice {
  const random = seededRandom(start.seed, 21);
  const held = new Map<Move, { until: number; by: number }>();
  const trials: Trial[] = [];
  const played = playWhileOpen(start, LONGEST, (core, memory) => {
    const bias = (move: Move): number => {
      const hold = held.get(move);
      return hold && hold.until > core.ply ? -hold.by : 0;
    };
    const decision = decide(viewOfCore(core, SIDES[core.turn]), memory, style, start.seed, { bias });
    const tried = tryOut(decision, core.ply, random);
    if (tried) trials.push(tried.trial);
    if (!tried?.trial.isTaken) return decision.move;
    const { other, gap } = tried;
    const hold = { until: core.ply + HELD_FOR, by: gap + HELD_BY };
    held.set(decision.move, hold);
    if (isTravel(core, other)) held.set(packMove(PLAIN, moveAim(other), moveFrom(other)), hold);
    return other;
  });
  return { ...start, ...played, trials };
}
