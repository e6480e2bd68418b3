import type { BufferGeometry } from 'three';
import type { Point } from '../scenery/landmarks.ts';
import { X_AXIS } from '../tiles/pose.ts';
import type { Grain } from './grains.ts';
import { jointed, type Miniature, type Model } from './miniature.ts';
import { bead, GILT, JET, limb, model, paired, series, skin, wire, type Finish } from './modelling.ts';

/** A winged beast. Its wing reaches along +z, in two parts that meet at the wrist. */
export interface Flier {
  readonly body: Model;
  readonly arm: Model;
  readonly hand: Model;
}

const WRIST: Point = [0.16, 0, 0.75];

const plumage = (colour: number, grain: Grain = 'scaled'): Finish => ({
  colour,
  rough: 0.5,
  metal: 0.3,
  glow: 0.12,
  grain,
});
const [QUILLS, COVERTS, DOWN] = [
  [0x54341c, 0x6c4420],
  [0x8a5a26, 0xa06c2c],
  [0xc8984c, 0xb4803a],
];

/** It lies level, and points backwards, or outwards by `angle`. */
function feather(
  colour: number,
  [x, y, z]: Point,
  angle: number,
  length: number,
  width: number,
): BufferGeometry {
  const rows = [
    [0, 0.5],
    [0.45, 1],
    [0.85, 0.8],
    [1, 0.1],
  ].map(([along, share]) =>
    [-1, 0, 1].map((across): Point => [
      -along * length,
      across ? 0.012 * across : 0.022,
      across * share * width,
    ]),
  );
  return skin(plumage(colour, 'feather'), rows).rotateY(angle).translate(x, y, z);
}

const talons = (finish: Finish): BufferGeometry[] =>
  paired((side) => [
    limb(finish, [
      [-0.08, -0.05, 0.08 * side, 0.07],
      [-0.08, -0.2, 0.1 * side, 0.035],
      [0, -0.32, 0.1 * side, 0.025],
    ]),
    ...[-1, 1].map((toe) =>
      limb(
        finish,
        [
          [0, -0.31, 0.1 * side, 0.025],
          [0.09 * toe, -0.35, 0.1 * side, 0.02],
          [0.08 * toe, -0.45, 0.1 * side, 0],
        ],
        4,
      ),
    ),
  ]);

export const EAGLE: Flier = {
  body: model(() => [
    limb(
      plumage(COVERTS[0]),
      [
        [-0.5, 0, 0, 0.03, 0.08],
        [-0.2, -0.02, 0, 0.13, 0.15],
        [0.12, -0.02, 0, 0.17, 0.18],
        [0.4, 0.03, 0, 0.105],
      ],
      9,
    ),
    limb(
      plumage(0xf0e2c4, 'hair'),
      [
        [0.3, 0.015, 0, 0.145],
        [0.48, 0.05, 0, 0.112],
        [0.62, 0.07, 0, 0.095],
        [0.72, 0.06, 0, 0.045],
      ],
      9,
    ),
    limb(
      GILT,
      [
        [0.69, 0.06, 0, 0.058, 0.048],
        [0.8, 0.05, 0, 0.042, 0.03],
        [0.85, -0.04, 0, 0],
      ],
      6,
      3,
    ),
    ...paired((side) => bead(JET, [0.64, 0.11, 0.072 * side], [0.02], 5)),
    ...series(7, (t, at) =>
      feather(at % 2 ? 0xfff6e0 : 0xe6d6b4, [-0.4, 0.004 * at, 0], t - 0.5, 0.56, 0.07),
    ),
    ...talons(GILT),
  ]),
  arm: model(() => [
    limb(plumage(DOWN[0]), [
      [0.02, 0.03, 0, 0.1, 0.06],
      [0.1, 0.04, 0.4, 0.075, 0.045],
      [0.15, 0.03, WRIST[2], 0.06, 0.035],
    ]),
    ...[QUILLS, COVERTS, DOWN].flatMap((colours, layer) =>
      series(8, (t, at) =>
        feather(
          colours[at % 2],
          [0.02 + 0.14 * t, 0.02 * layer, 0.04 + 0.7 * t],
          0.22 * t,
          0.68 - 0.21 * layer,
          0.065,
        ),
      ),
    ),
  ]),
  hand: model(() => [
    limb(plumage(DOWN[0]), [
      [0, 0.03, -0.03, 0.06, 0.035],
      [0.02, 0.035, 0.2, 0.05, 0.03],
      [0, 0.03, 0.45, 0],
    ]),
    ...[QUILLS, COVERTS, DOWN].flatMap((colours, layer) =>
      series(9, (t, at) =>
        feather(
          colours[at % 2],
          [0, 0.02 * layer, 0.3 * t],
          0.28 + 1.32 * t,
          (0.7 + 0.25 * Math.sin(2.2 * t)) * (1 - 0.33 * layer),
          0.062,
        ),
      ),
    ),
  ]),
};

