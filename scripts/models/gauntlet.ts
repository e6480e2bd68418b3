import { BufferAttribute, SphereGeometry, Vector3, type BufferGeometry } from 'three';
import { mergeGeometries } from 'three/examples/jsm/utils/BufferGeometryUtils.js';
import { boneOf, DIGITS } from '../../src/scene/scenery/handBones.ts';
import type { Point } from '../../src/scene/scenery/landmarks.ts';
import { gloveShape } from './hand.ts';
import { times } from './masonry.ts';
import { ease, lerp, noise, rgb, scaled, type Colour } from './maths.ts';
import { coated, metal, turned } from './props.ts';
import { geometryFrom, smoothed } from './shapes.ts';

const STEEL = rgb(0xa4a6aa);
const BRASS = rgb(0xd2a456);

interface Lame {
  readonly from: Point;
  readonly to: Point;
  /** Half its width and its height, at each end. */
  readonly start: readonly [number, number];
  readonly end: readonly [number, number];
  /** Radians that it wraps round, either way from the top. */
  readonly wrap: number;
  /** How many ribs run along it, and how far its middle is drawn out into a point. */
  readonly flutes?: number;
  readonly point?: number;
}

/** One curved plate, in shadow where the last one overlaps it, and with a rolled brass edge at its far end. */
function lame({ from, to, start, end, wrap, flutes = 1, point = 0.04 }: Lame): BufferGeometry[] {
  const axis = new Vector3(...to).sub(new Vector3(...from));
  const side = new Vector3(0, 1, 0).cross(axis).normalize();
  const up = axis.clone().cross(side).normalize();
  const rim = Math.min(0.05, axis.length() * 0.1) / axis.length();
  const columns = flutes === 1 ? 10 : flutes * 6;
  const strip = (
    rows: readonly (readonly [along: number, lift: number])[],
    colour: Colour,
  ): BufferGeometry => {
    const positions = rows.flatMap(([along, lift]) =>
      times(columns + 1, (column) => {
        const share = (2 * column) / columns - 1;
        const rib = 0.022 * (1 - Math.abs(Math.sin((share * flutes * Math.PI) / 2))) ** 2;
        const [half, high] = [0, 1].map((part) => lerp(start[part], end[part], along * along) + lift + rib);
        return new Vector3(...from)
          .addScaledVector(axis, along * (1 + (point * (1 - Math.abs(share))) / axis.length()))
          .addScaledVector(side, half * Math.sin(share * wrap))
          .addScaledVector(up, high * Math.cos(share * wrap))
          .toArray();
      }).flat(),
    );
    const indices = times((rows.length - 1) * columns, (cell) => {
      const at = cell + Math.floor(cell / columns);
      return [at, at + columns + 1, at + 1, at + 1, at + columns + 1, at + columns + 2];
    });
    const shape = coated(smoothed(geometryFrom(positions, indices.flat())), metal(colour));
    const { color, position } = shape.attributes;
    for (let index = 0; index < color.count; index++) {
      const along =
        new Vector3()
          .fromBufferAttribute(position, index)
          .sub(new Vector3(...from))
          .dot(axis) / axis.lengthSq();
      const shade = lerp(0.3, 1, ease(0.05, 0.55, along));
      color.setXYZ(index, color.getX(index) * shade, color.getY(index) * shade, color.getZ(index) * shade);
    }
    return shape;
  };
  return [
    strip(
      [0, 0.25, 0.5, 0.75, 1 - rim].map((along) => [along, 0]),
      STEEL,
    ),
    strip(
      [
        [1 - rim, 0],
        [1 - rim / 2, 0.012],
        [1, 0.004],
        [1, -0.035],
      ],
      BRASS,
    ),
  ];
}

const stud = (at: Point, radius: number, colour = BRASS): BufferGeometry =>
  coated(
    new SphereGeometry(radius, radius > 0.1 ? 12 : 6, radius > 0.1 ? 8 : 4).translate(...at),
    metal(colour),
  );

function onBone(bone: number, parts: BufferGeometry[]): BufferGeometry[] {
  for (const part of parts) {
    const each = (values: number[]): BufferAttribute =>
      new BufferAttribute(Float32Array.from(times(part.attributes.position.count, () => values).flat()), 4);
    part.setAttribute('skinIndex', each([bone, 0, 0, 0])).setAttribute('skinWeight', each([1, 0, 0, 0]));
  }
  return parts;
}

const share = (from: Point, to: Point, by: number): Point =>
  new Vector3(...from).lerp(new Vector3(...to), by).toArray();

