import { centreOf, signOf } from '../layout.ts';
import { distance, plus, raised } from '../motion/curves.ts';
import type { Picture } from '../motion/timeline.ts';
import { spotOf, type Stance } from '../tiles/pose.ts';
import { ringPlace } from '../tiles/ring-place.ts';
import { COLOURS, GROUND, type Sprite } from './sprite.ts';

/** The light about the Ring, wherever it is seen. It glints by `seconds`, and at 0 the glint is at its height. */
export function ringLight(picture: Picture, stance: Stance, seconds: number): Sprite[] {
  const place = ringPlace(picture, stance);
  // Held up in an ending, the Ring needs no halo to be found.
  if (!place || picture.mordor.vigil) return [];
  const { at, scale } = place;
  const { actors, looseRing, fallenRing } = picture;
  const behind = 0.12 * scale;
  const glint = 0.55 + 0.45 * Math.cos(seconds * 1.1) ** 8;
  const nearness = picture.shot?.angles ? (picture.shot.blend ?? 1) : 0;
  // From afar gold is lost against ivory, so at rest it is edged with dark fire.
  const sprites: Sprite[] = [
    looseRing
      ? { shape: 'glow', at, size: 1.15 * scale, colour: 0xff8a1e, alpha: 0.7, light: 0.4, behind }
      : {
          shape: 'corona',
          at,
          size: 0.58 * scale,
          colour: COLOURS.painted,
          behind,
          angle: 0.15 * seconds,
          alpha: at[1] > 0.15 ? 1 - nearness : 0,
        },
    {
      shape: 'spark',
      at: plus(at, [0.12 * signOf(stance.seat), 0.08, -0.06 * signOf(stance.seat)], scale),
      size: 0.3 * glint * Math.sqrt(scale),
      colour: 0xfff6d8,
      light: 0.7,
      angle: 0.3,
      behind: -0.2 * scale,
    },
  ];
  if (fallenRing === null) return sprites;

  const ground = centreOf(fallenRing, GROUND);
  const ahead = plus(ground, [0, 0, signOf(stance.seat)]);
  const isStanding = stance.posture === 'standing';
  const isHidden = isStanding && actors.some((actor) => distance(spotOf(actor), ahead) < 0.5);
  const likeness = { at: [at[0], 0.8, at[2]], alpha: Number(isHidden) } as const;
  return [
    { shape: 'scorch', at: ground, size: 1.3, colour: COLOURS.painted, level: true },
    {
      shape: 'circlet',
      at: ground,
      size: 1.1,
      colour: 0xff9428,
      light: 0.2,
      level: true,
      angle: 0.1 * seconds,
    },
    {
      shape: 'glow',
      at: raised(ground, 0.75),
      size: 1,
      length: 2.6,
      colour: 0xff8a1e,
      alpha: isStanding ? 0.8 : 0,
      light: 0.5,
      behind: 0.3,
    },
    ...sprites,
    // Like the sign of a move, its likeness rises above a tile that stands in the way.
    { shape: 'corona', size: 0.7, colour: COLOURS.painted, ...likeness },
    { shape: 'hoop', size: 0.44, colour: COLOURS.gold, ...likeness },
  ];
}
