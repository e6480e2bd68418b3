import { FLAG_RANK, SAPPER_RANK, SPY_RANK, STRONGHOLD_RANK, TOP_RANK, type Power } from '../roster.ts';
import type { Square } from '../square.ts';
import { passRing } from './bearing.ts';
import { cellKind, cellRank, cellTeam, kindFor, REVEALED, teamBit } from './cell.ts';
import { NONE, type Core } from './core.ts';
import type { BattleRule, Fallen } from './events.ts';

type BattleManner = 'attack' | Power;

const FRODO = kindFor('frodo');

export interface Verdict {
  readonly fallen: Fallen;
  readonly rule: BattleRule;
}

const WINS: Verdict = { fallen: 'defender', rule: 'rank' };
const LOSES: Verdict = { fallen: 'attacker', rule: 'rank' };
const TIES: Verdict = { fallen: 'both', rule: 'equal' };
const STABS: Verdict = { fallen: 'defender', rule: 'spy' };
const SAPS: Verdict = { fallen: 'defender', rule: 'sapper' };
const CAPTURES: Verdict = { fallen: 'defender', rule: 'flag' };
const BREAKS: Verdict = { fallen: 'attacker', rule: 'stronghold' };
export const IMMUNE: Verdict = { fallen: 'neither', rule: 'immune' };

export const byRank = (attacker: number, defender: number): Verdict =>
  attacker > defender ? WINS : attacker === defender ? TIES : LOSES;

/** The outcome of an ordinary attack between two ranks. */
export function attackVerdict(attacker: number, defender: number): Verdict {
  if (defender === FLAG_RANK) return CAPTURES;
  if (defender === STRONGHOLD_RANK) return attacker === SAPPER_RANK ? SAPS : BREAKS;
  return attacker === SPY_RANK && defender === TOP_RANK ? STABS : byRank(attacker, defender);
}

/** The outcome for one target of a strike. */
export const strikeVerdict = (striker: number, target: number): Verdict =>
  target === FLAG_RANK ? IMMUNE : target === STRONGHOLD_RANK ? BREAKS : byRank(striker, target);

const fellsAttacker = ({ fallen }: Verdict): boolean => fallen === 'attacker' || fallen === 'both';
const fellsDefender = ({ fallen }: Verdict): boolean => fallen === 'defender' || fallen === 'both';

function announce(core: Core, manner: BattleManner, from: Square, to: Square, verdict: Verdict): void {
  core.events?.push({
    type: 'battle',
    manner,
    attacker: core.figure(from),
    defender: core.figure(to),
    ...verdict,
  });
}

/** Spends the coat if this defender is Frodo and still has it. */
function savedByCoat(core: Core, square: Square): boolean {
  if (!core.mithril || cellKind(core.cells[square]) !== FRODO) return false;
  core.mithril = false;
  core.events?.push({ type: 'mithril', tile: core.figure(square) });
  return true;
}

/** Gives the square if the Ring fell there, else `dropped`. */
function remove(core: Core, square: Square, dropped: Square): Square {
  core.events?.push({ type: 'remove', tile: core.figure(square) });
  core.quiet = 0;
  return core.bears(core.take(square)) ? square : dropped;
}

/** One tile against one. Returns whether the attacker took the defender's square. */
export function duel(core: Core, manner: BattleManner, from: Square, to: Square, verdict: Verdict): boolean {
  core.reveal(from);
  core.reveal(to);
  announce(core, manner, from, to, verdict);
  const defenderFalls = fellsDefender(verdict) && !savedByCoat(core, to);
  let dropped = defenderFalls ? remove(core, to, NONE) : NONE;
  if (fellsAttacker(verdict)) dropped = remove(core, from, dropped);
  const advances = manner === 'attack' && defenderFalls && !fellsAttacker(verdict);
  if (advances) core.relocate(from, to, 'advance');
  passRing(core, dropped);
  if (verdict === CAPTURES) core.result = { winner: core.figure(to).side, reason: 'flag' };
  return advances;
}

export const attack = (core: Core, from: Square, to: Square): boolean =>
  duel(core, 'attack', from, to, attackVerdict(cellRank(core.cells[from]), cellRank(core.cells[to])));

/** Whether a strike from `from` can hit `square`: any enemy but a Flag that is known. */
export function isStrikeable(core: Core, from: Square, square: Square): boolean {
  const cell = core.cells[square];
  const isEnemy = (cell & teamBit(1 - cellTeam(core.cells[from]))) !== 0;
  return isEnemy && !(cell & REVEALED && cellRank(cell) === FLAG_RANK);
}

export function strike(core: Core, manner: BattleManner, from: Square, targets: readonly Square[]): void {
  const rank = cellRank(core.cells[from]);
  const verdicts = targets.map((target) => strikeVerdict(rank, cellRank(core.cells[target])));
  for (const target of targets) core.reveal(target);
  targets.forEach((target, index) => announce(core, manner, from, target, verdicts[index]));
  const victims = targets.filter((target, i) => fellsDefender(verdicts[i]) && !savedByCoat(core, target));
  let dropped = NONE;
  for (const victim of victims) dropped = remove(core, victim, dropped);
  if (verdicts.some(fellsAttacker)) dropped = remove(core, from, dropped);
  passRing(core, dropped);
}
