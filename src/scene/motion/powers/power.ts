import type { Figure, Square } from '../../../engine/index.ts';
import type { Sound } from '../../sound/sounds.ts';
import type { Animator } from '../animator.ts';
import type { Battle } from '../battles.ts';

/** What everyone saw of one use of a power. */
export interface Use {
  readonly user: Figure;
  readonly aims: readonly Square[];
  readonly battles: readonly Battle[];
  readonly reveals: readonly Figure[];
}

/** Starts once the user is face up, and answers with the time at which the power has done its work. */
export type PowerAnimation = (animator: Animator, use: Use, start: number) => number;

/** All that the scene knows of a power. */
export interface PowerMotion {
  readonly animate: PowerAnimation;
  /** One of the sounds that `animate` cues. With motion off, it alone is heard. */
  readonly sound: Sound;
  /** The animation writes its own shots, and gets no close shot or push. */
  readonly ownsCamera?: true;
}
