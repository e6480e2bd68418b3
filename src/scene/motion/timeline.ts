import type { Side, Square } from '../../engine/index.ts';
import type { Miniature } from '../miniatures/miniature.ts';
import type { Point } from '../scenery/landmarks.ts';
import type { Sound } from '../sound/sounds.ts';
import type { Ribbon } from '../sprites/ribbon.ts';
import type { Sprite } from '../sprites/sprite.ts';
import type { Vapour } from '../sprites/vapour.ts';
import type { Actor, RingPlace } from '../tiles/actor.ts';
import { quietMordor, type Mordor } from './mordor.ts';

/** Where an animation would like the camera. */
export interface Shot {
  readonly target: Point;
  /** The length of table to keep in sight, both up the screen and across it. */
  readonly span: number;
  /** The length to keep across the screen, where that is not `span`. */
  readonly width?: number;
  /** Radians. Without them the camera keeps its own. */
  readonly angles?: { readonly azimuth: number; readonly elevation: number };
  /** From the target. The nearer, the wider the lens. */
  readonly distance?: number;
  /**
   * With this the timeline drives the camera exactly, from 0, the viewer's own view, to 1, this shot, and may cut.
   * Without it the camera eases after the shot.
   */
  readonly blend?: number;
  /** A player's panels fade, and leave it the whole screen. */
  readonly isFullScreen?: boolean;
}

/** A light that an animation carries. */
export interface MovingLight {
  readonly at: Point;
  readonly colour: number;
  /** At 1 it about doubles the light on a tile one square away. */
  readonly strength: number;
  /** The distance at which it has died away. */
  readonly reach: number;
}

/** What stays sharp, and how soft the rest is, from 0 to 1. */
export interface Focus {
  readonly at: Point;
  /** How far the sharpness reaches before and behind it. */
  readonly depth: number;
  readonly blur: number;
}

/** The chandelier dims to a pool round the action, so that the lights of a blow or a power stand out. */
export interface Dusk {
  readonly at: Point;
  readonly radius: number;
  /** The share of its light that is lost outside the pool. */
  readonly depth: number;
}

/** A sound at its time. All of it comes from public facts. */
export interface Cue {
  readonly time: number;
  readonly sound: Sound;
  /** Where it happens, for panning. `null` is all around. */
  readonly at: Point | null;
  /** Whose tile makes it: Good's are ivory and Evil's iron. */
  readonly side: Side | null;
  /** Any whole number. Equal variants sound alike. */
  readonly variant: number;
  /** From 0 to 1, for a rebound or a lesser blow. */
  readonly strength?: number;
  /** How long a drone or a hush lasts. */
  readonly seconds?: number;
}

/** All that is drawn at one instant. */
export interface Picture {
  actors: Actor[];
  sprites: Sprite[];
  ribbons: Ribbon[];
  vapours: Vapour[];
  miniatures: Miniature[];
  /** The Ring while it is on its way somewhere. */
  looseRing: RingPlace | null;
  /** The square where the Ring lies. */
  fallenRing: Square | null;
  /** The strongest few are drawn. */
  lights: MovingLight[];
  focus: Focus | null;
  dusk: Dusk | null;
  /** From 0 to 1: how much colour the world has lost. */
  drain: number;
  eruption: number;
  mordor: Mordor;
  shake: number;
  shot: Shot | null;
}

export const stillPicture = (actors: readonly Actor[], fallenRing: Square | null = null): Picture => ({
  actors: actors.map((actor) => ({ ...actor })),
  sprites: [],
  ribbons: [],
  vapours: [],
  miniatures: [],
  looseRing: null,
  fallenRing,
  lights: [],
  focus: null,
  dusk: null,
  drain: 0,
  eruption: 0,
  mordor: quietMordor(),
  shake: 0,
  shot: null,
});

interface Clip {
  readonly start: number;
  readonly duration: number;
  /** Whether its last state stays once it has ended. */
  readonly lasts: boolean;
  /** The one actor that it changes. */
  readonly actor?: Actor;
  readonly apply: (t: number, picture: Picture) => void;
}

/**
 * An animation as a pure function of time. Every picture is built afresh from the opening actors, so frame rate,
 * speed and skipping cannot change what is shown. Times are seconds at normal speed, and `t` runs from 0 to 1.
 */
export class Timeline {
  readonly cues: Cue[] = [];
  length = 0;
  /** When the tiles have told the outcome, so that words may tell it too. `null` is at once. */
  revealedAt: number | null = null;
  private readonly actors: readonly Actor[];
  private readonly clips: Clip[] = [];

  constructor(actors: readonly Actor[]) {
    this.actors = actors;
  }

  /** Changes an actor, and leaves it changed. Answers with the time at which it ends. */
  change(actor: Actor, start: number, duration: number, apply: (actor: Actor, t: number) => void): number {
    const index = this.actors.indexOf(actor);
    return this.add({
      start,
      duration,
      lasts: true,
      actor,
      apply: (t, { actors }) => apply(actors[index], t),
    });
  }

  /** From `time` on, the Ring lies on this square, or on none. */
  layRing(time: number, square: Square | null): void {
    this.add({ start: time, duration: 0, lasts: true, apply: (_, picture) => (picture.fallenRing = square) });
  }

  /** Adds to an actor's pose for a while. Overlays come after all changes, and so stack on them. */
  overlay(
    actor: Actor,
    start: number,
    duration: number,
    apply: (actor: Actor, t: number, picture: Picture) => void,
  ): number {
    const index = this.actors.indexOf(actor);
    return this.show(start, duration, (t, picture) => apply(picture.actors[index], t, picture));
  }

  show(start: number, duration: number, apply: (t: number, picture: Picture) => void): number {
    return this.add({ start, duration, lasts: false, apply });
  }

  sound(time: number, sound: Sound, source: Partial<Omit<Cue, 'time' | 'sound'>> = {}): void {
    const { at = null, side = null } = source;
    const variant = source.variant ?? this.cues.length + Math.round(at ? Math.abs(7 * at[0] + 3 * at[2]) : 0);
    if (
      !this.cues.some((cue) => cue.sound === sound && cue.side === side && Math.abs(cue.time - time) < 0.05)
    )
      this.cues.push({ ...source, time, sound, at, side, variant });
  }

  /** An actor as the changes written so far leave it at a time, without overlays. */
  changedAt(time: number, actor: Actor): Actor {
    const picture = stillPicture(this.actors);
    this.applyChanges(time, picture, actor);
    return picture.actors[this.actors.indexOf(actor)];
  }

  pictureAt(time: number): Picture {
    const picture = stillPicture(this.actors);
    this.applyChanges(time, picture);
    for (const { start, duration, lasts, apply } of this.clips)
      if (!lasts && time >= start && time < start + duration) apply((time - start) / duration, picture);
    return picture;
  }

  private applyChanges(time: number, picture: Picture, only?: Actor): void {
    for (const { start, duration, lasts, actor, apply } of this.clips)
      if (lasts && time >= start && (!only || actor === only))
        apply(time >= start + duration ? 1 : (time - start) / duration, picture);
  }

  private add(clip: Clip): number {
    this.clips.push(clip);
    this.length = Math.max(this.length, clip.start + clip.duration);
    return clip.start + clip.duration;
  }
}
