import { CylinderGeometry, Vector3, type BufferGeometry } from 'three';
import { ROOM } from '../../src/scene/scenery/landmarks.ts';
import { arch } from './gates.ts';
import { loft, steps, turned } from './loft.ts';
import { block, lancet, post, slab, times } from './masonry.ts';
import { clamp, ease, fractal, hash, length, mix, noise, rgb, scaled, type Colour } from './maths.ts';
import { GOLD, timber } from './wood.ts';

// One half of the room. Here the floor is y = 0 and the end wall is z = 0, and the table stands at +z.

export interface Thing {
  readonly shape: BufferGeometry;
  readonly paint: (point: Vector3) => Colour;
  /** Its paint is its own light. */
  readonly shines?: boolean;
}

export interface Light {
  readonly at: Vector3;
  readonly colour: Colour;
  readonly strength: number;
  /** How soft its shadows are. Without a size it casts none. */
  readonly size?: number;
}

/** A seat sees the wall only low down and beside the lands, so that is where these stand. */
const HEARTH = 22.4;
const WINDOWS = [-14.6, 12.2];
const TORCHES = [-23.5, -8.6, 7.4].map((x) => new Vector3(x, x < -20 ? 5.2 : 6.4, 1.3));

const [FIRE, MOON] = [rgb(0xff9a4c), rgb(0x8fb4f4)];
const HEIGHT = ROOM.top - ROOM.floor;

const plain = (shape: BufferGeometry, colour: Colour): Thing => ({ shape, paint: () => colour });
const iron = (shape: BufferGeometry): Thing => plain(shape, rgb(0x34302e));
const oak = (shape: BufferGeometry, upright = false): Thing => ({
  shape,
  paint: ({ x, y, z }) => timber(upright ? y : x, 0.4 * ((upright ? x : y) + z), 0x40260f, 0x8a5c34),
});

let quarried = 0;
function stone(shape: BufferGeometry, light = 1): Thing {
  const own = scaled(mix(rgb(0x6e6e70), rgb(0x8c8272), hash(++quarried, 1)), 0.8 + 0.3 * hash(quarried, 2));
  return {
    shape,
    paint: ({ x, y, z }) => {
      const soot = ease(4.2, 2.6, Math.abs(x - HEARTH)) * ease(2.6, 1.6, z) * ease(7, 6, y) * ease(0, 3, y);
      return scaled(own, light * (1 + 0.2 * fractal(x * 0.8 + z, (y + z) * 1.1, 4)) * (1 - 0.72 * soot));
    },
  };
}

/** Rows of uneven stones that fill a rectangle. */
function coursed(
  width: number,
  height: number,
  [long, tall]: readonly number[],
  lay: (middle: number, foot: number, long: number, tall: number, luck: number) => Thing,
): Thing[] {
  return times(Math.ceil(height / tall), (row) => {
    const joints = times(
      Math.ceil(width / long) + 2,
      (at) => (at - 1 + (row % 2) / 2 + 0.45 * hash(at, row)) * long,
    );
    return joints
      .slice(1)
      .map((end, at) => lay((joints[at] + end) / 2, row * tall, end - joints[at], tall, hash(row, at + 50)));
  }).flat();
}

const wall = (width: number): Thing[] => [
  ...coursed(width, HEIGHT, [2.1, 1.1], (x, y, long, tall, luck) =>
    stone(block([x, y, -0.5 + 0.16 * luck], [long - 0.05, tall - 0.05, 1], 0.1)),
  ),
  plain(block([width / 2, -1, -0.7], [width + 9, HEIGHT + 9, 1]), rgb(0x383430)),
];

const moved = (things: Thing[], x: number, z: number, turn = 0): Thing[] =>
  things.map((thing) => ({ ...thing, shape: thing.shape.rotateY(turn).translate(x, 0, z) }));

