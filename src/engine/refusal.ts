import { aimsOf, powerOf, type Action } from './action.ts';
import { coreOfView } from './core/convert.ts';
import type { Core } from './core/core.ts';
import { listCandidates } from './core/list.ts';
import { MAX_MOVES, moveAim, moveFrom } from './core/move.ts';
import { moveOf } from './core/packing.ts';
import { POWER_RULES, powersInHunt } from './core/powers/index.ts';
import { chasesEndlessly, goesBackAndForth, isQuiet } from './core/repetition.ts';
import { powersOf } from './powers.ts';
import type { RefusalCode } from './refusal-codes.ts';
import { isMobile, rankOf, RIDER_RANK, ROSTER, type Character, type Power } from './roster.ts';
import { isHunt } from './rules.ts';
import { fileOf, isForbidden, rowOf, stepsBetween, type Square } from './square.ts';
import { isKnown, tileAt, type View } from './view.ts';

/** Why an action is refused. It is worked out from the acting player's view, so it cannot name a secret. */
export interface Refusal {
  readonly code: RefusalCode;
  /** The acting tile. */
  readonly character?: Character;
  /** The square at fault. */
  readonly square?: Square;
  readonly power?: Power;
  /** For `back-and-forth`: how many turns running are allowed. */
  readonly count?: number;
}

type Started = Exclude<Action, { type: 'stop' }>;
type Cause = Omit<Refusal, 'character'>;

function moveRefusal(view: View, character: Character, from: Square, to: Square): RefusalCode {
  if (isForbidden(to)) return 'forbidden-zone';
  const straight = from !== to && (fileOf(from) === fileOf(to) || rowOf(from) === rowOf(to));
  if (!straight || (stepsBetween(from, to) > 1 && rankOf(character) !== RIDER_RANK)) return 'too-far';
  return tileAt(view, to)?.side === view.turn ? 'own-tile' : 'blocked';
}

function powerRefusal(view: View, power: Power, from: Square, aims: readonly Square[]): Cause {
  const rule = POWER_RULES[power];
  if (rule.aim === 'follow-up') return { code: 'unreadable' };
  const whole = rule.spent?.(view) ?? (rule.aim === 'none' ? rule.refusal(view, from) : null);
  if (whole) return { code: whole, power };
  const forbidden = aims.find(isForbidden);
  if (forbidden !== undefined) return { code: 'forbidden-zone', square: forbidden };
  for (const square of aims) {
    const code = rule.reach[from].includes(square) ? rule.refusal(view, square) : 'out-of-reach';
    if (code) return { code, square, power };
  }
  // Each aim will do, so there are too many, or one is named twice.
  return { code: 'axe-targets', power, count: rule.most ?? 1 };
}

function tileRefusal(view: View, action: Started, character: Character): Cause {
  if (!isMobile(character)) return { code: 'immobile' };
  const aims = aimsOf(action);
  const power = powerOf(action);
  if (!power) return { code: moveRefusal(view, character, action.from, aims[0]), square: aims[0] };
  if (view.mode === 'classic') return { code: 'no-powers', power };
  if (!powersOf(view, character, action.from).includes(power))
    return {
      code: (isHunt(view) ? powersInHunt(character) : ROSTER[character].powers).includes(power)
        ? 'carries-ring'
        : 'lacks-power',
      power,
    };
  return powerRefusal(view, power, action.from, aims);
}

function diagnose(view: View, action: Action): Refusal {
  if (view.repeat !== null) return { code: 'must-repeat', square: view.repeat };
  if (action.type === 'stop') return { code: 'nothing-to-stop' };
  const tile = tileAt(view, action.from);
  if (!tile) return { code: 'no-tile', square: action.from };
  if (tile.side !== view.turn || !isKnown(tile)) return { code: 'not-yours', square: action.from };
  return { ...tileRefusal(view, action, tile.character), character: tile.character };
}

const candidates = new Int32Array(MAX_MOVES);

/** `null` for a legal action. The list of actions decides; the view is only asked for to find the words. */
export function refusalOnCore(core: Core, action: Action, view: () => View): Refusal | null {
  if (core.result) return { code: 'game-over' };
  const move = moveOf(action);
  if (move === null || !candidates.subarray(0, listCandidates(core, candidates)).includes(move))
    return diagnose(view(), action);
  if (!isQuiet(core, move)) return null;
  const [from, to] = [moveFrom(move), moveAim(move)];
  if (goesBackAndForth(core, from, to))
    return { code: 'back-and-forth', character: core.figure(from).character, count: core.rules.shuttle };
  return chasesEndlessly(core, from, to) ? { code: 'chase', character: core.figure(from).character } : null;
}

/** Why this viewer may not play the action now, or `null` if they may. */
export function refusalOf(view: View, action: Action): Refusal | null {
  if (view.turn && view.eyes !== 'all' && view.eyes !== view.turn) return { code: 'not-your-turn' };
  return refusalOnCore(coreOfView(view), action, () => view);
}
