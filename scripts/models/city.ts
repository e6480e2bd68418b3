import { Vector3 } from 'three';
import { BEACONS, WHITE_CITY, type Point } from '../../src/scene/scenery/landmarks.ts';
import { EMBER } from './gates.ts';
import { around, block, hull, lancet, placed, post, prism, rectangle, times, type Piece } from './masonry.ts';
import { hash, rgb } from './maths.ts';
import { GOLD } from './wood.ts';

const MARBLE = rgb(0xeee8dc);
const SLATE = rgb(0x2c4c80);
const STREET = rgb(0x5c5a5c);
const STOREY = 0.27;
/** The city is wider than it is deep. */
const DEPTH = 0.7;
const OUTERMOST = 2.6;

function house(seed: number, circle: number, fine: boolean): Piece[] {
  const [width, height] = [0.13 + 0.08 * hash(seed, circle), 0.08 + 0.14 * hash(circle, seed) ** 2];
  const ridge = [-1, 1].map((side) => new Vector3((side * width) / 2, height + 0.055, 0));
  const roof: Piece =
    hash(seed, circle + 20) > 0.8
      ? {
          shape: post([0, height, 0], width * 0.55, width * 0.2, 0.07, fine ? 8 : 4),
          colour: GOLD,
          metal: 0.7,
        }
      : { shape: hull([...rectangle([0, height, 0], width + 0.02, 0.14), ...ridge]), colour: SLATE };
  const windows = (fine ? [-0.028, 0.028] : []).map((x) => ({
    shape: block([x, height - 0.06, 0.056], [0.026, 0.045, 0.012]),
    colour: EMBER,
    glow: hash(seed + x * 200, circle + 9) > 0.3 ? 0.9 : 0,
  }));
  return [{ shape: block([0, 0, 0], [width, height, 0.12]), colour: MARBLE }, roof, ...windows];
}

function turret(height: number, fine: boolean): Piece[] {
  const sides = fine ? 8 : 5;
  return [
    { shape: post([0, 0, 0], 0.11, 0.09, height, sides), colour: MARBLE },
    ...(fine
      ? [
          { shape: post([0, height - 0.04, 0], 0.09, 0.12, 0.05, sides), colour: MARBLE },
          { shape: lancet([0, height - 0.19, 0.09], 0.04, 0.11), colour: EMBER, glow: 0.9 },
        ]
      : []),
    { shape: post([0, height, 0], 0.11, 0, 0.24, sides), colour: SLATE },
  ];
}

/** Blue, with a silver device. It hangs from a parapet. */
const banner = (): Piece[] => [
  { shape: lancet([0, -0.24, 0], 0.075, 0.2).rotateZ(Math.PI), colour: SLATE },
  { shape: block([0, 0.14, 0.008], [0.026, 0.05, 0.012]), colour: MARBLE },
];

/** A stone post with a gilt bowl, whose fire is drawn with the other flames. */
const beacon = ([x, y, z]: Point, fine: boolean): Piece[] => [
  { shape: post([x, y - 0.6, z], 0.2, 0.11, 0.5, fine ? 8 : 5), colour: MARBLE },
  { shape: post([x, y - 0.11, z], 0.1, 0.19, 0.11, fine ? 8 : 5), colour: GOLD, metal: 0.8, glow: 0.25 },
];

