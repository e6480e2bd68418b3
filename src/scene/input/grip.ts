import { easing } from 'maath';
import { MathUtils } from 'three';
import type { Square, TileId } from '../../engine/index.ts';
import { signOf } from '../layout.ts';
import { isClear } from '../motion/paths.ts';
import type { SceneProps } from '../props.ts';
import type { Point } from '../scenery/landmarks.ts';
import type { Actor } from '../tiles/actor.ts';
import { crowds, place, poseOn, ROOM, spotOf, tip, X_AXIS, Z_AXIS, type Stance } from '../tiles/pose.ts';

/** Radians by which a tile rocks up under the pointer, and when it is chosen. It never leaves the board. */
const ROCK = { hovered: 0.08, selected: 0.18 };
/** How high a tile is carried over open ground, and by how much it clears other tiles. */
export const CARRY_HEIGHT = 0.3;
const CLEARANCE = 0.08;
/** Seconds for which a dropped tile waits for the move that would take it on. */
const PATIENCE = 0.2;

/** A tile in the player's hand, or on its way home from there. */
interface Carried {
  readonly id: TileId;
  readonly from: Square;
  /** The spot over which it is wanted. */
  goal: Point;
  readonly now: Record<'x' | 'y' | 'z', number>;
  /** It has met another tile, and must rise to go on. */
  isBlocked: boolean;
  /** Seconds since it was let go. */
  released: number | null;
}

const damp = <Key extends string>(
  values: Record<Key, number>,
  key: Key,
  goal: number,
  pace: number,
  seconds: number,
): boolean => easing.damp(values, key, goal, pace, seconds, Infinity, undefined, 0.004);

/** The player's touch on the tiles: it rocks the hovered and the selected one, and carries the dragged one. */
export class Grip {
  hovered: Square | null = null;
  /** The playable square under the pointer. */
  aimedAt: Square | null = null;
  carried: Carried | null = null;
  moving = false;
  private readonly rocks = new Map<TileId, { angle: number }>();

  take(id: TileId, from: Square, [x, y, z]: Point): void {
    const now = this.carried?.id === id ? this.carried.now : { x, y, z };
    this.carried = { id, from, goal: [x, y, z], now, isBlocked: false, released: null };
  }

  release(): void {
    if (this.carried) this.carried.released = 0;
    this.aimedAt = null;
  }

  /** A new frame's animation takes over a tile that has been let go. Answers with where all tiles then are. */
  handOver(resting: readonly Actor[]): readonly Actor[] {
    const { carried } = this;
    this.aimedAt = null;
    if (!carried || carried.released === null) return resting;
    this.carried = null;
    const { x, y, z } = carried.now;
    return resting.map((actor) =>
      actor.id === carried.id ? { ...actor, ...poseOn([x, y, z], actor.rotation) } : actor,
    );
  }

  /** Moves the actors of this instant's picture. */
  advance(seconds: number, actors: Actor[], props: SceneProps, stance: Stance, playing: boolean): void {
    const { marks, grabbable, speed } = props;
    const step = speed === 0 ? Infinity : seconds;
    this.moving = false;
    if (!actors.some(({ id }) => id === this.carried?.id)) this.carried = null;
    // It rocks towards the player, and so uncovers the square ahead.
    const towards: Point = [0, 0, signOf(stance.seat)];
    for (const actor of actors) {
      const { id, square } = actor;
      if (id === null || square === null) continue;
      if (this.carried?.id === id) this.carry(this.carried, actor, actors, stance, step);
      const hovered = square === this.hovered && speed > 0 && grabbable.includes(square);
      const isFree = !playing && this.carried?.id !== id;
      const goal = !isFree ? 0 : square === marks.selected ? ROCK.selected : hovered ? ROCK.hovered : 0;
      const rock = this.rocks.get(id) ?? { angle: 0 };
      if (speed === 0) rock.angle = goal;
      else if (damp(rock, 'angle', goal, 0.04, seconds)) this.moving = true;
      if (rock.angle === 0) this.rocks.delete(id);
      else this.rocks.set(id, rock);
      tip(actor, towards, rock.angle);
    }
  }

  /** It rises before it crosses another tile, and comes down only where there is room. `Infinity` seconds is at once. */
  private carry(carried: Carried, actor: Actor, actors: Actor[], { posture }: Stance, seconds: number): void {
    const { now } = carried;
    if (carried.released !== null) carried.released += seconds;
    const isHoming = carried.released !== null && carried.released >= PATIENCE;
    const goal = isHoming ? spotOf(actor) : carried.goal;
    const others = actors.filter((other) => other !== actor).map(spotOf);
    const above = ROOM[posture].height + CLEARANCE;
    const isOpen = isClear(seconds === Infinity ? goal : [now.x, 0, now.z], goal, others, posture);
    const isHome = isHoming && (seconds === Infinity || Math.hypot(goal[0] - now.x, goal[2] - now.z) < 0.05);
    const height = isHome && !carried.isBlocked ? 0 : isOpen && !carried.isBlocked ? CARRY_HEIGHT : above;

    let moving = false;
    if (seconds === Infinity) Object.assign(now, { x: goal[0], y: height, z: goal[2] });
    else {
      moving = damp(now, 'y', height, 0.035, seconds);
      const [x, z] = [now.x, now.z];
      for (const [axis, index] of [
        ['x', 0],
        ['z', 2],
      ] as const)
        if (damp(now, axis, goal[index], isHoming ? 0.05 : 0.03, seconds)) moving = true;
      carried.isBlocked =
        now.y < above - CLEARANCE && others.some((other) => crowds([now.x, 0, now.z], other, posture));
      if (carried.isBlocked) Object.assign(now, { x, z });
    }
    this.moving ||= moving || (carried.released !== null && !isHoming);
    if (isHoming && !moving) return void (this.carried = null);

    place(actor, [now.x, now.y, now.z]);
    // It hangs from the fingers, and so trails behind them, as far as there is room.
    const most = isOpen || now.y >= above - CLEARANCE ? Math.min(0.12, now.y) : 0;
    tip(actor, X_AXIS, MathUtils.clamp(goal[0] - now.x, -most, most) / 2);
    tip(actor, Z_AXIS, MathUtils.clamp(goal[2] - now.z, -most, most));
  }
}
