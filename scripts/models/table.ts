import type { SKRSContext2D } from '@napi-rs/canvas';
import type { BufferGeometry } from 'three';
import {
  CANDLES,
  FRAME_HALF,
  TABLE_Y,
  TRAY_HALF_LENGTH,
  TRAY_HALF_WIDTH,
  TRAY_X,
} from '../../src/scene/scenery/landmarks.ts';
import { landHeight } from './lands.ts';
import { ease, hash, length, mix, noise, rgb, scaled } from './maths.ts';
import { stencil, type Area, type Surface } from './relief.ts';
import { moulding } from './shapes.ts';
import { timber } from './wood.ts';

const [HALF_X, HALF_Z] = [19, 16];
const PLANK = 2.9;
/** The colour of the dark room, into which the table fades. */
const ROOM = rgb(0x0b0705);

/** The mountain reddens the table behind it, which is its sky from a low seat. */
const MORDOR_SKY = rgb(0x662008);

export const TABLE_AREA: Area = { left: -HALF_X, top: -HALF_Z, width: 2 * HALF_X, depth: 2 * HALF_Z };

function footprints(context: SKRSContext2D): void {
  context.fillRect(-FRAME_HALF, -FRAME_HALF, 2 * FRAME_HALF, 2 * FRAME_HALF);
  for (const x of Object.values(TRAY_X))
    context.fillRect(
      x - TRAY_HALF_WIDTH - 0.14,
      -TRAY_HALF_LENGTH - 0.14,
      2 * TRAY_HALF_WIDTH + 0.28,
      2 * TRAY_HALF_LENGTH + 0.28,
    );
  for (const { x, z } of CANDLES) {
    context.beginPath();
    context.arc(x, z, 0.52, 0, 2 * Math.PI);
    context.fill();
  }
  for (let x = -7; x < 7; x += 0.1)
    for (let z = -11; z < -FRAME_HALF; z += 0.1)
      if (landHeight(x, z) > TABLE_Y) context.fillRect(x - 0.06, z - 0.06, 0.12, 0.12);
}

export function tableSurface(): Surface {
  const [contact, soft] = [
    stencil(TABLE_AREA, 30, 0.08, footprints),
    stencil(TABLE_AREA, 12, 0.32, footprints),
  ];
  return (x, z) => {
    const plank = Math.floor(z / PLANK + 0.3);
    const seam =
      Math.abs(z / PLANK + 0.3 - Math.round(z / PLANK + 0.3)) * PLANK + 0.006 * noise(x * 1.5, plank);
    const wood = timber(x + plank * 31, z * 0.8 + plank * 5, 0x28140a, 0x6e4426);
    const shade = (1 - 0.75 * contact(x, z)) * (1 - 0.6 * soft(x - 0.22, z + 0.05));
    const fade = ease(1, 0.7, length(x / HALF_X, z / HALF_Z));
    return {
      height: -0.02 * ease(0.06, 0, seam),
      colour: scaled(
        wood,
        (0.82 + 0.2 * hash(plank, 5)) * shade * fade * (1 - 0.7 * ease(0.035, 0.01, seam)),
      ),
      glow: mix(
        ROOM,
        MORDOR_SKY,
        fade * fade * (0.3 + 1.6 * wood[0]) * Math.exp(-((x / 6.5) ** 2) - ((z + 10.6) / 2.6) ** 2),
      ),
    };
  };
}

export const tableShape = (): BufferGeometry => moulding(HALF_X, HALF_Z, [[0, TABLE_Y]], TABLE_AREA);