function floor(): Thing[] {
  const rug = ({ x, z }: Vector3): Colour => {
    const inside = Math.min(21 - Math.abs(x), z - 9.5);
    const lozenge = Math.abs((Math.abs(x / 1.7) % 1) - 0.5) + Math.abs(((z / 1.7) % 1) - 0.5);
    const isBorder = inside < 2.4;
    const isGold =
      [0.35, 2.4].some((line) => Math.abs(inside - line) < 0.12) || Math.abs(lozenge - 0.36) < 0.05;
    return scaled(rgb(isGold ? 0xa88448 : isBorder ? 0x263a4c : 0x7c2018), 0.9 + 0.12 * noise(x, z));
  };
  return [
    ...coursed(2 * ROOM.halfX, ROOM.halfZ + 2, [3.3, 2.4], (x, z, long, deep, luck) =>
      stone(block([x - ROOM.halfX, -0.5 - 0.06 * luck, z], [long - 0.07, 0.5, deep - 0.07], 0.08), 0.9),
    ),
    plain(block([0, -1.2, 10], [99, 1, 50]), rgb(0x282420)),
    { shape: block([0, 0, 24.5], [42, 0.1, 30]), paint: rug },
  ];
}

function fireplace(): Thing[] {
  const jambs = [-1, 1].flatMap((side) => [
    ...times(5, (course) =>
      stone(block([side * 4.3, 0.4 + course * 0.9, 1], [1.5 + 0.3 * (course % 2), 0.87, 2], 0.1), 1.15),
    ),
    stone(block([side * 4.3, 4.9, 1.1], [1.8, 1.5, 2.3], 0.14), 1.15),
    iron(post([side * 2.5, 0.4, 2.9], 0.2, 0.1, 1.7, 6)),
    iron(post([side * 2.5, 2, 2.9], 0.24, 0.2, 0.35, 6, 0.08)),
  ]);
  const lintel = arch(
    [0, 2.4, 1.1],
    { half: 3.6, rise: 3.61, ring: 1.1, depth: 2.2, stones: 6, chamfer: 0.09 },
    GOLD,
  ).map(({ shape }) => stone(shape.translate(0, -2.4, 0).scale(1, 0.62, 1).translate(0, 3.6, 0.1), 1.25));
  const logs = [
    [0, 0.85, 2.1, 0.06, 0.1],
    [-0.5, 1.35, 1.5, 0.3, -0.3],
    [0.7, 1.4, 1.6, -0.36, 0.35],
  ].map(([x, y, z, tilt, turn]): Thing => ({
    shape: new CylinderGeometry(0.36, 0.42, 4.4, 9)
      .rotateZ(Math.PI / 2 + tilt)
      .rotateY(turn)
      .translate(x, y, z),
    paint: (at) =>
      mix(rgb(0x1a0a06), rgb(0xff6a14), ease(0.25, 0.9, noise(at.x * 2, at.y * 5) + 0.9 - 0.7 * at.y)),
    shines: true,
  }));
  const firewood = [0, 1, 2, 0.5, 1.5, 1].map((along, at) =>
    oak(
      new CylinderGeometry(0.42, 0.42, 2.6, 8)
        .rotateX(Math.PI / 2)
        .translate(6.6 + along * 0.86, 0.42 + 0.72 * [0, 0, 0, 1, 1, 2][at], 1.7 + 0.5 * hash(at, 1)),
    ),
  );
  return moved(
    [
      ...times(5, (flag) => stone(block([(flag - 2) * 2.3, 0, 2.3], [2.25, 0.4, 4.6], 0.1))),
      ...jambs,
      ...lintel,
      ...coursed(6, 1, [1.9, 1], (x, _, long) => stone(block([x - 3, 5.85, 1], [long, 1, 2], 0.08))),
      oak(block([0, 6.8, 1.4], [11.4, 0.6, 2.8], 0.1)),
      ...times(12, (course) =>
        times(4, (at) => {
          const width = 2.4 - 0.07 * course;
          return stone(block([(at - 1.5) * width, 7.4 + course * 1.1, 0.6], [width - 0.05, 1.05, 1.4], 0.1));
        }),
      ).flat(),
      ...[-4.2, -3, 3.8].map((x) =>
        plain(turned([0.3, 0, 0.48, 0.5, 0.2, 1.1, 0.3, 1.35], 10).translate(x, 7.4, 2.1), rgb(0xb8a078)),
      ),
      ...logs,
      {
        shape: post([0, 0.4, 1.6], 3, 2.2, 0.2, 10).scale(1, 1, 0.6).translate(0, 0, 0.7),
        paint: ({ x, z }) => mix(rgb(0x3a0c04), rgb(0xff8a24), ease(-0.2, 0.8, noise(x * 3, z * 4))),
        shines: true,
      },
      ...firewood,
    ],
    HEARTH,
    0,
  );
}

