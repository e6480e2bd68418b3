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
  const sprites: Sprite[] = [
    { shape: 'glow', at, size: 1.15 * scale, colour: 0xffa428, alpha: 0.9, light: 0.45, behind },
    // Gold is lost against ivory without a shadow to edge it.
    { shape: 'wave', at, size: 0.4 * scale, colour: 0x3a1400, alpha: looseRing ? 0 : 0.8, behind },
    {
      shape: 'spark',
      at: plus(at, [0.12 * signOf(stance.seat), 0.08, -0.06 * signOf(stance.seat)], scale),
      size: 0.42 * glint * scale,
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
  return [
    { shape: 'glow', at: ground, size: 1.3, colour: 0x1c0a00, alpha: 0.9, level: true },
    { shape: 'circlet', at: ground, size: 1.12, colour: 0xffa030, light: 0.25, level: true },
    {
      shape: 'glow',
      at: raised(ground, 0.75),
      size: 1,
      length: 2.6,
      colour: COLOURS.gold,
      alpha: isStanding ? 0.6 : 0,
      light: 0.7,
      behind: 0.3,
    },
    ...sprites,
    // Like the sign of a move, its likeness rises above a tile that stands in the way.
    { shape: 'hoop', at: [at[0], 0.8, at[2]], size: 0.46, colour: COLOURS.gold, alpha: Number(isHidden) },
  ];
}
