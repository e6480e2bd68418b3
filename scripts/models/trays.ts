import { Path2D } from '@napi-rs/canvas';
import type { BufferGeometry } from 'three';
import { mergeGeometries } from 'three/examples/jsm/utils/BufferGeometryUtils.js';
import { SIDES } from '../../src/engine/index.ts';
import { crestPath, EMBLEM_BOX } from '../../src/scene/art/emblems.ts';
import {
  TABLE_Y,
  TRAY_HALF_LENGTH,
  TRAY_HALF_WIDTH,
  TRAY_HEIGHT,
  TRAY_RIM,
  TRAY_X,
} from '../../src/scene/scenery/landmarks.ts';
import { ease, fractal, hash, length, lerp, lookUp, mix, noise, rgb, scaled } from './maths.ts';
import { stencil, type Area, type Ground, type Surface } from './relief.ts';
import { moulding } from './shapes.ts';
import { bead, GOLD, plait, timber } from './wood.ts';

const APART = 1.9;
const TOP = TRAY_HEIGHT + 0.2;
const PROFILE = [
  [0, TRAY_HEIGHT],
  [0.075, TOP],
  [TRAY_RIM - 0.02, TOP],
  [TRAY_RIM + 0.02, TOP - 0.05],
] as const;
/** The width of the embroidered border, and the radius of the medallion. */
const [BORDER, MEDALLION] = [0.36, 0.84];
/** Between two buttons of the velvet, across the tray and along it. */
const TUFT = { x: (2 * (TRAY_HALF_WIDTH - BORDER)) / 3, z: (2 * (TRAY_HALF_LENGTH - BORDER)) / 8 };

/** Both trays, side by side. */
export const TRAYS_AREA: Area = { left: -2 * APART, top: -4.75, width: 4 * APART, depth: 9.5 };

/** Walnut with a gilt rope, and a brass cap on each corner. */
function rim(x: number, outX: number, outZ: number, z: number): Ground {
  const [out, along] = outX > outZ ? [outX, z] : [outZ, x];
  const height = lookUp(PROFILE, out);
  const fromCorner = -Math.min(outX, outZ) + 0.9 * Math.abs(out - 0.145);
  if (fromCorner < 0.3) {
    const nail = Math.max(
      ...[-0.13, 0.16].map((at) => bead(length(out - 0.13, Math.min(outX, outZ) + at), 0.045)),
    );
    const colour = scaled(GOLD, 0.58 + 0.35 * nail);
    return { height: height + 0.015 * ease(0.3, 0.27, fromCorner) + 0.03 * nail, colour, gloss: 0.56 };
  }
  const rope = bead(out - 0.145, 0.04) * (0.55 + 0.45 * Math.abs(Math.sin((along + out * 1.3) * 24)));
  const wood = timber(along, out * 2.2 + x / 9, 0x2a150b, 0x6e4022);
  const gilt = ease(0.1, 0.55, rope);
  return {
    height: height + 0.025 * rope,
    colour: mix(scaled(wood, 1 - 0.55 * ease(TRAY_RIM, TRAY_RIM + 0.2, out)), GOLD, 0.8 * gilt),
    gloss: 0.36 + 0.38 * gilt,
  };
}

/** Buttoned velvet: how plump it is at a point, from 0 to 1, and the height of the button there. */
function tufted(x: number, z: number): [plump: number, button: number] {
  const [a, b] = [x / TUFT.x + z / TUFT.z + 0.5, x / TUFT.x - z / TUFT.z + 0.5];
  const [offA, offB] = [a - Math.round(a), b - Math.round(b)];
  const [dx, dz] = [((offA + offB) / 2) * TUFT.x, ((offA - offB) / 2) * TUFT.z];
  const near = length(dx, dz);
  const pleats =
    0.1 * Math.sin(Math.atan2(dx, dz) * 9 + 5 * hash(Math.round(a), Math.round(b))) * ease(0.24, 0.05, near);
  const swell = (Math.abs(Math.sin(a * Math.PI) * Math.sin(b * Math.PI)) + 0.01) ** 0.45;
  return [0.6 * swell + 0.4 * ease(0, 0.3, near) + pleats, bead(near, 0.042)];
}

export function traysSurface(): Surface {
  const crests = stencil(TRAYS_AREA, 200, 0.006, (context) => {
    for (const side of SIDES) {
      context.save();
      context.translate(Math.sign(TRAY_X[side]) * APART - 0.66, -0.66);
      context.scale(1.32 / EMBLEM_BOX, 1.32 / EMBLEM_BOX);
      context.fill(new Path2D(crestPath(side)));
      context.restore();
    }
  });
  return (x, z) => {
    const across = Math.abs(x) - APART;
    const [outX, outZ] = [Math.abs(across) - TRAY_HALF_WIDTH, Math.abs(z) - TRAY_HALF_LENGTH];
    const inside = -Math.max(outX, outZ);
    if (inside < 0) return rim(x, outX, outZ, z);

    const radius = length(across, z);
    const padded = ease(0, 0.14, Math.min(inside - BORDER, radius - MEDALLION));
    const [plump, button] = tufted(across, z);
    const cord = Math.max(
      ...[inside - BORDER, radius - MEDALLION].map((off) => bead(off, 0.024)),
      0.7 * bead(radius - MEDALLION + 0.08, 0.012),
    );
    const braid = inside < BORDER ? plait((outX > outZ ? z : across) * 8, (inside - 0.2) / 0.1) : 0;
    const stitches = 0.85 + 0.15 * Math.sin((x + z) * 130);
    const thread = Math.max(crests(x, z) * stitches, 0.5 * braid, cord, button * ease(0.6, 1, padded));
    const crushed = 1 + 0.13 * fractal(x * 2.2, z * 2.2) + 0.05 * noise(x * 45, z * 45);
    const pile = lerp(0.66, 0.4 + 0.78 * plump, padded) * crushed * (0.5 + 0.5 * ease(-0.05, 0.2, inside));
    const velvet = scaled(rgb(x < 0 === TRAY_X.good < 0 ? 0x162c4a : 0x461113), pile);
    return {
      height: TRAY_HEIGHT + 0.07 * plump * padded + 0.014 * thread,
      colour: mix(velvet, scaled(GOLD, 0.68), ease(0.1, 0.8, thread)),
      gloss: 0.55 * thread,
    };
  };
}

export const traysShape = (): BufferGeometry =>
  mergeGeometries(
    SIDES.map((side) =>
      moulding(
        TRAY_HALF_WIDTH,
        TRAY_HALF_LENGTH,
        [...PROFILE, [TRAY_RIM + 0.02, TABLE_Y, TRAY_RIM + 0.28]],
        TRAYS_AREA,
        Math.sign(TRAY_X[side]) * APART,
      ).translate(TRAY_X[side], 0, 0),
    ),
  );
