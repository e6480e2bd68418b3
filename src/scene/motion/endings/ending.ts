import type { Point } from '../../scenery/landmarks.ts';
import type { Actor } from '../../tiles/actor.ts';
import type { Animator } from '../animator.ts';
import type { Framing } from './filming.ts';

/** What one side's climb leads to. */
export interface Ending {
  /** Where the Ring hangs for its close-up, how far it is tilted there, and where it then goes. */
  readonly held: Point;
  readonly tilt: number;
  readonly goal: Point;
  fall(t: number): Point;
  readonly closeUp: Framing;
  /** The view during the silence. */
  readonly awaiting: Framing;
  /** What the Eye's glare does in the silence. */
  readonly flinch: number;
  /** How many ledges the climber runs down when the blow falls. */
  readonly flees: number;
  /** Seconds after the blow at which he goes back to his square. */
  readonly leaves: number;
  /** Plays from the blow on, and answers with the time at which all is over. */
  play(animator: Animator, climber: Actor, blow: number): number;
}
