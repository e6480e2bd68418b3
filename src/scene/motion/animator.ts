import {
  pick,
  type Character,
  type Figure,
  type Random,
  type Side,
  type TileId,
} from '../../engine/index.ts';
import { signOf } from '../layout.ts';
import type { Point } from '../scenery/landmarks.ts';
import type { Sound } from '../sound/sounds.ts';
import type { Actor } from '../tiles/actor.ts';
import { place, ROOM, spotOf, tip, twist, type Stance } from '../tiles/pose.ts';
import { arch, between, bounces, direction, distance, mix, raised, smooth, wobble } from './curves.ts';
import { FLIPS, SETTLE_SECONDS, type Sense } from './flips.ts';
import { isClear, over, type Path } from './paths.ts';
import { Timeline } from './timeline.ts';

/** The camera sets out for `at` at `start`, and would like to stay until `end`. */
export interface Epilogue {
  readonly at: Point;
  readonly start: number;
  readonly end: number;
  readonly actor?: Actor;
}

/** Writes a timeline. It knows where each tile will have got to, and the moves that all tiles share. */
export class Animator {
  readonly timeline: Timeline;
  readonly actors: readonly Actor[];
  readonly stance: Stance;
  readonly seat: Side;
  /** The level direction of the viewer's seat. */
  readonly near: Point;
  /** The tiles that this action removes, each with the time at which it is down, once that is known. */
  readonly losers = new Map<Actor, number | null>();
  /** Seconds for which fighters stand face up before they fight. */
  beat = 0.1;
  /** How many times longer than usual a flip takes. */
  slowness = 1;
  /** When the last tile so far has turned over. */
  turnedAt = 0;
  /** The height of table that a close shot must keep in sight, for what is larger than a tile. */
  span = 0;
  /** Degrees by which a close shot must go round from the seat, for what reads from one side only. */
  swing: number | null = null;
  /** What a close shot turns to once the outcome is seen. */
  epilogue: Epilogue | null = null;
  /** When each loser began to fall. */
  readonly felled = new Map<Actor, number>();
  private readonly random: Random;
  private readonly places = new Map<Actor, Point>();
  private readonly turned = new Set<Actor>();

  /** `random` chooses the takes, so it must be seeded from public facts. */
  constructor(actors: readonly Actor[], stance: Stance, random: Random) {
    this.timeline = new Timeline(actors);
    this.actors = actors;
    this.stance = stance;
    this.seat = stance.seat;
    this.near = [0, 0, signOf(stance.seat)];
    this.random = random;
  }

  actor({ id }: { readonly id: TileId }): Actor {
    const actor = this.actors.find((other) => other.id === id);
    if (!actor) throw new Error(`An event names tile ${id}, which is not on the table.`);
    return actor;
  }

  /** One of several ways to do the same thing. */
  take<Take>(takes: readonly Take[]): Take {
    return pick(takes, this.random);
  }

  /** The spot under the tile's middle, after all that has been written so far. */
  placeOf(actor: Actor): Point {
    return this.places.get(actor) ?? spotOf(actor);
  }

  /** The middle of a tile, where blows land. */
  chestOf(actor: Actor): Point {
    return raised(this.placeOf(actor), ROOM[this.stance.posture].height * 0.55);
  }

  /** Whether no other tile stands between a tile and a spot. */
  canReach(actor: Actor, to: Point): boolean {
    const others = this.actors.filter((other) => other !== actor).map((other) => this.placeOf(other));
    return isClear(this.placeOf(actor), to, others, this.stance.posture);
  }

  /** A sound that the tile makes, where it now is. */
  knock(actor: Actor, time: number, sound: Sound, strength?: number): void {
    this.timeline.sound(time, sound, { at: this.placeOf(actor), side: actor.side, strength });
  }

  /** Records that a change written elsewhere leaves the tile on this spot. */
  leave(actor: Actor, spot: Point): void {
    this.places.set(actor, spot);
  }

  follow(actor: Actor, start: number, duration: number, path: Path): number {
    this.leave(actor, path(1));
    return this.timeline.change(actor, start, duration, (pose, t) => place(pose, path(t)));
  }

  /** Straight there, whatever is in the way. */
  travel(actor: Actor, start: number, duration: number, to: Point, height = 0): number {
    const from = this.placeOf(actor);
    return this.follow(actor, start, duration, (t) => raised(between(from, to, smooth(t)), height * arch(t)));
  }