/** Two leaded lights under one arch, with the night sky and some hills beyond. */
function casement(middle: number): Thing[] {
  const glass = ({ x, y }: Vector3): Colour => {
    const [a, b] = [-1, 1].map((side) => (x - middle) * 1.45 + side * y * 0.9);
    const lead = ease(0.03, 0.1, Math.min(Math.abs(a - Math.round(a)), Math.abs(b - Math.round(b))));
    const sky = mix(rgb(0x7c9cd0), rgb(0x22386c), ease(3.5, 11, y + 2 * fractal(x * 0.4, y * 0.9, 3)));
    const view = mix(rgb(0x16223c), sky, ease(0, 0.15, y - 4.2 - 1.1 * fractal(x * 0.35, 3, 3)));
    const moon = ease(0.55, 0.42, length(x - WINDOWS[1] - 1, y - 7.6));
    return scaled(
      mix(view, rgb(0xe8f0ff), moon),
      (0.25 + 0.75 * lead) * (0.82 + 0.25 * hash(Math.floor(a), Math.floor(b))),
    );
  };
  const ring = (x: number, half: number, width: number, depth: number): Thing[] =>
    arch([x, 8.3, 0.3], { half, rise: half * 1.4, ring: width, depth, stones: 4, chamfer: 0.07 }, GOLD).map(
      ({ shape }) => stone(shape, 1.2),
    );
  return moved(
    [
      { shape: lancet([0, 2.6, 0.2], 4.6, 9.2), paint: glass, shines: true },
      ...[-1, 1].flatMap((side) => [
        ...times(6, (course) =>
          stone(
            block([side * 2.5, 2.6 + course * 0.95, 0.3], [0.8 + 0.15 * (course % 2), 0.92, 1.4], 0.09),
            1.2,
          ),
        ),
        ...ring(side * 1.08, 0.95, 0.24, 0.5),
      ]),
      ...ring(0, 2.1, 0.85, 1.4),
      stone(post([0, 2.6, 0.4], 0.19, 0.19, 5.8, 6), 1.2),
      stone(block([0, 2.1, 0.7], [6.4, 0.5, 1.7], 0.1), 1.25),
    ],
    middle,
    0,
  );
}

function banner(middle: number, cloth: number): Thing {
  const at = (u: number, v: number): Vector3 =>
    new Vector3(
      middle + 4 * u - 2,
      21 - v * (17.5 - 3 * Math.abs(u - 0.5)),
      0.6 + 0.2 * v * Math.sin(u * 17),
    );
  return {
    shape: loft(steps(30), steps(6), at, () => [GOLD, [1, 0, 0]]),
    paint: ({ x, y }) => {
      const across = Math.abs(x - middle);
      const inside = Math.min(2 - across, (y - 3.5 - 0.75 * across) * 0.8);
      const device = Math.abs(across * 1.4 + Math.abs(y - 7.4) - 1.3);
      return Math.abs(inside - 0.35) < 0.1 ||
        device < 0.14 ||
        (device > 0.85 && length(across, y - 7.4) < 0.5)
        ? GOLD
        : rgb(cloth);
    },
  };
}

const barrel = (x: number, z: number): Thing[] => [
  {
    shape: turned(
      [1.15, 0, 1.4, 0.9, 1.46, 1.6, 1.4, 2.3, 1.15, 3.2, 1.05, 3.2, 1.05, 3, 0, 3],
      14,
    ).translate(x, 0, z),
    paint: (at) => {
      const stave = at.y > 2.9 ? at.x * 2 : Math.atan2(at.x - x, at.z - z) * 2.23;
      const isHoop = Math.abs(Math.abs(at.y - 1.6) - 0.95) < 0.16;
      const shade =
        (0.75 + 0.3 * hash(Math.floor(stave), 1)) *
        (0.4 + 0.6 * ease(0.5, 0.4, Math.abs(stave - Math.floor(stave) - 0.5)));
      return isHoop ? rgb(0x403c3a) : scaled(rgb(0x8a5e36), shade);
    },
  },
];

function chest(): Thing[] {
  const side = (grow: number): number[][] => [
    [1.1 + grow, 0],
    ...steps(6).map((t) => [
      (1.1 + grow) * Math.cos(t * Math.PI),
      1.6 + (0.8 + grow) * Math.sin(t * Math.PI),
    ]),
    [-1.1 - grow, 0],
  ];
  return [
    oak(slab(side(0), 0, 4.2).rotateY(Math.PI / 2)),
    ...[-1.9, -0.7, 0.7, 1.9].map((x) => iron(slab(side(0.06), x, 0.28).rotateY(Math.PI / 2))),
    plain(block([0, 1.1, 1.15], [0.5, 0.7, 0.12]), GOLD),
  ];
}

