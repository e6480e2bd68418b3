import { easing } from 'maath';
import type { Square, TileId } from '../../engine/index.ts';
import { plus } from '../motion/curves.ts';
import type { SceneProps } from '../props.ts';
import type { Point } from '../scenery/landmarks.ts';
import type { Actor } from '../tiles/actor.ts';
import { tip, X_AXIS } from '../tiles/pose.ts';

const HOVER_LIFT = 0.09;
const SELECTED_LIFT = 0.13;
export const DRAG_LIFT = 0.75;
/** Seconds for which a dropped tile waits for the move that would take it on. */
const PATIENCE = 0.2;

type Offset = Record<'x' | 'y' | 'z', number>;

/** The player's touch on the tiles: it lifts the hovered and the selected one, and carries the dragged one. */
export class Grip {
  hovered: Square | null = null;
  /** The playable square under the pointer. */
  aimedAt: Square | null = null;
  carried: { readonly id: TileId; readonly from: Square; at: Point } | null = null;
  moving = false;
  private waiting: number | null = null;
  private readonly offsets = new Map<TileId, Offset>();

  take(id: TileId, from: Square, at: Point): void {
    this.carried = { id, from, at };
    this.waiting = null;
  }

  release(): void {
    this.waiting = PATIENCE;
    this.aimedAt = null;
  }

  /** A new frame's animation takes over every tile but the one still in the hand. */
  handOver(): void {
    if (this.waiting !== null) this.carried = this.waiting = null;
    for (const id of this.offsets.keys()) if (id !== this.carried?.id) this.offsets.delete(id);
  }

  /** Moves the actors of this instant's picture. */
  advance(seconds: number, actors: Actor[], { marks, grabbable, speed }: SceneProps, playing: boolean): void {
    if (this.waiting !== null) this.waiting -= seconds;
    if (this.waiting !== null && (this.waiting <= 0 || speed === 0)) this.carried = this.waiting = null;
    this.moving = this.waiting !== null;
    for (const actor of actors) {
      const { id, square } = actor;
      if (id === null || square === null) continue;
      const inHand = this.carried?.id === id ? this.carried : null;
      const hovered = square === this.hovered && speed > 0 && grabbable.includes(square);
      const lift = playing ? 0 : square === marks.selected ? SELECTED_LIFT : hovered ? HOVER_LIFT : 0;
      if (!inHand && lift === 0 && !this.offsets.has(id)) continue;

      const [x, y, z] = inHand ? plus(inHand.at, actor.at, -1) : [0, lift, 0];
      const goal = { x, y, z };
      const offset = speed === 0 ? goal : (this.offsets.get(id) ?? { x: 0, y: 0, z: 0 });
      let moving = false;
      for (const axis of ['x', 'y', 'z'] as const)
        if (easing.damp(offset, axis, goal[axis], inHand ? 0.025 : 0.05, seconds, Infinity, undefined, 0.004))
          moving = true;
      if (moving || inHand || lift > 0) this.offsets.set(id, offset);
      else this.offsets.delete(id);
      this.moving ||= moving;

      actor.at = plus(actor.at, [offset.x, offset.y, offset.z]);
      // It hangs from the fingers, and so trails behind them.
      if (inHand) tip(actor, X_AXIS, Math.max(-0.3, Math.min(0.3, x - offset.x)));
    }
  }
}
