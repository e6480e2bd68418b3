// Self-play by policy gradient: a move becomes likelier when the critic's outlook rose in the plies after it.
import { marksOf, meritOf } from '../../../src/ai/army-choice.ts';
import { Circuit } from '../../../src/ai/policy/circuit.ts';
import { cluesOf } from '../../../src/ai/policy/clues.ts';
import { describe, type Inputs } from '../../../src/ai/policy/describe.ts';
import { Reckoning } from '../../../src/ai/policy/reckoning.ts';
import { Routes } from '../../../src/ai/policy/routes.ts';
import { Survey } from '../../../src/ai/policy/survey.ts';
import { IDS } from '../../../src/ai/policy/terms.ts';
import { scoreMoves } from '../../../src/ai/policy/wiring.ts';
import { RANKS } from '../../../src/ai/tables.ts';
import {
  actionOf,
  applyMove,
  cellRank,
  coreOfView,
  listMoves,
  MAX_MOVES,
  moveAim,
} from '../../../src/engine/core/index.ts';
import {
  createGame,
  SIDES,
  startingPosition,
  viewOf,
  type Draft,
  type GameEvent,
  type Random,
  type Side,
} from '../../../src/engine/index.ts';
import { Adam } from './adam.ts';
import { criticise, describeTruth, type CriticInputs } from './critic.ts';
import { Tape } from './tape.ts';
import { Truth } from './truth.ts';

/** All that it learns. It changes them in place. */
export type Lessons = Readonly<Record<'policy' | 'critic' | 'clues' | 'armies', Float32Array>>;

interface Turn {
  readonly inputs: Inputs;
  readonly chances: readonly number[];
  readonly choice: number;
  readonly truth: CriticInputs;
  readonly outlook: number;
  /** For ending a lull, or it would learn to sit out a draw. */
  readonly bonus: number;
}

const RATES = { policy: 0.00025, critic: 0.0003, clues: 0.003, armies: 0.0001 };
/** Plies between two steps of the optimiser. */
const BATCH = 3000;
/** What is left, ply by ply, of a later change of outlook: as credit for a move, and as a lesson for the critic. */
const [CREDIT, HINDSIGHT] = [0.93, 0.95];
const DISCOUNT = 0.9995;
/** The reward for keeping its options open. A move that is worse by this is played e times less often. */
const CURIOSITY = 0.0016;
const LULL_BONUS = 0.008;
/** Most games are broken off once they are this clear. The rest teach it to finish. */
const [DECIDED, PLAYED_OUT] = [0.95, 0.3];
/** A move with less credit than this is learnt from only now and then, and for that much more. */
const WORTH_LEARNING = 0.2;
/** A factor that all hidden tiles share changes no odds, so nothing else would stop it from drifting. */
const CLUE_DECAY = 0.0001;
const LONGEST = 2500;
const listed = new Int32Array(MAX_MOVES);

function softmax(scores: readonly number[]): number[] {
  const best = Math.max(...scores);
  const shares = scores.map((score) => Math.exp(score - best));
  const total = shares.reduce((sum, share) => sum + share);
  return shares.map((share) => share / total);
}

export class Learner {
  plies = 0;
  private readonly lessons: Lessons;
  private readonly random: Random;
  private readonly circuits: Readonly<Record<'policy' | 'critic', Circuit>>;
  private readonly tapes: Readonly<Record<'policy' | 'critic', Tape>>;
  private readonly optimisers: readonly Adam[];

  constructor(lessons: Lessons, random: Random) {
    this.lessons = lessons;
    this.random = random;
    this.circuits = { policy: new Circuit(lessons.policy), critic: new Circuit(lessons.critic) };
    this.tapes = { policy: new Tape(lessons.policy), critic: new Tape(lessons.critic) };
    this.optimisers = [new Adam(this.tapes.policy, RATES.policy), new Adam(this.tapes.critic, RATES.critic)];
  }

  /** Plays one Classic game against itself, and learns from it. */
  practise(armies: Readonly<Record<Side, Draft>>): void {
    const { turns, last } = this.play(armies);
    let [next, credit, error] = [last, 0, 0];
    for (const turn of turns.toReversed()) {
      const change = -DISCOUNT * next - turn.outlook;
      credit = change - DISCOUNT * CREDIT * credit;
      error = change - DISCOUNT * HINDSIGHT * error;
      next = turn.outlook;
      if (this.random() < 0.6) this.tapes.critic.rewind([criticise(this.tapes.critic, turn.truth)], [error]);
      // The outlook hardly moves once a game is clear, so there a small change counts for more.
      this.teachPolicy(turn, (1.5 * (credit + turn.bonus)) / (1.5 - turn.outlook ** 2));
    }
    // Evil acts first.
    this.teachArmies(armies, turns.length % 2 === 1 ? last : -last);
    const batch = Math.floor(this.plies / BATCH);
    this.plies += turns.length;
    if (Math.floor(this.plies / BATCH) > batch) for (const optimiser of this.optimisers) optimiser.step();
  }

