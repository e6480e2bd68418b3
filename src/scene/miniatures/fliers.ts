import type { BufferGeometry } from 'three';
import type { Point } from '../scenery/landmarks.ts';
import { X_AXIS } from '../tiles/pose.ts';
import type { Grain } from './grains.ts';
import { jointed, type Miniature, type Model } from './miniature.ts';
import { bead, GILT, JET, limb, model, paired, series, skin, type Finish } from './modelling.ts';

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
  glow: 0.26,
  grain,
});
const [QUILLS, COVERTS, DOWN] = [
  [0x3c2414, 0x54321a],
  [0x74461e, 0x8e5a24],
  [0xd8a850, 0xb4803a],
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
      (across ? 0.012 * across : 0.022) + 0.16 * (along * length) ** 3,
      across * share * width,
    ]),
  );
  return skin(plumage(colour, 'feather'), rows).rotateY(angle).translate(x, y, z);
}

const talons = (finish: Finish): BufferGeometry[] =>
  paired((side) => [
    limb(finish, [
      [-0.08, -0.05, 0.08 * side, 0.07],
      [-0.08, -0.26, 0.1 * side, 0.04],
      [0, -0.42, 0.1 * side, 0.025],
    ]),
    ...[-1, 1].map((toe) =>
      limb(
        finish,
        [
          [0, -0.41, 0.1 * side, 0.025],
          [0.09 * toe, -0.45, 0.1 * side, 0.02],
          [0.08 * toe, -0.55, 0.1 * side, 0],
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
      { ...plumage(0xfff6e0, 'hair'), glow: 0.5 },
      [
        [0.3, 0.015, 0, 0.145],
        [0.48, 0.05, 0, 0.112],
        [0.62, 0.07, 0, 0.095],
        [0.72, 0.06, 0, 0.045],
      ],
      9,
    ),
    limb(
      { colour: 0xf0b030, rough: 0.3, glow: 0.5 },
      [
        [0.69, 0.06, 0, 0.058, 0.048],
        [0.81, 0.055, 0, 0.048, 0.032],
        [0.865, -0.06, 0, 0],
      ],
      6,
      3,
    ),
    ...paired((side) => [
      bead({ colour: 0xffb020, rough: 0.2, glow: 0.9 }, [0.65, 0.1, 0.066 * side], [0.024], 6),
      bead(JET, [0.656, 0.102, 0.082 * side], [0.012], 4),
      limb(
        plumage(0xf0e2c4, 'hair'),
        [
          [0.54, 0.15, 0.07 * side, 0],
          [0.63, 0.13, 0.062 * side, 0.026],
          [0.72, 0.095, 0.04 * side, 0],
        ],
        4,
      ),
    ]),
    // Rings of feathers lap down the neck and over the back.
    ...[0.54, 0.42, 0.3, 0.14, -0.02, -0.18].flatMap((x, ring) =>
      series(9, (t, at) => {
        const [colour, radius] = [
          ring < 2 ? 0xfff6e0 : [DOWN, COVERTS][ring >> 2][at % 2],
          0.1 + 0.075 * Math.sin(0.55 * ring),
        ];
        return feather(colour, [0, 0, 0], 0, 0.26, 0.05)
          .rotateZ(-0.2 + 0.05 * ring)
          .translate(x, radius, 0)
          .rotateX(4.4 * (t - 0.5) + 0.25 * (ring % 2))
          .translate(0, 0.04 - 0.012 * ring, 0);
      }),
    ),
    ...series(9, (t, at) =>
      feather(at % 2 ? 0xfff6e0 : 0xe6d6b4, [0, 0.004 * at, 0], 1.3 * (t - 0.5), 0.5, 0.062)
        .rotateZ(-0.22)
        .translate(-0.38, 0.02, 0),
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
          (0.7 + 0.36 * Math.sin(2.2 * t)) * (1 - 0.33 * layer),
          0.066 - 0.018 * t,
        ),
      ),
    ),
  ]),
};

const HIDE: Finish = { colour: 0x585860, rough: 0.3, metal: 0.5, glow: 0.1, grain: 'scaled' };
const WEB: Finish = { colour: 0x342c34, rough: 0.4, glow: 0.1, grain: 'veined' };
const BONE: Finish = { colour: 0x8c8478, rough: 0.4 };

const EVIL_LIGHT: Finish = { colour: 0xff5a20, rough: 0.3, glow: 1 };

const spike = (root: Point, tip: Point, radius: number): BufferGeometry =>
  limb(
    BONE,
    [
      [...root, radius],
      [...tip, 0],
    ],
    4,
    1,
  );

