import { SIDES } from '../roster.ts';
import type { Square } from '../square.ts';
import { attack } from './battle.ts';
import { feelRing, pickUpRing } from './bearing.ts';
import { NONE, type Core } from './core.ts';
import { hasMove } from './list.ts';
import { MOVE_TYPES, moveAim, moveFrom, moveType, PLAIN, STOP, type Move } from './move.ts';
import { targetsOfMove } from './packing.ts';
import { RULE_OF_TYPE } from './powers/index.ts';
import { mayAttackAgain } from './powers/repeat.ts';
import { forgetRepetition, isQuiet, rememberQuiet } from './repetition.ts';

const APPLY = RULE_OF_TYPE.map((rule) => rule?.apply);

function walk(core: Core, from: Square, to: Square): void {
  const distance = Math.abs(to - from);
  const slides = distance !== 1 && distance !== 10;
  if (slides) core.reveal(from);
  core.relocate(from, to, slides ? 'slide' : 'step');
}

function invoke(core: Core, move: Move): void {
  const power = MOVE_TYPES[moveType(move)];
  if (power === 'move' || power === 'stop') return;
  const from = moveFrom(move);
  core.events?.push({ type: 'power', power, user: core.figure(from), aims: targetsOfMove(core, move) });
  core.reveal(from);
  APPLY[moveType(move)]?.(core, from, moveAim(move));
}

/** Ends the game if the player to act is stuck, or the quiet count has run out. */
export function checkEnd(core: Core): void {
  if (core.result !== null || core.repeat !== NONE) return;
  if (!hasMove(core)) core.result = { winner: SIDES[1 - core.turn], reason: 'no-moves' };
  else if (core.rules.quiet > 0 && core.quiet >= core.rules.quiet)
    core.result = { winner: null, reason: 'quiet' };
}

/** Plays a legal move onto an empty square, and passes the turn. Nothing hidden bears on such a move. */
export function travel(core: Core, move: Move): void {
  const from = moveFrom(move);
  const to = moveAim(move);
  const quiet = isQuiet(core, move);
  if (moveType(move) === PLAIN) walk(core, from, to);
  else invoke(core, move);
  if (quiet) rememberQuiet(core, from, to);
  else forgetRepetition(core);
  core.turn = 1 - core.turn;
}

/** Plays any action that is not a quiet move. */
function act(core: Core, move: Move): void {
  const from = moveFrom(move);
  const aim = moveAim(move);
  const repeating = core.repeat !== NONE;
  core.repeat = NONE;
  if (moveType(move) !== PLAIN) invoke(core, move);
  else {
    if (repeating)
      core.events?.push({ type: 'power', power: 'repeat', user: core.figure(from), aims: [aim] });
    if (attack(core, from, aim) && core.result === null && mayAttackAgain(core, aim)) core.repeat = aim;
  }
  forgetRepetition(core);
  if (core.repeat === NONE) core.turn = 1 - core.turn;
}

/** Plays an action that is known to be legal. */
export function applyMove(core: Core, move: Move): void {
  const actor = core.cells[moveFrom(move)];
  core.ply++;
  // A run of attacks is one turn, and its first attack has already removed a tile.
  if (core.repeat === NONE) core.quiet++;
  if (isQuiet(core, move)) travel(core, move);
  else act(core, move);
  checkEnd(core);
  if (core.isHunt && core.result === null) {
    const isFelt = moveType(move) !== STOP && feelRing(core, actor, moveFrom(move), moveAim(move));
    // What either reveals can take away a last action, such as a Detect Enemy.
    if (isFelt || pickUpRing(core)) checkEnd(core);
  }
  if (core.result !== null) core.events?.push({ type: 'end', result: core.result });
}
