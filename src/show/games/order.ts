import type { Level } from '../../ai/levels.ts';
import { seededRandom, type Mode } from '../../engine/index.ts';
import type { ShowRequest } from '../../flow/show-request.ts';
import type { GameRecord } from '../../host/record.ts';

/** One game for the worker to find. */
export interface Order {
  readonly mode: Mode;
  readonly seed: number;
  readonly level: Level;
  readonly candidates: number;
  /** The appeal that a game gains if the Ring is destroyed. */
  readonly eruption: number;
  /** With nothing on screen yet, this many actions are sent ahead, and every candidate goes on from them. */
  readonly opening: number;
}

export type WorkerNews =
  { readonly type: 'working' } | { readonly type: 'opening' | 'picked'; readonly record: GameRecord };

const ROTATION: readonly Mode[] = ['ring', 'powers', 'ring', 'classic', 'ring'];
const OPENING = 24;
const CANDIDATES = { first: 8, later: 12 };
/** Higher levels would not play their candidates out in the time that one game is shown. */
const TOP_LEVEL = 3;

export function orderFor(
  { mode: only, seed, level, rush }: ShowRequest,
  round: number,
  isFirst: boolean,
): Order {
  const mode = only ?? ROTATION[round % ROTATION.length];
  const candidates = CANDIDATES[isFirst ? 'first' : 'later'];
  return {
    mode,
    seed: Math.floor(seededRandom(seed, round)() * 2 ** 31),
    level: rush ? 1 : (Math.min(level, TOP_LEVEL) as Level),
    candidates: rush ? 1 : candidates,
    // The first game erupts if it can. Later a closer game may beat an eruption, or nobody would fear for Frodo.
    eruption: isFirst ? 10 : round % 3 === 0 ? 0 : 1.5,
    opening: isFirst && !rush ? OPENING : 0,
  };
}
