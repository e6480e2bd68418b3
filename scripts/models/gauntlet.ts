import { SphereGeometry, Vector3, type BufferGeometry } from 'three';
import { mergeGeometries } from 'three/examples/jsm/utils/BufferGeometryUtils.js';
import { boneOf, DIGITS, type Digit } from '../../src/scene/scenery/handBones.ts';
import { gloveParts } from './hand.ts';
import { attributeOf, coated, cord, loft, steps, type Coat, type Paint } from './loft.ts';
import { times } from './masonry.ts';
import { clamp, ease, lerp, rgb, scaled } from './maths.ts';

const STEEL = rgb(0xb4b6ba);
const brass: Coat = () => [rgb(0xc89c52), [0.34, 0, 1]];
/** Polished where it is rubbed, and dull where dirt has lain. */
const steel = (light: number): Paint => [scaled(STEEL, light), [lerp(0.6, 0.33, clamp(light)), 0, 1]];

/** A point of a plate: across it from 0 to 1, along it from 0 to 1, and so far above it. */
type Plate = (u: number, v: number, lift?: number) => Vector3;

/** A sharp crest at every whole number, with a hollow between. */
const fluted = (phase: number): number => (1 - Math.abs(Math.sin(phase * Math.PI))) ** 2;

/** Wraps a plate round a bone. `girth` gives half its width, its height, and how far along the bone it lies. */
function wrapped(
  from: Vector3,
  heading: Vector3,
  back: Vector3,
  wrap: number,
  girth: (across: number, v: number) => readonly [half: number, high: number, along: number],
): Plate {
  const side = back.clone().cross(heading).normalize();
  const up = heading.clone().cross(side);
  return (u, v, lift = 0) => {
    const across = 2 * u - 1;
    const [half, high, along] = girth(across, v);
    return from
      .clone()
      .addScaledVector(heading, along)
      .addScaledVector(side, (half + lift) * Math.sin(across * wrap))
      .addScaledVector(up, (high + lift) * Math.cos(across * wrap));
  };
}

/** A plate in the shadow of the one before it, whose far edge is bevelled and worn bright. */
const lame = (plate: Plate, columns: number): BufferGeometry =>
  loft(
    steps(columns),
    [0, 0.3, 0.55, 0.84, 0.93, 1],
    (u, v) => plate(u, v, -0.02 * clamp((v - 0.86) / 0.14, 0, 2) ** 2),
    (_, v) => steel(lerp(0.22, 0.9, ease(0.15, 0.55, v)) + 0.3 * ease(0.84, 0.93, v)),
  );

const rivet = ({ x, y, z }: Vector3, radius: number): BufferGeometry =>
  coated(new SphereGeometry(radius, 6, 4).translate(x, y, z), brass);

const edging = (plate: Plate, v: number, radius: number, count: number): BufferGeometry =>
  cord(
    steps(count).map((u) => plate(u, v)),
    radius,
    brass,
    5,
  );

function onBone(bone: number, parts: BufferGeometry[]): BufferGeometry[] {
  for (const part of parts) {
    const each = (values: number[]) => attributeOf(times(part.attributes.position.count, () => values));
    part.setAttribute('skinIndex', each([bone, 0, 0, 0])).setAttribute('skinWeight', each([1, 0, 0, 0]));
  }
  return parts;
}