/** Skin from `root` to the tips of two fingers, whose free edge is drawn in between them. */
const web = (root: Point, from: Point, to: Point): BufferGeometry =>
  skin(
    WEB,
    series(5, (out) =>
      series(13, (t, at): Point => {
        const [slack, torn] = [4 * t * (1 - t), out === 1 && at % 4 === 3 ? 0.12 : 0];
        const [x, , z] = root.map(
          (at, axis) =>
            at + (from[axis] + (to[axis] - from[axis]) * t - at) * out * (1 - 0.24 * slack - torn),
        );
        return [x, 0.12 * slack * Math.sin(2 * out), z];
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
        [-1.5, 0.12, 0.85, 0],
        [-1.15, 0.05, 0.3, 0.035],
        [-0.6, 0, 0, 0.07],
        [-0.2, -0.02, 0, 0.15],
        [0.15, -0.02, 0, 0.2],
        [0.48, 0.04, 0, 0.1],
        [0.72, 0.22, 0, 0.075],
        [0.95, 0.22, 0, 0.11, 0.1],
        [1.14, 0.19, 0, 0.052, 0.065],
        [1.32, 0.15, 0, 0.012],
      ],
      8,
      3,
    ),
    limb(
      HIDE,
      [
        [0.92, 0.15, 0, 0.07],
        [1.22, -0.04, 0, 0.014],
      ],
      5,
      1,
    ),
    ...[[0.78, 0.27], [0.62, 0.19], [0.46, 0.1], ...series(7, (t) => [0.28 - t, 0.15 * (1 - t) ** 2])].map(
      ([x, y], at) => spike([x, y - 0.02, 0], [x - 0.13, y + 0.2 - 0.008 * at, 0], 0.04),
    ),
    bead(EVIL_LIGHT, [1.02, 0.13, 0], [0.1, 0.04, 0.05], 6),
    ...paired((side) => [
      bead(EVIL_LIGHT, [1.05, 0.255, 0.062 * side], [0.04, 0.02, 0.02], 5),
      spike([0.95, 0.27, 0.05 * side], [0.66, 0.46, 0.16 * side], 0.036),
      spike([0.9, 0.18, 0.07 * side], [0.7, 0.2, 0.22 * side], 0.026),
      spike([-1.4, 0.1, 0.66], [-1.5 + 0.17 * side, 0.12, 0.9 + 0.06 * side], 0.03),
      ...series(4, (t) =>
        spike(
          [1.08 + 0.19 * t, 0.16, (0.05 - 0.03 * t) * side],
          [1.09 + 0.19 * t, 0.07, (0.05 - 0.03 * t) * side],
          0.014,
        ),
      ),
    ]),
    ...talons(HIDE),
  ]),
  arm: model(() => [
    limb(HIDE, [
      [0, 0, 0, 0.11],
      [0.02, 0.02, 0.35, 0.06],
      [...WRIST, 0.04],
    ]),
    web(WRIST, [-0.6, 0, 0], [WRIST[0] + FINGERS[0][0], 0, WRIST[2]]),
    skin(WEB, [
      [[0, 0, 0], [0.02, 0, 0.35], WRIST],
      [[-0.6, 0, 0], [-0.22, 0, 0.375], WRIST],
    ]),
  ]),
  hand: model(() => [
    spike([0, 0, 0], [0.26, 0.04, 0.06], 0.045),
    bead(HIDE, [0, 0.01, 0], [0.06], 6),
    ...FINGERS.flatMap(([x, , z]) => [
      limb(
        HIDE,
        [
          [0, 0.01, 0, 0.036],
          [0.5 * x, 0.03, 0.5 * z, 0.026],
          [x, 0, z, 0.014],
        ],
        5,
      ),
      spike([x, 0, z], [1.13 * x, -0.03, 1.13 * z], 0.018),
    ]),
    ...FINGERS.slice(1).map((tip, at) => web([0, 0, 0], FINGERS[at], tip)),
  ]),
};

/** The parts of a flier. `beat` counts the beats of its wings, each of which starts at the top. */
export function flying(flier: Flier, place: Omit<Miniature, 'model'>, beat: number): Miniature[] {
  const [x, y, z] = place.scale;
  const angle = 2 * Math.PI * beat;
  const wings = [1, -1].flatMap((side) => {
    const half = { ...place, model: flier.body, scale: [x, y, z * side] as const };
    const arm = jointed(half, flier.arm, [0.12, 0.06, 0.1], -side * (0.26 + 0.36 * Math.cos(angle)), X_AXIS);
    // The hand trails the arm, as a whip does.
    return [arm, jointed(arm, flier.hand, WRIST, -side * (0.36 * Math.sin(angle) - 0.12), X_AXIS)];
  });
  return [{ ...place, model: flier.body }, ...wings];
}