  /** An ordinary move: a hop to the next square, a slide along an open line, or a lift over what is in the way. */
  step(actor: Actor, start: number, to: Point): number {
    const { posture } = this.stance;
    const from = this.placeOf(actor);
    const [length, heading] = [distance(raised(from, -from[1]), to), direction(from, to)];
    if (from[1] > 0.01 || !this.canReach(actor, to)) {
      const isOpen = this.canReach(actor, to);
      const down: Path = (t) => raised(between(raised(from, -from[1]), to, smooth(t)), from[1] * (1 - t * t));
      const seconds = from[1] > 0.01 && (isOpen || from[1] >= ROOM[posture].height) ? 0.16 : 0.4;
      const path = isOpen ? down : over(from, to, posture);
      return this.land(actor, this.follow(actor, start, seconds + 0.03 * length, path));
    }
    const [slides, seconds] = [length > 1.5, 0.17 + 0.07 * length];
    if (slides) this.knock(actor, start, 'slide');
    // Its top trails as it starts, and swings through as it stops.
    const sway = posture === 'flat' ? 0.05 : slides ? 0.1 : 0.17;
    this.timeline.overlay(actor, start, seconds, (pose, t) =>
      tip(pose, heading, -sway * Math.sin(2 * Math.PI * t) * mix(1, 0.5, t)),
    );
    const arrival = this.travel(actor, start, seconds, to, slides ? 0 : this.take([0.13, 0.18, 0.24]));
    return this.land(actor, arrival, slides ? 0.6 : 1);
  }

  /** Answers with `time`: the next thing may start while the tile still rocks. */
  land(actor: Actor, time: number, weight = 1): number {
    this.knock(actor, time, 'land', Math.min(0.75 * weight, 1));
    const rock = this.stance.posture === 'flat' ? 0 : 0.12;
    this.timeline.overlay(actor, time, 0.2 * Math.sqrt(weight), (pose, t) => {
      tip(pose, this.near, rock * weight * wobble(t));
      pose.at = raised(pose.at, 0.025 * weight * bounces(t));
    });
    return time;
  }

  /**
   * Turns a tile half round, and answers with the time at which it lands. Each side is painted with the face while
   * it is turned from the seat, so that the tile ends readable from both.
   */
  turnOver(actor: Actor, face: Character, start: number): number {
    const flip = this.take(FLIPS[this.stance.posture]);
    const sense: Sense = { way: this.take([1, -1] as const), near: this.near };
    const seconds = flip.seconds * this.slowness;
    const isOwn = actor.side === this.seat;
    const isRead = isOwn && actor.face !== null;
    // A faceless tile looks alike on both sides, so it may as well start with its back to the seat.
    const head = isOwn && !isRead ? Math.PI : 0;
    this.timeline.change(actor, start, seconds, (pose, t) => {
      pose.face = face;
      if (flip.turned(t) > (isRead ? 0.1 : 0.85)) pose.revealed = true;
    });
    // Both sides end alike, so a finished turn is no turn at all.
    const landed = this.timeline.overlay(actor, start, seconds, (pose, t) => {
      twist(pose, head + sense.way * Math.PI * flip.turned(t));
      flip.move(pose, t, sense);
      // The Ring would name him before his face does.
      if (actor.face === null && flip.turned(t) < 0.7) pose.bearsRing = false;
    });
    this.timeline.overlay(actor, landed, SETTLE_SECONDS, (pose, t) => flip.settle(pose, t, sense));
    return landed;
  }

  /** Turns a tile over unless it is already known, and answers with the time at which it is. */
  reveal(tile: Figure, start: number): number {
    const actor = this.actor(tile);
    if (actor.revealed || this.turned.has(actor)) return start;
    this.turned.add(actor);
    const landed = this.turnOver(actor, tile.character, start);
    this.knock(actor, start, 'flip');
    this.knock(actor, landed, 'land');
    this.knock(actor, landed + 0.45 * SETTLE_SECONDS, 'land', 0.3);
    this.turnedAt = Math.max(this.turnedAt, landed);
    return landed;
  }

  /** Turns tiles over one just after another, and answers with the time at which all are known. */
  revealAll(tiles: readonly Figure[], start: number): number {
    const hidden = tiles.filter((tile) => !this.actor(tile).revealed && !this.turned.has(this.actor(tile)));
    return Math.max(start, ...hidden.map((tile, order) => this.reveal(tile, start + 0.06 * order)));
  }

  shine(actor: Actor, start: number, duration: number, colour: number, strength = 1): number {
    return this.timeline.overlay(actor, start, duration, (pose, t) => {
      pose.glow = strength * arch(t);
      pose.glowColour = colour;
    });
  }
}