/** Keeled scales down a digit, a pointed cop over each joint, and a thimble at the tip. */
function digitPlates({ joints, radius, back }: Digit, digit: number): BufferGeometry[] {
  return [0, 1, 2].flatMap((joint) => {
    const from = new Vector3(...joints[joint]);
    const bone = new Vector3(...joints[joint + 1]).sub(from);
    const [heading, reach] = [bone.clone().normalize(), bone.length()];
    const isBall = digit === 4 && joint === 0;
    const girth = radius * (isBall ? 1.32 : 1.03 - joint * 0.075);
    const round = (wrap: number, shape: Parameters<typeof wrapped>[4]): Plate =>
      wrapped(from, heading, new Vector3(...back), wrap, shape);
    const keel = (across: number): number => 0.022 * (1 - Math.abs(across)) ** 4;

    const count = [3, 2, 1][joint];
    const scales = times(count, (scale) => {
      const plate = round(1.95, (across, v) => {
        const swell = girth - 0.008 + 0.02 * v - 0.005 * scale;
        const end = (scale - 0.3 + 1.3 * v) / (joint === 2 ? 2 : count);
        return [swell, swell + keel(across), reach * end + v * (0.04 - 0.075 * Math.abs(across) ** 1.5)];
      });
      return [
        lame(plate, 12),
        ...(scale === count - 1 ? [0.1, 0.9] : []).map((u) => rivet(plate(u, 0.6), 0.017)),
      ];
    }).flat();
    const thimble = round(2.15, (across, v) => {
      const swell = (girth - 0.004) * Math.sqrt(Math.max(1 - clamp(v) ** 3.5, 0.002));
      return [swell, swell + keel(across) * (1 - v), lerp(reach * 0.3, reach + girth * 1.15, v)];
    });
    if (joint === 2)
      scales.push(
        loft(steps(12), [0, 0.2, 0.4, 0.6, 0.75, 0.87, 0.95, 0.995], thimble, (_, v) =>
          steel(lerp(0.25, 1, ease(0.1, 0.4, v))),
        ),
      );

    const size = girth + (joint === 0 ? 0.04 : 0.024);
    const cop = round(1.5, (across, v) => {
      const turn = (v - 0.5) * (2.1 - 1.1 * Math.abs(across));
      const swell = size * Math.cos(turn * 0.72);
      return [swell * 0.94, swell + 1.5 * keel(across) * Math.cos(turn), size * Math.sin(turn) * 1.1];
    });
    const cops = [
      loft(steps(12), steps(6), cop, () => steel(1.05)),
      ...(joint === 0 ? [edging(cop, 1, 0.011, 12), rivet(cop(0.5, 0.5, -0.012), 0.04)] : []),
    ];
    return [...onBone(boneOf(digit, joint), scales), ...onBone(boneOf(digit, joint) + 1, isBall ? [] : cops)];
  });
}

const [FORWARD, BACKWARD, UP] = [new Vector3(0, 0, 1), new Vector3(0, 0, -1), new Vector3(0, 1, 0)];

/** Three lames at the wrist, and a broad plate whose flutes fan out to the knuckles. */
function backPlates(): BufferGeometry[] {
  const over = (start: number, end: number, flutes: number): Plate =>
    wrapped(new Vector3(0.005, -0.03, 0), FORWARD, UP, 1.85, (across, v) => {
      const z = lerp(start, end, v);
      const crest = fluted(across * 4 + 0.5) * ease(0.72, 0.5, Math.abs(across)) * flutes * v;
      const arch =
        end > 1 ? 0.1 * (1 - 2.2 * across * across) + 0.05 * across : 0.1 * (1 - Math.abs(across)) ** 2;
      return [
        lerp(0.35, 0.575, ease(-0.15, 1, z)) + 0.02 * v + 0.04 * crest,
        lerp(0.29, 0.265, ease(0.3, 1.2, z)) + 0.022 * v + 0.04 * crest,
        z + v * (arch + 0.06 * crest),
      ];
    });
  const wrist = times(3, (row) => over(row * 0.17 - 0.3, row * 0.17 - 0.06, 0));
  const [broad, last] = [over(0.12, 0.82, 1), over(0.68, 1.06, 0.8)];
  const vine = [-1, 1].flatMap((side) =>
    [0.04, 0.13].map((out) =>
      cord(
        steps(10).map((t) =>
          broad(0.5 + side * (out * Math.sin(t * Math.PI) ** 1.5 + 0.002), 0.32 + 0.56 * t, 0.002),
        ),
        0.008,
        brass,
      ),
    ),
  );
  return [
    ...wrist.map((plate) => lame(plate, 24)),
    ...[broad, last].flatMap((plate) => [lame(plate, 64), edging(plate, 0.97, 0.014, 64)]),
    ...[...wrist, broad, last].flatMap((plate) => [0.12, 0.88].map((u) => rivet(plate(u, 0.7), 0.024))),
    ...vine,
  ];
}