/** Scales down each finger, a cap on each joint, and lames over the back of the hand. */
export function gauntletShape(): BufferGeometry {
  const fingers = DIGITS.flatMap(({ joints, radius }, digit) =>
    [0, 1, 2].flatMap((joint) => {
      const [from, to, girth] = [joints[joint], joints[joint + 1], radius * (1.05 - joint * 0.08)];
      const count = joint === 0 ? 3 : 2;
      const reach = joint === 2 ? 1.25 : 1;
      const scales = times(count, (scale) =>
        lame({
          from: share(from, to, (reach * (scale - 0.15)) / count),
          to: share(from, to, (reach * (scale + 1)) / count),
          start: [girth, girth + 0.004],
          end: [girth + 0.004, girth + 0.022],
          wrap: 1.75,
        }),
      );
      const [x, y, z] = from;
      const cap = [
        stud([x, y + 0.035, z], girth * 1.02, STEEL),
        stud([x, y + girth + 0.035, z], joint === 0 ? 0.05 : 0.028),
      ];
      return [
        ...onBone(boneOf(digit, joint), scales.flat()),
        ...onBone(boneOf(digit, joint) + 1, digit === 4 && joint === 0 ? [] : cap),
      ];
    }),
  );
  const back = times(5, (row) => {
    const [z, half] = [row * 0.28 - 0.3, 0.38 + 0.055 * row];
    const to: Point = [0.01, -0.02, z + 0.32];
    return [
      ...lame({
        from: [0.01, -0.02, z],
        to,
        start: [half - 0.04, 0.28],
        end: [half + 0.02, 0.3],
        wrap: 1.85,
        flutes: 5,
        point: 0.08,
      }),
      ...[-1, 1].map((side) => stud([0.01 + side * half * 0.9, 0.11, z + 0.22], 0.028)),
    ];
  });
  return mergeGeometries([gloveShape(), ...fingers, ...onBone(0, back.flat())]);
}

/** Plates from the cuff to the elbow, each under the one before, with a row of rivets. */
const vambrace = (): BufferGeometry[] =>
  times(6, (plate) => {
    const [z, half] = [-1.35 - plate * 0.62, 0.5 + plate * 0.035];
    const rivets = times(12, (rivet) => {
      const angle = ((rivet + 0.5) * Math.PI) / 6;
      return stud([(half + 0.06) * Math.sin(angle), (half + 0.06) * 0.86 * Math.cos(angle), z - 0.6], 0.035);
    });
    const shell = lame({
      from: [0, 0, z],
      to: [0, 0, z - 0.74],
      start: [half - 0.02, (half - 0.02) * 0.86],
      end: [half + 0.07, (half + 0.07) * 0.86],
      wrap: Math.PI,
      flutes: 6,
      point: 0.14,
    });
    return [...shell, ...rivets];
  }).flat();

/** The gauntlet's flared cuff, the forearm's plates, and a woollen sleeve that darkens into the room. */
export function sleeveShape(): BufferGeometry {
  const cuff = [
    lame({
      from: [0, 0, -0.02],
      to: [0, 0, -0.42],
      start: [0.35, 0.27],
      end: [0.42, 0.36],
      wrap: Math.PI,
      flutes: 9,
      point: 0,
    }),
    lame({
      from: [0, 0, -0.3],
      to: [0, 0, -0.85],
      start: [0.39, 0.33],
      end: [0.5, 0.43],
      wrap: Math.PI,
      flutes: 9,
      point: 0.12,
    }),
    lame({
      from: [0, 0, -0.7],
      to: [0, 0, -1.6],
      start: [0.45, 0.38],
      end: [0.68, 0.58],
      wrap: Math.PI,
      flutes: 9,
      point: 0.45,
    }),
  ];
  const profile = [0.3, 4.4, 0.62, 4.9, 0.8, 5.5, 0.86, 6.5, 0.84, 9, 0.8, 18];
  const sleeve = turned(profile, 40, true)
    .rotateX(-Math.PI / 2)
    .scale(1, 0.84, 1);
  const { position } = sleeve.attributes;
  const foldAt = (x: number, y: number, z: number): number =>
    Math.sin(Math.atan2(y, x) * 5 + z * 1.5 + 2.2 * noise(x + z * 0.4, y));
  for (let index = 0; index < position.count; index++) {
    const [x, y, z] = [position.getX(index), position.getY(index), position.getZ(index)];
    const swell = 1 + 0.11 * foldAt(x, y, z) * ease(-4.8, -5.6, z);
    position.setXY(index, x * swell, y * swell);
  }
  const wool = coated(smoothed(sleeve), ({ x, y, z }) => [
    scaled(rgb(0x4a1616), (0.75 + 0.35 * foldAt(x, y, z)) * ease(-11, -4, z)),
    [1, 0, 0],
  ]);
  return mergeGeometries([...cuff.flat(), ...vambrace(), wool]);
}
