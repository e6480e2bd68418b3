import type { SKRSContext2D } from '@napi-rs/canvas';
import type { BufferGeometry } from 'three';
import {
  CANDLES,
  DISHES,
  FRAME_HALF,
  TABLE_HALF,
  TABLE_Y,
  TRAY_HALF_LENGTH,
  TRAY_HALF_WIDTH,
  TRAY_RIM,
  TRAY_X,
} from '../../src/scene/scenery/landmarks.ts';
import { steps } from './loft.ts';
import { clamp, ease, fractal, hash, length, lerp, mix, noise, rgb, scaled } from './maths.ts';
import { STILL_LIFE } from './props.ts';
import { stencil, uvIn, type Area, type Surface } from './relief.ts';
import { geometryFrom, smoothed } from './shapes.ts';
import { bead, plait, timber } from './wood.ts';

const PLANK = 2.7;
/** The width of the band that is mitred around the planks. */
const BAND = 0.95;

export const TABLE_AREA: Area = {
  left: -TABLE_HALF.x,
  top: -TABLE_HALF.z,
  width: 2 * TABLE_HALF.x,
  depth: 2 * TABLE_HALF.z,
};

/** How far a point is from the table's edge, and how far along that edge. */
function fromEdge(x: number, z: number): [inside: number, along: number] {
  const { corner } = TABLE_HALF;
  const [dx, dz] = [Math.abs(x) - TABLE_HALF.x + corner, Math.abs(z) - TABLE_HALF.z + corner];
  const turn = dx > 0 || dz > 0 ? Math.atan2(Math.max(dz, 0), Math.max(dx, 0)) : 0;
  return [
    corner - length(Math.max(dx, 0), Math.max(dz, 0)),
    Math.min(dz, 0) + turn * corner - Math.min(dx, 0),
  ];
}

function footprints(context: SKRSContext2D): void {
  context.fillRect(-FRAME_HALF, -FRAME_HALF, 2 * FRAME_HALF, 2 * FRAME_HALF);
  for (const x of Object.values(TRAY_X))
    context.fillRect(
      x - TRAY_HALF_WIDTH - TRAY_RIM,
      -TRAY_HALF_LENGTH - TRAY_RIM,
      2 * (TRAY_HALF_WIDTH + TRAY_RIM),
      2 * (TRAY_HALF_LENGTH + TRAY_RIM),
    );
  for (const { x, z, radius } of [
    ...CANDLES.filter(({ stick }) => stick > 0).map((candle) => ({ ...candle, radius: 0.5 })),
    ...DISHES,
    ...STILL_LIFE.goblets,
    STILL_LIFE.ink,
  ]) {
    context.beginPath();
    context.arc(x, z, radius, 0, 2 * Math.PI);
    context.fill();
  }
  for (const { x, z, turn, width, depth } of STILL_LIFE.books) {
    context.save();
    context.translate(x, z);
    context.rotate(-turn);
    context.fillRect(-width / 2, -depth / 2, width, depth);
    context.restore();
  }
}

