import { Vector3, type BufferGeometry } from 'three';
import { mergeGeometries } from 'three/examples/jsm/utils/BufferGeometryUtils.js';
import { cord, loft, steps, type Coat } from './loft.ts';
import { times } from './masonry.ts';
import { ease, lerp, mix, noise, rgb, scaled } from './maths.ts';

const HEM = 0.42;

/** From −1 in a fold to 1 on a ridge. The folds hang slantwise from the top of the arm. */
function folds(u: number, back: number): number {
  const [x, y] = [Math.sin(u * 2 * Math.PI), Math.cos(u * 2 * Math.PI)];
  const phase = back * 2.6 + y * 3.4 + 1.5 * noise(x * 0.8 + back * 0.35, y * 0.8 + 3);
  return lerp(
    Math.sin(u * 14 * Math.PI + 2 * x) * 0.45 * ease(-1, 0.6, y),
    2 * Math.sqrt(Math.sin(phase) ** 2 + 0.03) - 1.1,
    ease(HEM * 0.6, 1.1, back),
  );
}

/** Round the arm from underneath, and so far back from the hem. The cloth rests on top and hangs below. */
function cloth(u: number, back: number, lift = 0): Vector3 {
  const [x, y] = [Math.sin(u * 2 * Math.PI), -Math.cos(u * 2 * Math.PI)];
  const radius = 0.7 + 0.2 * ease(0, 2.5, back) + 0.09 * folds(u, back) + lift;
  const hang = ease(0.6, -1, y);
  return new Vector3(x * radius, y * radius - 0.04 - 0.16 * hang, -2.1 - back - 0.25 * hang);
}

/** A wide velvet sleeve with an embroidered hem, which darkens into the room. */
export function sleeveShape(): BufferGeometry {
  const rows = [0, 0.14, 0.28, HEM, ...steps(44).map((t) => HEM + 0.02 + 3.4 * t + 7 * t ** 8)];
  const velvet = loft(steps(56), rows, cloth, (u, back) => [
    back <= HEM
      ? rgb(0x2c0e0c)
      : scaled(mix(rgb(0x06100c), rgb(0x1c3426), ease(-1, 0.9, folds(u, back))), ease(7, 1.5, back)),
    [1, 0, 0],
  ]);
  const lining = loft(
    steps(28),
    [0.03, 1],
    (u, back) => cloth(u, Math.min(back, 0.4), -0.03 - 0.3 * back),
    () => [rgb(0x0c0605), [1, 0, 0]],
  );
  const thread: Coat = () => [rgb(0xa88440), [0.55, 0, 0.7]];
  const sewn = (radius: number, back: (u: number) => number): BufferGeometry =>
    cord(
      steps(126).map((u) => cloth(u, back(u), 0.008)),
      radius,
      thread,
    );
  return mergeGeometries([
    velvet,
    lining,
    sewn(0.03, () => 0),
    sewn(0.018, () => HEM),
    ...times(3, (strand) =>
      sewn(0.014, (u) => HEM * (0.5 + 0.3 * Math.sin((u * 14 + strand / 3) * 2 * Math.PI))),
    ),
  ]);
}
