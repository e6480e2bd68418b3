import type { Power } from '../../roster.ts';
import type { Square } from '../../square.ts';
import type { Core } from '../core.ts';

/** A power's actions and its effect. Its user is revealed before `apply`. */
export interface PowerRule {
  readonly power: Power;
  /** Writes the actions of the tile on `from` into `out` from index `count` on, and returns the new count. */
  list(core: Core, from: Square, out: Int32Array, count: number): number;
  apply(core: Core, from: Square, aim: number): void;
  /** The squares that an aim stands for, when it is not simply one square. */
  aims?(core: Core, from: Square, aim: number): Square[];
}