/** Old waxed oak: planks within a carved band, with nails, knots, dents and the rings that cups have left. */
export function tableSurface(): Surface {
  const [contact, soft] = [
    stencil(TABLE_AREA, 30, 0.07, footprints),
    stencil(TABLE_AREA, 12, 0.35, footprints),
  ];
  const scars = stencil(TABLE_AREA, 70, 0.006, (context) => {
    for (let scar = 0; scar < 420; scar++) {
      const [x, z, angle, reach] = [
        (hash(scar, 1) - 0.5) * 22,
        (hash(scar, 2) - 0.5) * 25,
        hash(scar, 3) * 7,
        hash(scar, 4) ** 3 * 1.3 + 0.03,
      ];
      context.lineWidth = 0.008 + 0.02 * hash(scar, 5) ** 4;
      context.globalAlpha = 0.3 + 0.7 * hash(scar, 6);
      context.beginPath();
      context.moveTo(x, z);
      context.lineTo(x + reach * Math.cos(angle), z + reach * Math.sin(angle));
      context.stroke();
    }
  });
  return (x, z) => {
    const [inside, along] = fromEdge(x, z);
    const plank = Math.floor(x / PLANK + 0.35);
    const joint = Math.abs(x / PLANK + 0.35 - Math.round(x / PLANK + 0.35)) * PLANK;
    const seam = Math.min(inside < BAND ? 1 : joint + 0.005 * noise(z * 1.5, plank), Math.abs(inside - BAND));
    const knot = Math.exp(
      -(
        length(
          (x - (plank - 0.1 + 0.5 * hash(plank, 2)) * PLANK) * 2.4,
          ((z + 40 + plank * 4.7) % 13) - 6.5,
        ) ** 2
      ) * 1.6,
    );
    const [run, across] =
      inside < BAND ? [along, inside + 50] : [z + plank * 31, x * 0.8 + plank * 5 + 0.3 * knot];
    let wood = timber(run, across, 0x24150c, 0x684630);
    wood = mix(
      wood,
      rgb(0x1c0f08),
      clamp(knot ** 6 * 0.8 + 0.3 * ease(0.55, 0.9, noise(run * 2.5, across * 46))),
    );
    const sunk = ease(0.29, 0.26, Math.abs(inside - 0.56));
    const carved = sunk > 0 ? plait(along * 3.4, (inside - 0.56) / 0.25) : 0;
    const nail = bead(length(inside - BAND - 0.22, ((along + 40) % 1.1) - 0.55), 0.075);
    wood = mix(scaled(wood, lerp(1, 0.4 + 1.1 * carved, sunk)), rgb(0x9a7a44), ease(0, 0.5, nail));
    const ring =
      ease(0.05, 0, Math.abs(length(x - 9.6, z + 1.2) - 0.55)) * ease(-0.4, 0.5, noise(x * 2, z * 2));
    const wear = 0.92 + 0.14 * fractal(x * 0.35, z * 0.35, 3) + 0.22 * scars(x, z) - 0.25 * ring;
    const shade = (1 - 0.8 * contact(x, z)) * (1 - 0.5 * soft(x, z)) * (1 - 0.8 * ease(0.03, 0.008, seam));
    return {
      height: -0.02 * ease(0.06, 0, seam) - 0.002 * scars(x, z) + 0.04 * (sunk * (carved - 1) + nail),
      colour: scaled(wood, (inside < BAND ? 0.8 : 0.85 + 0.25 * hash(plank, 5)) * wear * shade),
    };
  };
}

/** Rings from the board's frame out to the rounded edge and down the apron. Nothing lies under the board or the trays. */
export function tableShape(fine: boolean): BufferGeometry {
  const [board, trayX, trayZ] = [FRAME_HALF - 0.1, TRAY_X.evil + TRAY_HALF_WIDTH, TRAY_HALF_LENGTH];
  const corners = [Math.atan2(trayX, trayZ), Math.atan2(board, trayZ)].flatMap((angle) => [
    angle,
    Math.PI - angle,
    Math.PI + angle,
    2 * Math.PI - angle,
  ]);
  const spokes = [
    ...steps(fine ? 96 : 40)
      .slice(1)
      .map((share) => share * 2 * Math.PI),
    ...corners,
  ].toSorted((a, b) => a - b);
  const edge = [
    [0.22, 0],
    [0.08, -0.04],
    [0, -0.18],
    [0, -0.62],
    [0.15, -0.8],
    [0.7, -0.85],
    [0.7, -2.4],
  ];
  const [positions, uvs, indices]: number[][] = [[], [], []];
  for (let spoke = 0; spoke < spokes.length; spoke++) {
    const [sin, cos] = [Math.sin(spokes[spoke]), Math.cos(spokes[spoke])];
    const start = Math.max(
      board / Math.max(Math.abs(sin), Math.abs(cos)),
      Math.min(trayX / Math.abs(sin), trayZ / Math.abs(cos)),
    );
    let end = start;
    while (fromEdge(sin * end, cos * end)[0] > 0) end += 0.01;
    const rings = [
      ...(fine ? [0, 0.5, 0.92] : [0, 0.35, 0.7]).map((share) => [start + (end - start) * share, 0]),
      ...edge
        .filter((_, step) => fine || [0, 2, 4].includes(step))
        .map(([inset, drop]) => [end - inset, drop]),
    ];
    rings.forEach(([radius, drop], ring) => {
      positions.push(sin * radius, TABLE_Y + drop, cos * radius);
      const painted = drop < -0.1 ? end - 0.1 + drop * 0.33 : radius;
      uvs.push(...uvIn(TABLE_AREA, sin * painted, cos * painted));
      const [here, next] = [spoke, (spoke + 1) % spokes.length].map((each) => each * rings.length + ring);
      if (ring > 0) indices.push(here - 1, here, next, here - 1, next, next - 1);
    });
  }
  return smoothed(geometryFrom(positions, indices, uvs));
}
