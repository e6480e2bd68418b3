import { MathUtils } from 'three';
import { ImprovedNoise } from 'three/addons/math/ImprovedNoise.js';
import { canvasOf } from '../render/canvas.ts';
import type { Painter } from './pen.ts';

const { smoothstep, clamp } = MathUtils;
const perlin = new ImprovedNoise();

/** Billows, from about −0.5 to 0.5. */
const billows = (x: number, y: number, seed: number): number =>
  [1, 2.1, 4.3, 8.7].reduce(
    (sum, scale) => sum + perlin.noise(x * scale, y * scale, seed + scale) / scale,
    0,
  ) * 0.7;

/** Red, green, blue and opacity, from 0 to 1. */
type Shade = (x: number, y: number) => readonly number[];

const shaded =
  (size: number, shade: Shade): Painter =>
  (pen) => {
    const scrap = canvasOf(size, size);
    const image = scrap.createImageData(size, size);
    for (let at = 0; at < size * size; at++) {
      const [x, y] = [(2 * (at % size)) / (size - 1) - 1, (2 * Math.floor(at / size)) / (size - 1) - 1];
      shade(x, y).forEach((value, channel) => (image.data[4 * at + channel] = 255 * value));
    }
    scrap.putImageData(image, 0, 0);
    pen.drawImage(scrap.canvas, -0.97, -0.97, 1.94, 1.94);
  };

/** Fire, smoke and shock: what has no outline. */
export const VAPOURS = {
  flame: shaded(80, (x, y) => {
    const height = (1 - y) / 2;
    const bent = x + 0.75 * height * billows(1.6 * x, 1.1 * y, 3);
    const body = 1 - Math.hypot(bent / (0.78 - 0.45 * height), (y - 0.35) / (y > 0.35 ? 0.62 : 1.35));
    const heat = clamp(body * (1.25 + 1.7 * billows(3.4 * bent, 1.2 * y, 7)), 0, 1);
    return [1, 0.16 + 0.8 * heat ** 1.3, 0.6 * heat ** 4, smoothstep(heat, 0.06, 0.45)];
  }),
  smoke: shaded(64, (x, y) => {
    const swell = billows(1.8 * x, 1.8 * y, 11);
    const tone = 0.82 + 0.9 * (billows(1.8 * x + 0.12, 1.8 * y + 0.16, 11) - swell);
    const body = 1 - Math.hypot(x, y);
    return [tone, tone, tone, smoothstep(body * (1 + 1.8 * swell), 0.05, 0.85)];
  }),
  /** A keen front, with rays of dust behind it. */
  wave: shaded(144, (x, y) => {
    const out = Math.hypot(x, y);
    if (out < 0.4 || out > 1) return [1, 1, 1, 0];
    const rays = 0.5 + 1.3 * billows((5 * x) / out, (5 * y) / out, 1.5 * out);
    const front = smoothstep(out, 0.86, 0.94) * (0.35 + 0.6 * rays);
    return [
      1,
      1,
      1,
      (0.6 * rays * smoothstep(out, 0.45, 1) ** 2 + front) * (1 - smoothstep(out, 0.94, 0.99)),
    ];
  }),
} satisfies Record<string, Painter>;
