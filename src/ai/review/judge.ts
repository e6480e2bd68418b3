import {
  actionOf,
  cellCharacter,
  cellId,
  cellTeam,
  holdsTile,
  kindFor,
  moveFrom,
  moveOf,
  REVEALED,
  targetsOfMove,
  type Move,
} from '../../engine/core/index.ts';
import { isKnown, knownTileAt, seededRandom, squaresOf, targetsOf, tileAt } from '../../engine/index.ts';
import type { Action, View } from '../../engine/index.ts';
import { decide } from '../decide.ts';
import { explain } from '../hint.ts';
import { Memory } from '../memory.ts';
import { isFight, isTravel, winsAtOnce } from '../powers.ts';
import { REASONER } from '../styles.ts';
import { KINDS } from '../tables.ts';
import type { Fault, Gamble, Judgement, JudgeRequest } from './judgement.ts';
import { Outlook, type Outcome } from './outlook.ts';
import { worldsOf } from './worlds.ts';

/** Positions searched for a better action, and guesses at the hidden army that both actions are tried on. */
const EFFORTS = { quick: { work: 6000, worlds: 20 }, thorough: { work: 60_000, worlds: 100 } };
/** A quiet move that was passed up can mostly be made a turn later, so only this share of its lead is lost. */
const DELAY = 0.25;
/** From this risk on, a gamble is itself what was wrong. */
const WORTH_NAMING = 0.15;

const mean = (outcomes: readonly Outcome[], of: (outcome: Outcome) => number): number =>
  outcomes.reduce((sum, outcome) => sum + of(outcome), 0) / outcomes.length;
const chanceAfter = (outcomes: readonly Outcome[]): number => mean(outcomes, ({ chance }) => chance);

/** The share of the worlds in which the tile that acts is removed. */
function riskOf(view: View, action: Action, outcomes: readonly Outcome[]): number {
  const actor = 'from' in action ? tileAt(view, action.from) : undefined;
  const hasFallen = ({ position: { cells } }: Outcome): boolean =>
    !cells.some((cell) => holdsTile(cell) && cellId(cell) === actor?.id);
  return actor ? mean(outcomes, (outcome) => Number(hasFallen(outcome))) : 0;
}

function gambleOf(view: View, action: Action, risk: number): Gamble | null {
  const tile = 'from' in action && knownTileAt(view, action.from);
  const hidden = targetsOf(view, action)
    .map((square) => tileAt(view, square))
    .find((target) => target && !isKnown(target));
  return tile && hidden && risk > 0 ? { tile: tile.character, square: hidden.square, risk } : null;
}

/** What the enemy's best answer does in one world. */
function dangerIn({ position, answer }: Outcome): Fault | null {
  if (answer === null) return null;
  const { cells, turn } = position;
  if (winsAtOnce(answer)) return { code: 'climb-open' };
  if (!isFight(position, answer)) return null;
  const victim = targetsOfMove(position, answer).find((square) => cellTeam(cells[square]) !== turn);
  if (victim === undefined) return null;
  const [tile, attacker] = [cellCharacter(cells[victim]), cells[moveFrom(answer)]];
  if (tile === 'flag') return { code: 'flag-open' };
  return { code: 'exposed', tile, by: attacker & REVEALED ? cellCharacter(attacker) : null };
}

/** The danger that accounts for most of what the better action gains, if one does. */
function chiefDanger(played: readonly Outcome[], better: readonly Outcome[]): Fault | undefined {
  const dangers = new Map<string, { fault: Fault; cost: number }>();
  played.forEach((outcome, world) => {
    const fault = dangerIn(outcome);
    const key = JSON.stringify(fault);
    if (!fault || key === JSON.stringify(dangerIn(better[world]))) return;
    const cost = (dangers.get(key)?.cost ?? 0) + (better[world].chance - outcome.chance) / played.length;
    dangers.set(key, { fault, cost });
  });
  const [chief] = [...dangers.values()].sort((a, b) => b.cost - a.cost);
  return chief?.cost >= (chanceAfter(better) - chanceAfter(played)) / 2 ? chief.fault : undefined;
}

function faultOf(view: View, action: Action, played: readonly Outcome[], better: readonly Outcome[]): Fault {
  const risk = riskOf(view, action, played);
  const gamble = gambleOf(view, action, risk);
  const [tile, target] = squaresOf(action).map((square) => knownTileAt(view, square));
  if (risk === 1 && !gamble && tile && target) {
    const stands = played[0].position.cells[target.square] !== 0;
    return { code: stands ? 'doomed' : 'trade', tile: tile.character, target: target.character };
  }
  const rash = gamble && ({ code: 'gamble', tile: gamble.tile, percent: Math.round(100 * risk) } as const);
  return (risk >= WORTH_NAMING && rash) || chiefDanger(played, better) || rash || { code: 'missed' };
}

/** Sets an action against level 5's, over many guesses at the hidden army. The same request gives the same answer. */
export function judge({ view, history, seed, action, effort }: JudgeRequest): Judgement {
  const { work, worlds: count } = EFFORTS[effort];
  const decision = decide(view, new Memory(view, history), { ...REASONER, work, whim: 0 }, seed);
  const [side, move] = [view.turn, moveOf(action)];
  if (!side || move === null) throw new Error('There is no such action to judge.');
  const advice = actionOf(decision.move);
  const { odds } = decision.assessment.beliefs;
  const worlds = worldsOf(view, side, {
    count,
    focus: [action, advice].flatMap((each) => targetsOf(view, each)),
    random: seededRandom(seed, view.ply),
    odds: ({ id }, character) => odds[id * KINDS + kindFor(character)],
  });
  const outlook = new Outlook(side);
  const tryOut = (each: Move | null): Outcome[] => worlds.map((world) => outlook.of(world, each));
  const played = tryOut(move);
  const advised = move === decision.move ? played : tryOut(decision.move);
  const expected = chanceAfter(played);
  const lead = chanceAfter(advised) - expected;
  const fault = lead > 0 ? faultOf(view, action, played, advised) : null;
  const canWait = fault?.code === 'missed' && isTravel(worlds[0], decision.move);
  return {
    expected,
    cost: fault ? lead * (canWait ? DELAY : 1) : 0,
    gain: decision.choices > 1 ? expected - chanceAfter(tryOut(null)) : 0,
    better: fault && { action: advice, reason: explain(view, decision), fault },
    merit: explain(view, { ...decision, move }),
    gamble: gambleOf(view, action, riskOf(view, action, played)),
  };
}