export const gauntletShape = (): BufferGeometry =>
  mergeGeometries([...gloveParts(), ...DIGITS.flatMap(digitPlates), ...onBone(0, backPlates())]);

/** The gauntlet's cuff: a fluted bell, inlaid with brass, whose border is a plait on blued steel. */
export function cuffShape(): BufferGeometry {
  const BORDER = 0.8;
  const bell = wrapped(new Vector3(), BACKWARD, UP, Math.PI, (across, v) => {
    const crest = 0.03 * fluted(across * 6) * ease(0.1, 0.5, v) * ease(BORDER, BORDER - 0.1, v);
    const half = 0.37 + 0.1 * v + 0.24 * v * v + crest;
    const point = 0.42 * fluted(across * 0.5) + 0.2 * fluted(across * 0.5 + 0.5);
    return [half, half * 0.86, 0.2 + 1.2 * v + point * ease(-0.3, BORDER, v)];
  });
  const shell = loft(steps(96), [...steps(10).map((v) => v * BORDER), BORDER + 0.01, 1], bell, (u, v) =>
    v > BORDER
      ? [rgb(0x1e2632), [0.45, 0, 1]]
      : steel(lerp(0.3, 0.82, ease(0, 0.22, v)) + 0.25 * fluted(u * 12) * ease(0.1, 0.5, v)),
  );
  const wire = (count: number, radius: number, at: (t: number) => Vector3): BufferGeometry =>
    cord(steps(count).map(at), radius, brass);
  const plait = times(2, (strand) =>
    wire(144, 0.014, (u) => {
      const phase = (u * 36 + strand) * Math.PI;
      return bell(u, 0.9 + 0.055 * Math.sin(phase), 0.006 + 0.006 * Math.cos(phase));
    }),
  );
  const arches = times(24, (half) =>
    wire(9, 0.008, (t) => {
      const out = (half % 2 ? 0.44 : -0.44) * Math.sin(Math.PI * t ** 1.7);
      return bell((Math.floor(half / 2) + 0.5 + out) / 12, 0.26 + 0.5 * t, 0.002);
    }),
  );
  const wrist = times(2, (row) =>
    wrapped(new Vector3(), BACKWARD, UP, Math.PI, (across, v) => {
      const half = 0.355 + 0.022 * row + 0.05 * v;
      return [half, half * 0.85, row * 0.17 - 0.03 + v * (0.24 + 0.07 * fluted(across))];
    }),
  );
  // The shader knits the rings of whatever lets light through.
  const mail = loft(
    steps(36),
    steps(14),
    wrapped(new Vector3(), BACKWARD, UP, Math.PI, (across, v) => {
      const half =
        0.39 + 0.13 * ease(0, 0.3, v) + 0.12 * v + 0.02 * Math.sin(v * 17 + 2 * Math.sin(across * Math.PI));
      return [half, half * 0.88, 1.1 + 1.9 * v];
    }),
    (_, v) => [scaled(STEEL, 0.9 * ease(0.05, 0.35, v) * ease(0.95, 0.55, v)), [0.42, 1, 1]],
  );
  return mergeGeometries([
    shell,
    edging(bell, BORDER, 0.016, 72),
    edging(bell, 1, 0.03, 72),
    ...plait,
    ...arches,
    ...wrist.flatMap((plate) => [
      lame(plate, 36),
      ...times(10, (at) => rivet(plate((at + 0.5) / 10, 0.62), 0.02)),
    ]),
    mail,
  ]);
}
