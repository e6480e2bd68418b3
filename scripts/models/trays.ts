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
import { ease, fractal, lookUp, mix, noise, rgb, scaled } from './maths.ts';
import { stencil, type Area, type Surface } from './relief.ts';
import { moulding } from './shapes.ts';
import { bead, GOLD, timber } from './wood.ts';

const APART = 1.65;
const TOP = TRAY_HEIGHT + 0.14;
const PROFILE = [
  [0, TRAY_HEIGHT],
  [0.025, TOP],
  [TRAY_RIM + 0.02, TOP],
  [TRAY_RIM + 0.04, TOP - 0.03],
] as const;

/** Both trays, side by side. */
export const TRAYS_AREA: Area = { left: -2 * APART, top: -4.5, width: 4 * APART, depth: 9 };

export function traysSurface(): Surface {
  const crests = stencil(TRAYS_AREA, 200, 0.005, (context) => {
    for (const side of SIDES) {
      context.save();
      context.translate(Math.sign(TRAY_X[side]) * APART - 0.75, -0.75);
      context.scale(1.5 / EMBLEM_BOX, 1.5 / EMBLEM_BOX);
      context.fill(new Path2D(crestPath(side)));
      context.restore();
    }
  });
  return (x, z) => {
    const [outX, outZ] = [Math.abs(Math.abs(x) - APART) - TRAY_HALF_WIDTH, Math.abs(z) - TRAY_HALF_LENGTH];
    const out = Math.max(outX, outZ);
    const height = lookUp(PROFILE, out);
    if (out > 0) {
      const gilt = bead(out - 0.07, 0.018);
      const wood = timber(outX > outZ ? z : x, out * 2.2 + x / 9, 0x2a150b, 0x64391e);
      const colour = mix(scaled(wood, 1 - 0.55 * ease(0.13, 0.24, out)), GOLD, ease(0, 0.4, gilt) * 0.8);
      return { height: height + 0.012 * gilt, colour, gloss: 0.34 + 0.4 * ease(0, 0.4, gilt) };
    }
    const nap = 0.92 + 0.1 * fractal(x * 1.3, z * 1.3) + 0.035 * noise(x * 45, z * 45);
    const felt = scaled(
      rgb(x < 0 === TRAY_X.good < 0 ? 0x19324a : 0x481512),
      nap * (0.55 + 0.45 * ease(0.1, -0.6, out)),
    );
    const spine = ease(0.03, 0.015, Math.abs(Math.abs(x) - APART) + Math.abs(Math.abs(z) - 1.9) * 0.024);
    const thread = Math.max(crests(x, z), bead(out + 0.16, 0.012), spine * 0.7);
    return { height: height + 0.004 * thread, colour: mix(felt, GOLD, thread * 0.5), gloss: 0.4 * thread };
  };
}

export const traysShape = (): BufferGeometry =>
  mergeGeometries(
    SIDES.map((side) =>
      moulding(
        TRAY_HALF_WIDTH,
        TRAY_HALF_LENGTH,
        [...PROFILE, [TRAY_RIM + 0.04, TABLE_Y, 0.28]],
        TRAYS_AREA,
        Math.sign(TRAY_X[side]) * APART,
      ).translate(TRAY_X[side], 0, 0),
    ),
  );
