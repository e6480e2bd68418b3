import { coreOfView, listMoves, MAX_MOVES, type Move } from '../engine/core/index.ts';
import { seededRandom, type View } from '../engine/index.ts';
import { Blunders } from './blunders.ts';
import { misguess, misjudge } from './failings.ts';
import { Fights, WIN } from './fights.ts';
import { Focus } from './focus.ts';
import { Instinct } from './instinct/instinct.ts';
import { SearchNode } from './search-node.ts';
import type { Memory } from './memory.ts';
import { Matchups } from './matchups.ts';
import { Assessment } from './assessment.ts';
import { Baits } from './plans/baits.ts';
import { Defence } from './plans/defence.ts';
import { Garrison } from './plans/garrison.ts';
import { Habits } from './plans/habits.ts';
import { Pursuit } from './plans/pursuit.ts';
import { Hunt } from './plans/hunt.ts';
import { Lurking } from './plans/lurking.ts';
import { Prospects } from './plans/prospects.ts';
import type { Plan } from './plans/plan.ts';
import { Quest } from './plans/quest.ts';
import { RingPlay } from './ring-play.ts';
import { RingWorth } from './ring-worth.ts';
import { NARROW, Search } from './search.ts';
import type { Style } from './styles.ts';

export interface Options {
  /** Ends the search in place of the style's budget. */
  readonly isSpent?: (work: number) => boolean;
  /** The `shuttle` count that the enemy keeps, when it is a program that ignores our repetition rules. */
  readonly foeShuttle?: number;
  /** Points for each move on top of its own, with which training holds a move back. */
  readonly bias?: (move: Move) => number;
}

export interface Candidate {
  readonly move: Move;
  /** By plan. */
  readonly points: readonly number[];
  /** All that it gets outside the search: from the plans, the instinct, the policy and chance. */
  readonly bonus: number;
  /** How plain a mistake it is; 0 for none. */
  readonly fault: number;
  estimate: number;
}

/** A chosen move, with what a hint needs to explain it. */
export interface Decision {
  readonly move: Move;
  readonly choices: number;
  /** The moves that are no plain mistake, the chosen one first. */
  readonly candidates: readonly Candidate[];
  readonly search: Search;
  readonly instinct: Instinct | null;
  readonly work: number;
  readonly depth: number;
  readonly assessment: Assessment;
  readonly fights: Fights;
  readonly matchups: Matchups;
  readonly root: SearchNode;
  readonly plans: {
    readonly pursuit: Pursuit;
    readonly defence: Plan;
    readonly quest: Plan | null;
    readonly garrison: Plan | null;
    readonly hunt: Hunt | null;
  };
}

const IDLE_MOVES = 4;
/** The points that a move loses when the policy would play it e times less often. */
const HEED = 4;
/** What the plans and the instinct count for where the policy speaks. */
const BESIDE_POLICY = 0.35;
/** Chance decides between moves that the policy likes within this, so that a person cannot learn its replies. */
const WAVER = 0.5;
const listed = new Int32Array(MAX_MOVES);

/** Searches one turn deeper at a time, and leaves the best candidate first. Gives the last full depth. */
function deepen(search: Search, candidates: Candidate[], style: Style, isSpent: Search['isSpent']): number {
  for (let depth = 0; depth < style.depth; depth++) {
    let best = -Infinity;
    let idle = 0;
    for (const [index, candidate] of [...candidates].entries()) {
      const { move, bonus } = candidate;
      // Idle moves are all alike to the search, so only those that the plans like best need a deep one.
      if (depth >= 3 && index > 0 && search.isIdle(move, depth + 1) && ++idle > IDLE_MOVES) continue;
      const floor = best - bonus + NARROW;
      // The first passes are cheap, and their exact values put the moves in order for the rest.
      const exact = index === 0 || depth < 2;
      let value = search.valueOf(
        move,
        0,
        depth,
        exact ? -Infinity : floor,
        exact ? Infinity : floor + NARROW,
      );
      if (!exact && value > floor) value = search.valueOf(move, 0, depth, floor, Infinity);
      if (search.stopped) return depth;
      if (depth < 2) candidate.estimate = value + bonus;
      if (value <= floor) continue;
      best = value + bonus;
      candidates.unshift(...candidates.splice(candidates.indexOf(candidate), 1));
    }
    if (depth < 2) candidates.sort((a, b) => b.estimate - a.estimate);
    if (best > WIN / 2) return depth + 1;
    // The first pass always runs to its end.
    search.isSpent = isSpent;
  }
  return style.depth;
}