function shelves(): Thing[] {
  const leathers = [0x8a2a1c, 0x46583a, 0x9a7440, 0x34486a, 0x6a3a1e];
  const books = times(4, (shelf) =>
    times(17, (at) =>
      plain(
        block(
          [at * 0.45 - 3.6, shelf * 2.4 + 0.6, 0.7],
          [0.4, 1.3 + 0.6 * hash(at, shelf), 1 + 0.3 * hash(shelf, at)],
          0.05,
        ),
        rgb(leathers[Math.floor(hash(at + 9, shelf) * 5)]),
      ),
    ),
  );
  return [
    ...books.flat(),
    ...times(5, (shelf) => oak(block([0, shelf * 2.4 + 0.3, 0.8], [8, 0.3, 1.6]))),
    ...[-4.1, 4.1].map((x) => oak(block([x, 0, 0.8], [0.4, 10.3, 1.7]), true)),
  ];
}

export const hall = (): Thing[] => [
  ...moved(wall(2 * ROOM.halfX), -ROOM.halfX, 0),
  ...moved(wall(ROOM.halfZ), ROOM.halfX, 0, -Math.PI / 2),
  ...moved(wall(ROOM.halfZ), -ROOM.halfX, ROOM.halfZ, Math.PI / 2),
  ...floor(),
  ...fireplace(),
  ...WINDOWS.flatMap(casement),
  ...[-4.2, 3.2].map((x) => banner(x, 0x7c1c16)),
  ...TORCHES.flatMap(({ x, y, z }) => [
    iron(post([x, y - 1.9, z], 0.1, 0.16, 1.5, 6)),
    iron(post([x, y - 0.5, z], 0.16, 0.42, 0.5, 6)),
    iron(block([x, y - 1.4, z / 2], [0.16, 0.2, z])),
  ]),
  ...moved(chest(), -22, 2.2, 0.06),
  ...barrel(-26.6, 2),
  ...barrel(-29.3, 3.4),
  ...[-1, 1].flatMap((side) => moved(shelves(), side * ROOM.halfX, 15, (-side * Math.PI) / 2)),
];

export const LIGHTS: readonly Light[] = [
  { at: new Vector3(HEARTH, 2.9, 2.9), colour: FIRE, strength: 60, size: 0.7 },
  { at: new Vector3(HEARTH - 1, 3.5, 9), colour: FIRE, strength: 20 },
  ...TORCHES.map((at) => ({
    at: at.clone().add(new Vector3(0, 0.7, 0.7)),
    colour: FIRE,
    strength: 7,
    size: 0.3,
  })),
  ...WINDOWS.map((x) => ({ at: new Vector3(x, 6.5, 2.6), colour: MOON, strength: 9 })),
  { at: new Vector3(0, 15, ROOM.halfZ), colour: rgb(0xffd8b0), strength: 42 },
];

/** Towards the moon. It lights what sees a window that way. */
export const MOONLIGHT = { towards: new Vector3(0.3, 0.62, -0.65).normalize(), colour: MOON };

/** Each fire's foot, half its width, and its height. */
export const FLAMES = [
  { at: new Vector3(HEARTH, 0.9, 1.8), half: 2.7, height: 4.2 },
  ...TORCHES.map((at) => ({ at, half: 0.45, height: 1.7 })),
];

/** How hot a fire is at a point of its upright plane: up to 1 in its tongues, and 0 beside them. */
export function flameAt({ at, half, height }: (typeof FLAMES)[number], { x, y }: Vector3): number {
  const up = (y - at.y) / height;
  const across = (x - at.x + 0.3 * up * noise(x * 0.8, y * 0.9)) / half;
  const tongues = noise(x * 1.7 + 0.6 * noise(x * 1.2, y * 0.9), y * 0.3) + 0.4 * noise(x * 4, y * 0.9);
  return (
    clamp((0.85 - 0.85 * across * across - up + 0.36 * tongues * (0.4 + up)) * ease(1.3, 0.9, up)) *
    ease(-0.08, 0.08, up)
  );
}
