import type { BufferGeometry } from 'three';
import { mergeGeometries } from 'three/examples/jsm/utils/BufferGeometryUtils.js';
import { BOARD_HALF, FRAME_HALF, FRAME_HEIGHT, TABLE_Y } from '../../src/scene/scenery/landmarks.ts';
import { cragHeight, paintedMap } from './map.ts';
import { ease, length, lookUp, mix, rgb, scaled } from './maths.ts';
import { uvIn, type Area, type Ground, type Surface } from './relief.ts';
import { moulding, terrain } from './shapes.ts';
import { bead, GOLD, plait, timber } from './wood.ts';

const RIM = FRAME_HALF - BOARD_HALF;
const WALL = 0.45;
const HALF = FRAME_HALF + WALL;

/** The map, the frame's top, and its outer walls folded out flat. */
export const BOARD_AREA: Area = { left: -HALF, top: -HALF, width: 2 * HALF, depth: 2 * HALF };

const PROFILE = [
  [0, 0],
  [0.04, FRAME_HEIGHT],
  [RIM - 0.05, FRAME_HEIGHT],
  [RIM, 0.04],
] as const;

/** A gilded rosette on each corner. */
function rosette(dx: number, dz: number): number {
  const radius = length(dx, dz);
  const petal = 0.13 + 0.09 * Math.abs(Math.cos(4 * Math.atan2(dz, dx)));
  return Math.max(
    bead(radius - 0.27, 0.026),
    bead(radius, 0.06) * 1.6,
    radius > 0.06 ? bead(radius - petal / 2, petal / 2) : 0,
  );
}

function frame(x: number, z: number): Ground {
  const onEnd = Math.abs(z) > Math.abs(x);
  const [along, out] = onEnd ? [x, Math.abs(z) - BOARD_HALF] : [z, Math.abs(x) - BOARD_HALF];
  let colour = timber(along + (onEnd ? 0 : 40), out * 2.2 + Math.sign(onEnd ? z : x) * 7, 0x24120a, 0x5b331b);
  let height = lookUp(PROFILE, out);
  let gilt = Math.max(
    bead(out - 0.035, 0.03),
    bead(out - RIM + 0.045, 0.028) * (0.75 + 0.25 * Math.sin((along + out) * 70)),
  );

  if (out > RIM) {
    const across = (out - RIM - 0.22) / 0.15;
    const carved = plait(along * 6.2, across);
    height += 0.02 * carved - 0.015 * ease(1.15, 1.05, Math.abs(across));
    colour = mix(scaled(colour, Math.abs(across) < 1.1 ? 0.45 : 0.8), rgb(0x7d5526), ease(0, 0.3, carved));
    return {
      height,
      colour: scaled(colour, 1 - 0.4 * ease(RIM + 0.25, RIM + WALL, out)),
      gloss: 0.34 + 0.25 * ease(0, 0.3, carved),
    };
  }
  if (Math.abs(along) > BOARD_HALF + 0.04) {
    gilt = Math.max(gilt, rosette(Math.abs(x) - 5.37, Math.abs(z) - 5.37));
    colour = scaled(colour, 0.7);
  } else if (Math.abs(along) < BOARD_HALF - 0.02 && Math.abs(out - 0.5) < 0.17) {
    // A sunken panel: plaited on the sides, and enamelled on the ends, where the powers are written.
    height -= 0.018;
    const enamel = mix(rgb(z > 0 ? 0x12283a : 0x2e0c09), colour, 0.18);
    colour = onEnd ? enamel : scaled(colour, 0.5);
    gilt = onEnd ? 0 : plait(along * 6.2, (out - 0.5) / 0.16);
  } else if (out > 0.3) gilt = Math.max(gilt, bead(out - 0.32, 0.012) * 0.5);

  const gold = ease(0, 0.3, gilt);
  return {
    height: height + 0.022 * gilt,
    colour: mix(colour, scaled(GOLD, out > 0.1 && out < 0.67 ? 0.85 : 0.95), gold),
    gloss: 0.34 + 0.42 * gold,
  };
}

export function boardSurface(): Surface {
  const map = paintedMap();
  return (x, z) => (Math.max(Math.abs(x), Math.abs(z)) < BOARD_HALF ? map(x, z) : frame(x, z));
}

export function boardShape(cragTriangles: number): BufferGeometry {
  const zones = { left: -3, top: -1, width: 6, depth: 2 };
  return mergeGeometries([
    terrain(zones, (x, z) => uvIn(BOARD_AREA, x, z), cragHeight, -0.004, 0.02, cragTriangles),
    moulding(BOARD_HALF, BOARD_HALF, [...PROFILE, [RIM, TABLE_Y, RIM + WALL - 0.01]], BOARD_AREA),
  ]);
}