/** Chooses a move for the side to act. `view` must be that side's own. */
export function decide(
  view: View,
  memory: Memory,
  style: Style,
  seed: number,
  options: Options = {},
): Decision {
  if (view.turn === null) throw new Error('The game is over, so there is no action to choose.');
  if (view.eyes !== view.turn)
    throw new Error('The computer takes only the view of the side that is to act.');
  const moves = [...listed.subarray(0, listMoves(coreOfView(view), listed))];

  const assessment = new Assessment(view, memory, style.weights, style.reader);
  misguess(assessment, style, seed);
  misjudge(assessment, style, seed);
  if (options.foeShuttle !== undefined) {
    assessment.core.shuttle[1 - assessment.us] = options.foeShuttle;
    assessment.core.chaseOn[1 - assessment.us] = 0;
  }
  const root = new SearchNode(assessment.core);
  const fights = new Fights(assessment);
  // These put bounties on tiles, so they come before anything that reads prices.
  const defence = new Defence(assessment, root);
  const quest = assessment.hasQuest ? new Quest(assessment, root) : null;
  const ringWorth = assessment.core.isHunt ? new RingWorth(assessment, root) : null;
  const hunt = ringWorth && new Hunt(assessment, ringWorth, root);
  const matchups = new Matchups(assessment, fights, root);
  const pursuit = new Pursuit(assessment, matchups, fights, root, hunt?.errand ?? null);
  const prospects = style.seer ? new Prospects(assessment, matchups, fights, root, style.seer) : null;
  const garrison = assessment.keepsGarrison ? new Garrison(assessment, root) : null;
  const baits = style.weights.bait > 0 ? new Baits(assessment, root) : null;
  // The instinct's weights go by this order.
  const plans: (Plan | null)[] = [
    pursuit,
    defence,
    new Habits(assessment),
    new Lurking(assessment, fights),
    baits,
    garrison,
    quest,
    hunt,
    prospects,
  ];
  const instinct = style.lore ? new Instinct(assessment, matchups, fights, style.lore) : null;
  const search = new Search(
    assessment,
    fights,
    new Focus(assessment, matchups),
    root,
    ringWorth && new RingPlay(assessment, ringWorth, root),
  );

  const random = seededRandom(seed, view.ply);
  const after = new SearchNode(assessment.core);
  const blunders = new Blunders(assessment, fights, root);
  const guardsFlag = style.weights.alarm > 0;
  const regrets = style.policy?.regrets(view, memory.history, assessment.core, moves);
  const all = moves.map((move): Candidate => {
    const gain = search.play(root, move, after);
    const points = plans.map((plan) => plan?.score(move, after) ?? 0);
    const judged =
      points.reduce((sum, each) => sum + each, style.whim * random()) +
      (instinct?.score(move, gain, after, points) ?? 0);
    const regret = regrets?.get(move);
    const bonus =
      (regret === undefined ? judged : BESIDE_POLICY * judged - HEED * (regret + WAVER * random())) +
      (options.bias?.(move) ?? 0);
    const losesFlag = guardsFlag && gain < WIN / 2 && blunders.losesFlag(move, after);
    return {
      move,
      points,
      bonus,
      fault: 2 * Number(losesFlag) + Number(blunders.throwsAway(move)),
      estimate: bonus + gain,
    };
  });
  const least = Math.min(...all.map(({ fault }) => fault));
  const candidates = all.filter(({ fault }) => fault === least);
  candidates.sort((a, b) => b.estimate - a.estimate);
  const isSpent = options.isSpent ?? ((work: number): boolean => work >= style.work);
  const depth = candidates.length > 1 ? deepen(search, candidates, style, isSpent) : 0;
  return {
    move: candidates[0].move,
    choices: moves.length,
    candidates,
    search,
    instinct,
    work: search.work,
    depth,
    assessment,
    fights,
    matchups,
    root,
    plans: { pursuit, defence, quest, garrison, hunt },
  };
}