const HIDE: Finish = { colour: 0x565060, rough: 0.35, metal: 0.4, grain: 'scaled' };
const WEB: Finish = { colour: 0x4a4054, rough: 0.45, glow: 0.2, grain: 'wood' };
const BONE: Finish = { colour: 0xb8b0a4, rough: 0.4 };

/** Skin from `root` to the tips of two fingers, whose free edge is drawn in between them. */
const web = (root: Point, from: Point, to: Point): BufferGeometry =>
  skin(
    WEB,
    series(3, (out) =>
      series(7, (t): Point => {
        const slack = 4 * t * (1 - t);
        const [x, , z] = root.map(
          (at, axis) => at + (from[axis] + (to[axis] - from[axis]) * t - at) * out * (1 - 0.2 * slack),
        );
        return [x, 0.07 * slack * out, z];
      }),
    ),
  );

const FINGERS: readonly Point[] = [
  [-0.85, 0, 0],
  [-0.8, 0, 0.55],
  [-0.45, 0, 1],
  [0.05, 0, 1.25],
];

export const FELL_BEAST: Flier = {
  body: model(() => [
    limb(
      HIDE,
      [
        [-1.6, 0.1, 0.12, 0],
        [-1.15, 0, -0.08, 0.03],
        [-0.6, 0, 0, 0.065],
        [-0.15, -0.02, 0, 0.14],
        [0.15, 0, 0, 0.15],
        [0.48, 0.04, 0, 0.07],
        [0.75, 0.2, 0, 0.055],
        [0.95, 0.2, 0, 0.085],
        [1.24, 0.12, 0, 0.015],
      ],
      8,
      3,
    ),
    limb(
      HIDE,
      [
        [0.94, 0.15, 0, 0.05],
        [1.16, 0, 0, 0.008],
      ],
      5,
      1,
    ),
    ...series(7, (t) =>
      limb(
        BONE,
        [
          [0.4 - t, 0.03, 0, 0.05],
          [0.3 - t, 0.17 + 0.1 * Math.sin(3 * t), 0, 0],
        ],
        4,
        1,
      ),
    ),
    ...paired((side) => [
      bead({ colour: 0xff4a1c, rough: 0.3, glow: 1 }, [1.03, 0.22, 0.058 * side], [0.024], 5),
      limb(
        BONE,
        [
          [0.94, 0.24, 0.04 * side, 0.028],
          [0.74, 0.38, 0.1 * side, 0],
        ],
        4,
        1,
      ),
    ]),
    ...talons(HIDE),
  ]),
  arm: model(() => [
    limb(HIDE, [
      [0, 0, 0, 0.075],
      [0.02, 0.02, 0.35, 0.045],
      [...WRIST, 0.04],
    ]),
    web(WRIST, [-0.6, 0, 0], [WRIST[0] + FINGERS[0][0], 0, WRIST[2]]),
    skin(WEB, [
      [[0, 0, 0], [0.02, 0, 0.35], WRIST],
      [[-0.6, 0, 0], [-0.22, 0, 0.375], WRIST],
    ]),
  ]),
  hand: model(() => [
    limb(
      BONE,
      [
        [0, 0, 0, 0.04],
        [0.2, 0.02, 0.04, 0],
      ],
      4,
      1,
    ),
    ...FINGERS.map((tip) => wire(HIDE, 0.02, [[0, 0.01, 0], tip])),
    ...FINGERS.slice(1).map((tip, at) => web([0, 0, 0], FINGERS[at], tip)),
  ]),
};

/** The parts of a flier. `beat` counts the beats of its wings, each of which starts at the top. */
export function flying(flier: Flier, place: Omit<Miniature, 'model'>, beat: number): Miniature[] {
  const [x, y, z] = place.scale;
  const angle = 2 * Math.PI * beat;
  const wings = [1, -1].flatMap((side) => {
    const half = { ...place, model: flier.body, scale: [x, y, z * side] as const };
    const arm = jointed(half, flier.arm, [0.12, 0.06, 0.1], -side * (0.2 + 0.42 * Math.cos(angle)), X_AXIS);
    // The hand trails the arm, as a whip does.
    return [arm, jointed(arm, flier.hand, WRIST, -side * (0.36 * Math.sin(angle) - 0.12), X_AXIS)];
  });
  return [{ ...place, model: flier.body }, ...wings];
}