  /** `last` is the outlook of the side whose turn would be next. */
  private play(armies: Readonly<Record<Side, Draft>>): { turns: Turn[]; last: number } {
    const { random } = this;
    const { policy, critic } = this.circuits;
    const core = coreOfView(viewOf(createGame(startingPosition('classic', armies)), 'all'));
    const ranks = core.cells.map(cellRank);
    const reckoning = new Reckoning(this.lessons.clues.map(Math.exp));
    const routes = [0, 1].map((team) => new Routes(reckoning.ledger, team, ranks));
    for (const team of [0, 1]) core.shuttle[team] = reckoning.ledger.shuttle[team] = random() < 0.75 ? 2 : 3;
    const isPlayedOut = random() < PLAYED_OUT;
    const turns: Turn[] = [];
    while (!core.result) {
      const { turn, quiet, ply } = core;
      const truth = describeTruth(new Truth(reckoning, routes, ranks), turn, quiet);
      const outlook = Math.tanh(critic.cells[criticise(critic, truth)]);
      if (ply >= LONGEST || (!isPlayedOut && ply > 100 && Math.abs(outlook) > DECIDED))
        return { turns, last: outlook };
      const moves = [...listed.subarray(0, listMoves(core, listed))];
      const inputs = describe(new Survey(reckoning, routes[turn], turn, ranks), moves, quiet);
      const chances = softmax(scoreMoves(policy, inputs).map((cell) => policy.cells[cell]));
      let lot = random();
      const choice = Math.max(
        0,
        chances.findIndex((chance) => (lot -= chance) < 0),
      );
      const bonus = core.cells[moveAim(moves[choice])] === 0 ? 0 : LULL_BONUS * Math.min(1, quiet / 100);
      turns.push({ inputs, chances, choice, truth, outlook, bonus });
      const events: GameEvent[] = (core.events = []);
      applyMove(core, moves[choice]);
      reckoning.follow({ side: SIDES[turn], action: actionOf(moves[choice]), events });
      // The positions of one game are much alike, so a few are enough.
      if (random() < 0.006) this.teachClues(reckoning, ranks);
    }
    const { winner } = core.result;
    return { turns, last: winner === null ? 0 : winner === SIDES[(turns.length + 1) % 2] ? 1 : -1 };
  }

  private teachPolicy({ inputs, chances, choice }: Turn, credit: number): void {
    const share = Math.min(1, Math.max(0.1, Math.abs(credit) / WORTH_LEARNING));
    if (this.random() > share) return;
    const surprises = chances.map((chance) => -Math.log(chance + 1e-20));
    const entropy = chances.reduce((sum, chance, i) => sum + chance * surprises[i], 0);
    const wishes = chances.map(
      (chance, i) =>
        (credit * (Number(i === choice) - chance) + CURIOSITY * chance * (surprises[i] - entropy)) / share,
    );
    this.tapes.policy.rewind(scoreMoves(this.tapes.policy, inputs), wishes);
  }

  private teachClues({ ledger, odds, keeps }: Reckoning, ranks: Int32Array): void {
    const { clues } = this.lessons;
    IDS.forEach((ids, team) => {
      for (const id of ids.filter((each) => ledger.isHidden(each)))
        for (const clue of cluesOf(ledger, id, keeps[team]))
          for (let rank = 0, at = clue * RANKS; rank < RANKS; rank++, at++)
            clues[at] += RATES.clues * (Number(rank === ranks[id]) - odds[id][rank] - CLUE_DECAY * clues[at]);
    });
  }

  private teachArmies({ good, evil }: Readonly<Record<Side, Draft>>, goodsResult: number): void {
    const weights = this.lessons.armies;
    const step = RATES.armies * (goodsResult - meritOf(good, weights) + meritOf(evil, weights));
    for (const mark of marksOf(good)) weights[mark] += step;
    for (const mark of marksOf(evil)) weights[mark] -= step;
  }
}
