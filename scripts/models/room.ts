import { Vector3, type BufferGeometry } from 'three';
import { ROOM, TABLE_HALF } from '../../src/scene/scenery/landmarks.ts';
import { clamp, ease, fractal, hash, length, mix, noise, rgb, scaled, type Colour } from './maths.ts';
import { blurred, type Ground } from './relief.ts';
import { geometryFrom } from './shapes.ts';
import { Sheet } from './sheet.ts';
import { timber } from './wood.ts';

const { halfX, halfZ, floor, top } = ROOM;
const PER_UNIT = 12;
const SIZE = { width: 1500, height: 1220 };

/** The middle of each hearth and window, along the wall behind Mordor or the one behind Gondor. */
const HEARTHS = { north: -22, south: 22 };
const WINDOWS = { north: [9, 22], south: [-9, -22] };
const FIRE = rgb(0xff8636);
const MOON = rgb(0x7fa4e8);

function ashlar(along: number, up: number, width: number, height: number): Ground {
  const row = Math.floor(up / height);
  const shifted = along / width + hash(row, 3) * 7;
  const column = Math.floor(shifted);
  const joint = Math.min(
    Math.min(shifted - column, column + 1 - shifted) * width,
    Math.min(up / height - row, row + 1 - up / height) * height,
  );
  const face = ease(0.02, 0.26, joint + 0.06 * noise(along, up));
  const stone = mix(rgb(0x77716a), rgb(0x958672), hash(column, row));
  return {
    height: face * (0.16 + 0.1 * hash(row, column)) + 0.07 * fractal(along * 0.6, up * 0.6, 3),
    colour: scaled(
      stone,
      (0.45 + 0.55 * face) * (0.85 + 0.3 * hash(column + 9, row) + 0.15 * fractal(along * 0.3, up * 0.3, 3)),
    ),
  };
}

/** How far inside a pointed arch a point is. */
const inArch = (across: number, up: number, half: number, spring: number): number =>
  up < spring ? half - Math.abs(across) : 1.6 * half - length(Math.abs(across) + 0.6 * half, up - spring);

function hearth(across: number, up: number): Ground | null {
  if (Math.abs(up - 9.6) < 0.7 && Math.abs(across) < 8.2)
    return { height: 2, colour: timber(across, up, 0x2a160a, 0x6a4426) };
  if (Math.abs(across) > 7.2 || up > 9) return null;
  const inside = Math.min(5 - Math.abs(across), 7.6 - up - 0.07 * across * across);
  if (inside < 0)
    return {
      ...ashlar(across, up, 2.3, 1.5),
      height: 1.2 + ashlar(across, up, 2.3, 1.5).height - 0.5 * ease(0.6, 0, -inside),
    };
  const tongues = fractal(across * 0.9 + 0.5 * noise(across, up * 0.5), up * 0.28, 3);
  const flame = clamp((1 - (across / 3.7) ** 2) * 0.95 + tongues * 0.55 - (up - 1) / 4.6);
  const log =
    Math.min(Math.abs(up - 1.1 - across * 0.16), Math.abs(up - 1.3 + across * 0.25)) < 0.42 &&
    Math.abs(across) < 3.4;
  const bricks = scaled(
    ashlar(across, up, 1.5, 0.7).colour,
    0.95 * Math.exp(-length(across * 0.7, up - 2) / 3.4),
  );
  const behind: Colour = [bricks[0] * 1.5, bricks[1] * 0.62, bricks[2] * 0.2];
  const glow = mix(mix(behind, rgb(0xf2560e), ease(0, 0.25, flame)), rgb(0xffe296), ease(0.25, 0.85, flame));
  return {
    height: 0,
    colour: [0, 0, 0],
    glow: log ? scaled(rgb(0xc8380a), 0.15 + 0.6 * ease(0.2, 0.8, noise(across * 2, up * 3))) : glow,
  };
}

function casement(across: number, up: number): Ground | null {
  const inside = Math.min(inArch(across, up, 4.2, 12), up - 3);
  if (inside < -1) return null;
  if (inside < 0.5)
    return {
      height: 0.5 - Math.max(inside, 0) * 1.5,
      colour: rgb(0x9a9184),
      glow: scaled(MOON, 0.16 * ease(-0.2, 0.5, inside)),
    };
  const light = inArch(Math.abs(across) - 1.95, up, 1.65, 11.5);
  if (light < 0 && length(across, up - 15) > 1.1) return { height: 0, colour: rgb(0x4a4a50) };
  const [a, b] = [across * 0.9 + up * 0.55, across * 0.9 - up * 0.55];
  const lead = ease(0.04, 0.11, Math.min(Math.abs(a - Math.round(a)), Math.abs(b - Math.round(b))));
  const hills = ease(0, 0.4, up - 5.2 - 1.2 * fractal(across * 0.25, 3, 3));
  const sky = mix(rgb(0x1a2a48), rgb(0x7896cc), hills * (0.75 + 0.3 * fractal(across * 0.2, up * 0.4, 3)));
  return {
    height: 0,
    colour: [0, 0, 0],
    glow: scaled(sky, (0.2 + 0.8 * lead) * (0.8 + 0.3 * hash(Math.floor(a), Math.floor(b)))),
  };
}