/** One of the seven circles: its wall, the street behind it, and what stands on both. Only the front is built. */
function circleOf(circle: number, fine: boolean): Piece[] {
  const [radius, floor] = [OUTERMOST - circle * 0.34, circle * STOREY];
  const bays = Math.round(radius * (fine ? 9 : 4)) + 2;
  const span = 3.9 / bays;
  const at = (angle: number, out: number, y: number): Vector3 =>
    new Vector3(Math.sin(angle) * out, y, Math.cos(angle) * out * DEPTH);
  return times(bays, (bay): Piece[] => {
    const angle = (bay + 0.5) * span - 1.95;
    const arc = (inner: number, outer: number, y: number, from = -0.5, to = 0.5): Vector3[] => [
      at(angle + from * span, outer, y),
      at(angle + to * span, outer, y),
      at(angle + to * span, inner, y),
      at(angle + from * span, inner, y),
    ];
    const top = floor + STOREY;
    const merlons = (fine ? [-0.42, -0.09, 0.24] : []).map((from) => ({
      shape: prism(
        arc(radius - 0.02, radius + 0.012, top + 0.03, from, from + 0.19),
        arc(radius - 0.02, radius + 0.012, top + 0.06, from, from + 0.19),
      ),
      colour: MARBLE,
    }));
    const parapet = fine
      ? [
          {
            shape: prism(
              arc(radius - 0.02, radius + 0.012, top - 0.02),
              arc(radius - 0.02, radius + 0.012, top + 0.03),
            ),
            colour: MARBLE,
          },
        ]
      : [];
    const guarded = bay % (fine ? 4 : 3) === (circle % 2) + 1;
    return [
      { shape: prism(arc(0.05, radius + 0.025, floor - 0.05), arc(0.05, radius, top)), colour: MARBLE },
      ...(fine
        ? [
            {
              shape: prism(
                arc(radius - 0.36, radius - 0.03, top - 0.01),
                arc(radius - 0.36, radius - 0.03, top + 0.004),
              ),
              colour: STREET,
            },
          ]
        : []),
      ...(fine && !guarded && bay % 2 === 0
        ? placed(banner(), at(angle, radius + 0.025, floor).toArray(), angle)
        : []),
      ...parapet,
      ...merlons,
      ...(guarded
        ? placed(
            turret(STOREY + 0.1 + 0.1 * hash(bay, circle), fine),
            at(angle, radius, floor).toArray(),
            angle,
          )
        : []),
      ...(circle < 6 && hash(bay, circle + 40) > 0.25
        ? placed(house(bay, circle, fine), at(angle, radius - 0.2, top).toArray(), angle)
        : []),
    ];
  }).flat();
}

/** Seven walled circles, the prow of rock through them, the White Tower, and the beacons. */
export function whiteCity(fine: boolean): Piece[] {
  const top = 7 * STOREY;
  const keel = (y: number): Vector3[] => [
    new Vector3(-0.3, y, 0.2),
    new Vector3(0, y, 1.38 + 0.02 * y),
    new Vector3(0.3, y, 0.2),
  ];
  const sides = fine ? 8 : 6;
  const pieces: Piece[] = [
    ...times(7, (circle) => circleOf(circle, fine)).flat(),
    ...times(5, (layer) => ({
      shape: prism(keel(0.3 + layer * 0.32), keel(0.62 + layer * 0.32), fine ? 0.012 : 0),
      colour: rgb(0xc4beb4),
    })),
    { shape: post([0, top - 0.3, -0.05], 0.44, 0.42, 0.31, 10), colour: MARBLE },
    { shape: post([0, top, 0.25], 0.13, 0.13, 0.02, 8), colour: rgb(0x6f9450) },
    { shape: block([0, top, -0.1], [0.56, 0.17, 0.2]), colour: MARBLE },
    ...times(3, (storey) => ({
      shape: post(
        [0, top + storey * 0.3, -0.05],
        0.18 - storey * 0.028,
        0.15 - storey * 0.025,
        0.3,
        sides,
        fine ? 0.008 : 0,
      ),
      colour: MARBLE,
    })),
    { shape: post([0, top + 0.86, -0.05], 0.07, 0.12, 0.08, sides), colour: MARBLE },
    { shape: post([0, top + 0.94, -0.05], 0.06, 0.06, 0.09, sides), colour: EMBER, glow: 1 },
    { shape: post([0, top + 1.03, -0.05], 0.11, 0, 0.26, sides), colour: GOLD, metal: 1 },
    ...around(4, (angle) => ({
      shape: post([0.24 * Math.sin(angle), top, 0.2 * Math.cos(angle) - 0.05], 0.06, 0, 0.66, 4),
      colour: MARBLE,
    })),
    { shape: lancet([0, 0, OUTERMOST * DEPTH], 0.3, 0.46, 0.1), colour: MARBLE },
    { shape: lancet([0, 0, OUTERMOST * DEPTH + 0.01], 0.17, 0.3, 0.1), colour: GOLD, metal: 1 },
  ];
  return [...placed(pieces, WHITE_CITY, Math.PI, 0.86), ...BEACONS.flatMap((at) => beacon(at, fine))];
}
