import type { Character, Figure, Side, TileId } from '../../engine/index.ts';
import { signOf } from '../layout.ts';
import type { Point } from '../scenery/landmarks.ts';
import type { Actor } from '../tiles/actor.ts';
import { place, spotOf, tip, twist, type Stance } from '../tiles/pose.ts';
import { arch, between, distance, easeOut, phase, raised, smooth, wobble } from './curves.ts';
import { dust } from './effects.ts';
import { Timeline } from './timeline.ts';

const FLIP = 0.52;

/** A timeline being written: it knows where each tile will have got to, and the moves that all tiles share. */
export class Animator {
  readonly timeline: Timeline;
  readonly actors: readonly Actor[];
  readonly stance: Stance;
  readonly seat: Side;
  private readonly places = new Map<Actor, Point>();
  private readonly turned = new Set<Actor>();

  constructor(actors: readonly Actor[], stance: Stance) {
    this.timeline = new Timeline(actors);
    this.actors = actors;
    this.stance = stance;
    this.seat = stance.seat;
  }

  actor({ id }: { readonly id: TileId }): Actor {
    const actor = this.actors.find((other) => other.id === id);
    if (!actor) throw new Error(`An event names tile ${id}, which is not on the table.`);
    return actor;
  }

  placeOf(actor: Actor): Point {
    return this.places.get(actor) ?? spotOf(actor);
  }

  /** The middle of a tile, where blows land. */
  chestOf(actor: Actor): Point {
    return raised(this.placeOf(actor), 0.45);
  }

  follow(actor: Actor, start: number, duration: number, path: (t: number) => Point): number {
    this.places.set(actor, path(1));
    return this.timeline.change(actor, start, duration, (pose, t) => place(pose, path(t)));
  }

  travel(actor: Actor, start: number, duration: number, to: Point, height = 0): number {
    const from = this.placeOf(actor);
    return this.follow(actor, start, duration, (t) => raised(between(from, to, smooth(t)), height * arch(t)));
  }

  /** An ordinary move. A long one keeps low, and takes a little longer. */
  step(actor: Actor, start: number, to: Point): number {
    const length = distance(this.placeOf(actor), to);
    const arrival = this.travel(actor, start, 0.16 + 0.08 * length, to, length > 1.5 ? 0.1 : 0.24 * length);
    return this.land(actor, arrival);
  }

  /** Answers with `time`: the next thing may start while the tile still rocks. */
  land(actor: Actor, time: number, weight = 1): number {
    this.timeline.sound(time, 'land', { at: this.placeOf(actor), side: actor.side });
    dust(this.timeline, time, this.placeOf(actor), weight);
    this.timeline.overlay(actor, time, 0.2 * weight, (pose, t) => {
      tip(pose, [0, 0, signOf(this.seat)], 0.1 * weight * Math.abs(wobble(t)));
    });
    return time;
  }

  /**
   * Lifts a tile, turns it right round and drops it. One whose face is already towards the seat turns a whole
   * circle, so that its crest goes by. Each side is repainted while it is turned away.
   */
  turnOver(actor: Actor, face: Character, start: number, duration = FLIP): number {
    const whole = actor.side === this.seat;
    this.timeline.change(actor, start, duration, (pose, t) => {
      const turned = smooth(phase(t, 0.1, 0.82));
      if (turned > (whole ? 0.5 : 0)) pose.face = face;
      if (turned > (whole ? 0.76 : 0.52)) pose.revealed = true;
      // Both sides now look alike, so a finished turn is no turn at all.
      if (t < 1) twist(pose, turned * Math.PI * (whole ? 2 : 1));
    });
    return this.timeline.overlay(actor, start, duration, (pose, t) => {
      const height = easeOut(phase(t, 0, 0.35)) * (1 - phase(t, 0.78, 1) ** 2);
      pose.at = raised(pose.at, 0.72 * height);
    });
  }

  /** Turns a tile over unless it is already known, and answers with the time at which it is. */
  reveal(tile: Figure, start: number, { lands = true } = {}): number {
    const actor = this.actor(tile);
    if (actor.revealed || this.turned.has(actor)) return start;
    this.turned.add(actor);
    this.timeline.sound(start, 'flip', { at: this.placeOf(actor), side: actor.side });
    const turned = this.turnOver(actor, tile.character, start);
    return lands ? this.land(actor, turned, 1.3) : turned;
  }

  shine(actor: Actor, start: number, duration: number, colour: number, strength = 1): number {
    return this.timeline.overlay(actor, start, duration, (pose, t) => {
      pose.glow = strength * arch(t);
      pose.glowColour = colour;
    });
  }
}