function banner(across: number, up: number, cloth: number): Ground | null {
  const inside = Math.min(2.3 - Math.abs(across), up - 3 - Math.abs(across) * 0.7);
  if (inside < 0) return null;
  const stitched =
    Math.abs(inside - 0.4) < 0.13 || Math.abs(Math.abs(across) * 1.5 + Math.abs(up - 8.5) - 1.7) < 0.2;
  return {
    height: 0.6 + 0.16 * Math.sin(across * 3.4 + noise(across, up * 0.2)),
    colour: rgb(stitched ? 0xc8a050 : cloth),
  };
}

function pillar(across: number, up: number): Ground | null {
  const half = up < 1.6 ? 1.7 : 1.25;
  if (Math.abs(across) > half) return null;
  const stone = ashlar(0.5, up, 9, 1.6);
  return { height: 0.4 + stone.height + Math.sqrt(half * half - across * across), colour: stone.colour };
}

function shelves(across: number, up: number): Ground | null {
  if (Math.abs(across) > 6 || up > 15) return null;
  const [shelf, volume] = [Math.floor(up / 3), Math.floor(across * 1.9)];
  if (Math.abs(across) > 5.5 || up % 3 < 0.45)
    return { height: 1.5, colour: timber(across, up, 0x2a160a, 0x5a3820) };
  if (up % 3 > 2 + 0.8 * hash(volume, shelf)) return { height: 0, colour: rgb(0x140c08) };
  const leather = rgb(
    [0x7a2418, 0x39482c, 0x8a6434, 0x2a3c58, 0x5a3018][Math.floor(hash(shelf, volume) * 5)],
  );
  return {
    height: 1 + 0.15 * Math.abs(Math.sin(across * 1.9 * Math.PI)),
    colour: Math.abs((up % 3) - 1.6) < 0.1 ? rgb(0xc8a050) : leather,
  };
}

const first = (
  places: readonly number[],
  along: number,
  part: (across: number) => Ground | null,
): Ground | null => places.map((place) => part(along - place)).find((ground) => ground !== null) ?? null;

function endWall(end: 'north' | 'south', x: number, up: number): Ground {
  const side = end === 'north' ? 1 : -1;
  return (
    hearth(x - HEARTHS[end], up) ??
    first(WINDOWS[end], x, (across) => casement(across, up)) ??
    first([-11.5 * side, 15.5 * side, 29 * side, -33 * side, 2 * side], x, (across) => pillar(across, up)) ??
    banner(x + 5 * side, up, end === 'north' ? 0x7a1812 : 0x24406a) ??
    ashlar(x, up, 3.4, 1.7)
  );
}

const sideWall = (z: number, up: number): Ground =>
  first([-9, 9], z, (across) => pillar(across, up)) ??
  first([-18, 18], z, (across) => shelves(across, up)) ??
  banner(z, up, 0x2c4a2c) ??
  ashlar(z, up, 3.4, 1.7);

function flagstones(x: number, z: number): Ground {
  const stone = ashlar(x, z, 5, 3.6);
  const inside = Math.min(19 - Math.abs(x), 18 - Math.abs(z));
  const woven =
    Math.sin(x * 2.2) * Math.sin(z * 2.2) > 0.35 || Math.abs(inside - 1) < 0.25 || Math.abs(inside - 3) < 0.2;
  const colour = inside > 0 ? rgb(woven ? 0x8a6432 : 0x641c14) : scaled(stone.colour, 0.85);
  // Each window throws its two lights across the floor, and the table throws its shadow.
  const pane = (end: 'north' | 'south', side: number): number => {
    const from = halfZ + side * z;
    return (
      Math.max(
        ...WINDOWS[end].map((place) =>
          ease(1.7, 1.2, Math.abs(Math.abs(x - place + side * from * 0.35) - 1.95)),
        ),
      ) *
      ease(2.5, 4, from) *
      ease(15, 10, from)
    );
  };
  const shade = ease(-3, 5, Math.max(Math.abs(x) - TABLE_HALF.x, Math.abs(z) - TABLE_HALF.z));
  const moon = 0.42 * Math.max(pane('north', 1), pane('south', -1));
  return {
    height: inside > 0 ? 0.3 : stone.height,
    colour: scaled(colour, 0.25 + 0.75 * shade),
    glow: [colour[0] * MOON[0] * moon, colour[1] * MOON[1] * moon, colour[2] * MOON[2] * moon],
  };
}

/** A wall or the floor: its first corner, its two sides, where it lies in the picture, and what it is made of. */
interface Panel {
  readonly origin: Vector3;
  readonly across: Vector3;
  readonly down: Vector3;
  readonly pixel: readonly [number, number];
  groundAt(point: Vector3): Ground;
}

const wall = (
  x: number,
  z: number,
  across: Vector3,
  pixel: Panel['pixel'],
  groundAt: Panel['groundAt'],
): Panel => ({
  origin: new Vector3(x, top, z),
  across,
  down: new Vector3(0, floor - top, 0),
  pixel,
  groundAt,
});

