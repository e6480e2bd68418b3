import type { Point } from '../scenery/landmarks.ts';

/**
 * `billow` is dust or smoke that lamps light, and a ball of fire while it has heat. `flame` is a tongue of fire,
 * `flare` a burst of rays, `halo` a glowing haze and `spark` a hot grain. `shock` is a ring of dust and light, and
 * `crater` is scorched ground that has split. Those two lie level.
 */
export const VAPOURS = ['billow', 'flame', 'flare', 'halo', 'spark', 'shock', 'crater'] as const;

/** What has no outline, and is drawn by a shader. Whatever is nearer hides it. */
export interface Vapour {
  readonly kind: (typeof VAPOURS)[number];
  readonly at: Point;
  readonly size: number;
  readonly colour: number;
  /** From 0 to 1. It churns as it ages, and frays away. */
  readonly age: number;
  /** From 0 to 1. Equal seeds look alike. */
  readonly seed?: number;
  readonly alpha?: number;
  /** At 1 it burns in its own colour, and from about 4 its heart is white. */
  readonly heat?: number;
  /** It is stretched back to this point. */
  readonly tail?: Point;
  /** Stands this far back from `at`, along the line of sight. */
  readonly behind?: number;
}

/** What one picture may have. */
export const MOST_VAPOURS = 1000;
