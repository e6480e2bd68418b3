import { aimsOf, type Action } from './action.ts';
import { coreOfView } from './core/convert.ts';
import type { Core } from './core/core.ts';
import { listCandidates } from './core/list.ts';
import { MAX_MOVES, moveAim, moveFrom, moveOf } from './core/move.ts';
import { chasesEndlessly, goesBackAndForth, isQuiet } from './core/repetition.ts';
import { powersOf, reachOf } from './legal.ts';
import { isMobile, rankOf, RIDER_RANK, type Character, type Power } from './roster.ts';
import { AXE_TARGETS } from './rules.ts';
import { fileOf, isForbidden, rowOf, stepsBetween, type Square } from './square.ts';
import { isKnown, tileAt, type View } from './view.ts';

export const REFUSAL_CODES = [
  'unreadable',
  'game-over',
  'not-your-turn',
  'no-tile',
  'not-yours',
  'immobile',
  'must-repeat',
  'nothing-to-stop',
  'no-powers',
  'lacks-power',
  'no-wears',
  'not-on-gate',
  'forbidden-zone',
  'too-far',
  'out-of-reach',
  'blocked',
  'own-tile',
  'occupied',
  'no-target',
  'no-neighbours',
  'already-revealed',
  'harmless',
  'axe-targets',
  'back-and-forth',
  'chase',
] as const;
export type RefusalCode = (typeof REFUSAL_CODES)[number];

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

function moveFault(view: View, character: Character, from: Square, to: Square): RefusalCode {
  const straight = from !== to && (fileOf(from) === fileOf(to) || rowOf(from) === rowOf(to));
  if (!straight || (stepsBetween(from, to) > 1 && rankOf(character) !== RIDER_RANK)) return 'too-far';
  return tileAt(view, to)?.side === view.turn ? 'own-tile' : 'blocked';
}

function aimFault(view: View, power: Power, from: Square, aim: Square): RefusalCode | null {
  if (!reachOf(power, from).includes(aim)) return 'out-of-reach';
  const target = tileAt(view, aim);
  if (power === 'fly' || power === 'ring') return 'occupied';
  if (target?.side === view.turn) return 'own-tile';
  if (power === 'steed') return 'blocked';
  if (!target) return 'no-target';
  if (power === 'axe')
    return isKnown(target) && target.revealed && target.character === 'flag' ? 'harmless' : null;
  return power === 'detect' ? 'already-revealed' : 'harmless';
}

function tileFault(view: View, action: Started, character: Character): Omit<Refusal, 'character'> {
  if (!isMobile(character)) return { code: 'immobile' };
  const aims = aimsOf(action);
  const power = action.type === 'move' ? undefined : action.type;
  if (power && view.mode === 'classic') return { code: 'no-powers', power };
  if (power && !powersOf(view, character).includes(power)) return { code: 'lacks-power', power };
  if (power === 'ring' && view.ring?.wears === 0) return { code: 'no-wears', power };
  if (power === 'climb') return { code: 'not-on-gate', power };
  if (power === 'rampage') return { code: 'no-neighbours', power };
  const forbidden = aims.find(isForbidden);
  if (forbidden !== undefined) return { code: 'forbidden-zone', square: forbidden };
  if (!power) return { code: moveFault(view, character, action.from, aims[0]), square: aims[0] };
  for (const square of aims) {
    const code = aimFault(view, power, action.from, square);
    if (code) return { code, square, power };
  }
  return { code: 'axe-targets', power, count: AXE_TARGETS };
}

function diagnose(view: View, action: Action): Refusal {
  if (view.repeat !== null) return { code: 'must-repeat', square: view.repeat };
  if (action.type === 'stop') return { code: 'nothing-to-stop' };
  const tile = tileAt(view, action.from);
  if (!tile) return { code: 'no-tile', square: action.from };
  if (tile.side !== view.turn || !isKnown(tile)) return { code: 'not-yours', square: action.from };
  return { ...tileFault(view, action, tile.character), character: tile.character };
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