const PANELS: readonly Panel[] = [
  wall(-halfX, -halfZ, new Vector3(2 * halfX, 0, 0), [2, 2], ({ x, y }) => endWall('north', x, y - floor)),
  wall(halfX, halfZ, new Vector3(-2 * halfX, 0, 0), [2, 296], ({ x, y }) => endWall('south', x, y - floor)),
  wall(halfX, -halfZ, new Vector3(0, 0, 2 * halfZ), [872, 2], ({ z, y }) => sideWall(z, y - floor)),
  wall(-halfX, halfZ, new Vector3(0, 0, -2 * halfZ), [872, 296], ({ z, y }) => sideWall(z, y - floor)),
  {
    origin: new Vector3(-halfX, floor, -halfZ),
    across: new Vector3(2 * halfX, 0, 0),
    down: new Vector3(0, 0, 2 * halfZ),
    pixel: [2, 592],
    groundAt: ({ x, z }) => flagstones(x, z),
  },
];

const LAMPS = [
  ...[-1, 1].map((side) => ({
    at: new Vector3(side < 0 ? HEARTHS.north : HEARTHS.south, floor + 3, side * (halfZ - 3.5)),
    colour: FIRE,
    strength: 42,
  })),
  ...WINDOWS.north.map((x) => ({ at: new Vector3(x, floor + 8, 4 - halfZ), colour: MOON, strength: 7 })),
  ...WINDOWS.south.map((x) => ({ at: new Vector3(x, floor + 8, halfZ - 4), colour: MOON, strength: 7 })),
  { at: new Vector3(0, 4, 0), colour: rgb(0xffc08a), strength: 42 },
  { at: new Vector3(0, -3, -20), colour: rgb(0xff5a1c), strength: 40 },
];

export function roomShape(): BufferGeometry {
  const corners = PANELS.flatMap(({ origin, across, down, pixel }) =>
    [
      [0, 0],
      [0, 1],
      [1, 1],
      [1, 0],
    ].map(([u, v]) => ({
      point: origin.clone().addScaledVector(across, u).addScaledVector(down, v).toArray(),
      uv: [
        (pixel[0] + u * across.length() * PER_UNIT) / SIZE.width,
        (pixel[1] + v * down.length() * PER_UNIT) / SIZE.height,
      ],
    })),
  );
  const indices = PANELS.flatMap((_, panel) => [0, 1, 2, 0, 2, 3].map((corner) => panel * 4 + corner));
  return geometryFrom(
    corners.flatMap(({ point }) => point),
    indices,
    corners.flatMap(({ uv }) => uv),
  );
}

/** The walls and the floor with all their light, blurred as by a lens that is focused on the board. */
export function roomPicture(): Sheet {
  const sheet = new Sheet(SIZE.width, SIZE.height);
  const channels = [0, 1, 2].map(() => new Float32Array(SIZE.width * SIZE.height));
  for (const { origin, across, down, pixel, groundAt } of PANELS) {
    const [columns, rows] = [across.length() * PER_UNIT + 4, down.length() * PER_UNIT + 4];
    const [right, below] = [across.clone().normalize(), down.clone().normalize()];
    const inward = below.clone().cross(right);
    const pointAt = (at: number): Vector3 =>
      origin
        .clone()
        .addScaledVector(right, ((at % columns) - 2) / PER_UNIT)
        .addScaledVector(below, (Math.floor(at / columns) - 2) / PER_UNIT);
    const grounds = Array.from({ length: columns * rows }, (_, at) => groundAt(pointAt(at)));
    const heights = Float32Array.from(grounds, ({ height }) => height);
    const nearby = blurred(heights, columns, 10);
    grounds.forEach(({ height, colour, glow }, at) => {
      const slope = (step: number): number =>
        clamp((((heights[at - step] ?? height) - (heights[at + step] ?? height)) * PER_UNIT) / 2, -2, 2);
      const normal = inward
        .clone()
        .addScaledVector(right, slope(1))
        .addScaledVector(below, slope(columns))
        .normalize();
      const point = pointAt(at).addScaledVector(inward, height);
      const light = [0.008, 0.008, 0.011];
      for (const lamp of LAMPS) {
        const ray = lamp.at.clone().sub(point);
        const share =
          (lamp.strength * clamp(0.1 + (0.9 * ray.dot(normal)) / ray.length())) / (ray.lengthSq() + 30);
        for (let channel = 0; channel < 3; channel++) light[channel] += share * lamp.colour[channel] ** 2.2;
      }
      const open = clamp(1 + (height - nearby[at]) * 0.9, 0.35, 1.1);
      const to = (pixel[1] - 2 + Math.floor(at / columns)) * SIZE.width + pixel[0] - 2 + (at % columns);
      channels.forEach(
        (values, channel) =>
          (values[to] = colour[channel] * open * light[channel] ** 0.55 + (glow?.[channel] ?? 0)),
      );
    });
  }
  const [red, green, blue] = channels.map((values) => blurred(blurred(values, SIZE.width, 1), SIZE.width, 1));
  red.forEach((_, at) => sheet.set(at, [red[at], green[at], blue[at]]));
  return sheet;
}
