import { ringsBetween, stepsBetween, type Square } from '../square.ts';
import { teamBit } from './cell.ts';
import { placeKey, RUN_LIMIT, type Core } from './core.ts';
import { firstCrossing } from './geometry.ts';
import { moveAim, moveFrom, moveType, packMove, PLAIN, type Move } from './move.ts';
import { RULE_OF_TYPE } from './powers/index.ts';

/** A bit for each move type. */
const QUIET_TYPES = RULE_OF_TYPE.reduce(
  (bits, rule, type) => bits | (Number(rule?.quiet) << type),
  1 << PLAIN,
);

export const isQuiet = (core: Core, move: Move): boolean =>
  ((QUIET_TYPES >> moveType(move)) & 1) === 1 && core.cells[moveAim(move)] === 0;

export function goesBackAndForth(core: Core, from: Square, to: Square): boolean {
  const count = core.shuttle[core.turn];
  const run = core.turn * RUN_LIMIT;
  if (count === 0 || core.runLength[core.turn] < count || moveAim(core.runs[run]) !== from) return false;
  let first = firstCrossing(from, to);
  let end = first + ringsBetween(from, to);
  for (let i = 0; i < count && first < end; i++) {
    const earlier = core.runs[run + i];
    const start = firstCrossing(moveFrom(earlier), moveAim(earlier));
    first = Math.max(first, start);
    end = Math.min(end, start + ringsBetween(moveFrom(earlier), moveAim(earlier)));
  }
  return first < end;
}

export function chasesEndlessly(core: Core, from: Square, to: Square): boolean {
  const team = core.turn;
  let chase = core.chase[team];
  if (chase === null || !core.touches(to, teamBit(1 - team))) return false;
  if (core.shuttle[team] > 0 && core.runs[team * RUN_LIMIT] === packMove(PLAIN, to, from)) return false;
  const cell = core.cells[from];
  const fingerprint = core.fingerprint - placeKey(cell, from) + placeKey(cell, to);
  while (chase !== null && chase.fingerprint !== fingerprint) chase = chase.earlier;
  return chase !== null;
}

export const repeatsItself = (core: Core, move: Move): boolean =>
  isQuiet(core, move) &&
  (goesBackAndForth(core, moveFrom(move), moveAim(move)) ||
    chasesEndlessly(core, moveFrom(move), moveAim(move)));

/** False when neither rule can refuse anything this turn. */
export function mayRepeat(core: Core): boolean {
  const team = core.turn;
  return core.chase[team] !== null || (core.shuttle[team] > 0 && core.runLength[team] >= core.shuttle[team]);
}

/** Call after the tile has moved and before the turn passes. */
export function rememberQuiet(core: Core, from: Square, to: Square): void {
  const { runs, runLength, chase, turn: team } = core;
  const run = team * RUN_LIMIT;
  const kept = moveAim(runs[run]) === from ? Math.min(runLength[team], RUN_LIMIT - 1) : 0;
  for (let i = kept; i > 0; i--) runs[run + i] = runs[run + i - 1];
  runs[run] = packMove(PLAIN, from, to);
  runLength[team] = kept + 1;

  const other = 1 - team;
  const threatens = core.chaseOn[team] === 1 && core.touches(to, teamBit(other));
  chase[team] = threatens ? { fingerprint: core.fingerprint, earlier: chase[team] } : null;
  if (chase[other] !== null && stepsBetween(from, moveAim(runs[other * RUN_LIMIT])) !== 1)
    chase[other] = null;
}

/** Anything but a quiet move is neither a threat nor an escape, and ends the player's run. */
export function forgetRepetition(core: Core): void {
  core.runLength[core.turn] = 0;
  core.chase[0] = core.chase[1] = null;
}
