import type { Point } from '../scenery/landmarks.ts';
import type { SoundName } from '../sound/sounds.ts';
import type { Sprite } from '../sprites/sprite.ts';
import type { Actor, RingPlace } from '../tiles/actor.ts';

/** Where an animation would like the camera. */
export interface Shot {
  readonly target: Point;
  /** The width of table to keep in sight. */
  readonly span: number;
  /** Radians. A shot with angles of its own takes any camera; one without only guides the directed one. */
  readonly angles?: { readonly azimuth: number; readonly elevation: number };
}

/** All that is drawn at one instant. */
export interface Picture {
  actors: Actor[];
  sprites: Sprite[];
  /** The Ring while nobody bears it. */
  looseRing: RingPlace | null;
  eruption: number;
  shake: number;
  shot: Shot | null;
}

export const stillPicture = (actors: readonly Actor[]): Picture => ({
  actors: actors.map((actor) => ({ ...actor })),
  sprites: [],
  looseRing: null,
  eruption: 0,
  shake: 0,
  shot: null,
});

interface Clip {
  readonly start: number;
  readonly duration: number;
  /** Whether its last state stays once it has ended. */
  readonly lasts: boolean;
  readonly apply: (t: number, picture: Picture) => void;
}

/**
 * An animation as a pure function of time. Every picture is built afresh from the opening cast, so frame rate,
 * speed and skipping cannot change what is shown. Times are seconds at normal speed, and `t` runs from 0 to 1.
 */
export class Timeline {
  readonly cues: { readonly time: number; readonly sound: SoundName }[] = [];
  length = 0;
  private readonly cast: readonly Actor[];
  private readonly clips: Clip[] = [];

  constructor(cast: readonly Actor[]) {
    this.cast = cast;
  }

  /** Changes an actor, and leaves it changed. Answers with the time at which it ends. */
  change(actor: Actor, start: number, duration: number, apply: (actor: Actor, t: number) => void): number {
    const index = this.cast.indexOf(actor);
    return this.add({ start, duration, lasts: true, apply: (t, { actors }) => apply(actors[index], t) });
  }

  /** Adds to an actor's pose for a while. Flourishes come after all changes, and so stack on them. */
  flourish(
    actor: Actor,
    start: number,
    duration: number,
    apply: (actor: Actor, t: number, picture: Picture) => void,
  ): number {
    const index = this.cast.indexOf(actor);
    return this.show(start, duration, (t, picture) => apply(picture.actors[index], t, picture));
  }

  show(start: number, duration: number, apply: (t: number, picture: Picture) => void): number {
    return this.add({ start, duration, lasts: false, apply });
  }

  sound(time: number, sound: SoundName): void {
    if (!this.cues.some((cue) => cue.sound === sound && Math.abs(cue.time - time) < 0.05))
      this.cues.push({ time, sound });
  }

  pictureAt(time: number): Picture {
    const picture = stillPicture(this.cast);
    for (const { start, duration, lasts, apply } of this.clips)
      if (lasts && time >= start) apply(time >= start + duration ? 1 : (time - start) / duration, picture);
    for (const { start, duration, lasts, apply } of this.clips)
      if (!lasts && time >= start && time < start + duration) apply((time - start) / duration, picture);
    return picture;
  }

  private add(clip: Clip): number {
    this.clips.push(clip);
    this.length = Math.max(this.length, clip.start + clip.duration);
    return clip.start + clip.duration;
  }
}
