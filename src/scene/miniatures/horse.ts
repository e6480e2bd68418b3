import type { BufferGeometry } from 'three';
import type { Point } from '../scenery/landmarks.ts';
import { jointed, type Miniature } from './miniature.ts';
import { bead, GILT, JET, limb, model, paired, series, skin, wire, type Finish } from './modelling.ts';

const COAT: Finish = { colour: 0xf0f2f8, rough: 0.4, glow: 0.15, grain: 'dappled' };
const HAIR: Finish = { colour: 0xdce8f8, rough: 0.4, metal: 0.4, glow: 0.5, grain: 'hair' };
const CLOTH: Finish = { colour: 0x145030, rough: 0.6, glow: 0.15 };
const BARD: Finish = { ...GILT, colour: 0xb88838, grain: 'engraved' };

/** The top of the saddle, above the hooves. */
export const SADDLE = 0.76;

/** A saddlecloth that streams back in folds, with a worked hem. */
function saddlecloth(side: number): BufferGeometry[] {
  const row = (down: number): Point[] =>
    series(11, (t) => {
      const [round, hanging] = [Math.min(down * 2.6, 1.6), Math.max(down - 0.6, 0)];
      return [
        0.1 - 0.34 * t - 0.3 * hanging * (0.3 + t),
        0.59 + 0.165 * Math.cos(round) - hanging * (0.42 + 0.14 * Math.sin(Math.PI * t)),
        side * (0.168 * Math.sin(round) + hanging * (0.06 + 0.04 * Math.sin(14 * t))),
      ];
    });
  const rows = series(7, (down) => row(0.82 * down));
  return [
    skin(CLOTH, rows),
    skin(BARD, [row(0.82), row(1)]),
    ...[0, 10].map((edge) =>
      wire(
        GILT,
        0.008,
        [...rows, row(1)].map((points) => points[edge]),
        4,
      ),
    ),
  ];
}

/** A collar on the breast, a plate on the brow, and a noseband. */
const armour = (): BufferGeometry[] => [
  limb(
    BARD,
    [
      [0.235, 0.625, 0, 0.175, 0.135],
      [0.285, 0.69, 0, 0.165, 0.112],
    ],
    14,
    1,
  ),
  ...[
    [0.228, 0.617, 0.18, 0.14],
    [0.285, 0.69, 0.17, 0.117],
  ].map(([x, y, radius, across]) =>
    limb(
      GILT,
      [
        [x, y, 0, radius, across],
        [x + 0.008, y + 0.011, 0, radius, across],
      ],
      14,
      1,
    ),
  ),
  limb(
    GILT,
    [
      [0.57, 1.045, 0, 0],
      [0.635, 0.995, 0, 0.022, 0.05],
      [0.71, 0.915, 0, 0.016, 0.034],
      [0.785, 0.84, 0, 0],
    ],
    6,
  ),
  limb(
    CLOTH,
    [
      [0.73, 0.847, 0, 0.053, 0.047],
      [0.745, 0.833, 0, 0.05, 0.045],
    ],
    8,
    1,
  ),
];

const BODY = model(() => [
  limb(
    COAT,
    [
      [-0.45, 0.62, 0, 0.01],
      [-0.41, 0.62, 0, 0.11],
      [-0.27, 0.6, 0, 0.16, 0.15],
      [-0.05, 0.565, 0, 0.145],
      [0.16, 0.565, 0, 0.17, 0.145],
      [0.31, 0.59, 0, 0.14, 0.12],
      [0.38, 0.61, 0, 0.01],
    ],
    14,
  ),
  limb(
    COAT,
    [
      [0.2, 0.58, 0, 0.15, 0.11],
      [0.34, 0.76, 0, 0.145, 0.085],
      [0.455, 0.92, 0, 0.098, 0.062],
      [0.57, 0.98, 0, 0.055, 0.05],
    ],
    10,
    3,
  ),
  limb(
    COAT,
    [
      [0.53, 1.02, 0, 0.01],
      [0.58, 0.97, 0, 0.08, 0.06],
      [0.67, 0.9, 0, 0.062, 0.05],
      [0.76, 0.82, 0, 0.042, 0.038],
      [0.79, 0.79, 0, 0.042, 0.036],
      [0.81, 0.77, 0, 0.004],
    ],
    8,
  ),
  ...paired(saddlecloth),
  ...armour(),
  ...series(24, (t, lock) => {
    const [x, y] = [0.57 - 0.34 * t, 1.03 - 0.08 * t - 0.2 * t * t];
    const [wave, z] = [0.035 * Math.sin(2.4 * lock), 0.03 * Math.cos(1.7 * lock)];
    return limb(
      HAIR,
      [
        [x, y - 0.02, 0, 0.022],
        [x - 0.08, y + 0.045, z, 0.026, 0.016],
        [x - 0.18, y + 0.03 + wave, 1.5 * z, 0.016, 0.01],
        [x - 0.34 + 2 * wave, y + 0.1 - wave, 2 * z, 0],
      ],
      5,
    );
  }),
  ...paired((side) => [
    limb(
      COAT,
      [
        [0.55, 1.01, 0.035 * side, 0.022],
        [0.54, 1.07, 0.042 * side, 0.02],
        [0.53, 1.13, 0.045 * side, 0],
      ],
      5,
      1,
    ),
    bead(JET, [0.65, 0.955, 0.046 * side], [0.014], 5),
    bead(JET, [0.79, 0.82, 0.026 * side], [0.011], 5),
    // The cheek and the shoulder.
    bead(COAT, [0.595, 0.915, 0.025 * side], [0.07, 0.066, 0.036], 10),
    limb(
      COAT,
      [
        [0.15, 0.74, 0.04 * side, 0.01],
        [0.21, 0.66, 0.085 * side, 0.09, 0.055],
        [0.28, 0.54, 0.085 * side, 0.085, 0.06],
        [0.28, 0.46, 0.085 * side, 0.01],
      ],
      8,
    ),
    wire(
      CLOTH,
      0.008,
      [
        [0.56, 1.01, 0.055 * side],
        [0.73, 0.82, 0.045 * side],
        [0.42, 0.74, 0.1 * side],
        [0.1, 0.75, 0.06 * side],
      ],
      4,
    ),
  ]),
]);

const TAIL = model(() =>
  series(9, (t, lock) => {
    const [fan, z] = [2 * t - 1, Math.cos(2.4 * lock)];
    return limb(
      HAIR,
      [
        [0, 0, 0, 0.02],
        [-0.12, 0.06 + 0.02 * fan, 0.015 * z, 0.028],
        [-0.28, 0.05 * fan, 0.035 * z, 0.026],
        [-0.46, 0.08 * fan - 0.05, 0.04 * z, 0.02],
        [-0.68 + 0.1 * z, 0.12 * fan + 0.05, 0.02 * z, 0],
      ],
      5,
    );
  }),
);

const KNEE = 0.28;
const FOREARM = model(() => [
  limb(COAT, [
    [0, 0.1, 0, 0.03],
    [0, -0.02, 0, 0.085, 0.058],
    [0, -0.15, 0, 0.058, 0.044],
    [0, -KNEE, 0, 0.03],
  ]),
  bead(COAT, [0, -KNEE, 0], [0.034], 6),
]);
const HAUNCH = model(() => [
  limb(COAT, [
    [0, 0.15, 0, 0.04],
    [0.01, 0.03, 0, 0.145, 0.08],
    [0.02, -0.13, 0, 0.082, 0.052],
    [0, -KNEE, 0, 0.032],
  ]),
  bead(COAT, [0, -KNEE, 0], [0.036], 6),
]);
const SHANK = model(() => [
  limb(
    HAIR,
    [
      [0, -0.14, 0, 0.024],
      [-0.012, -0.195, 0, 0.04, 0.034],
      [-0.075, -0.215, 0, 0],
    ],
    6,
  ),
  limb(
    COAT,
    [
      [0, 0, 0, 0.028],
      [0, -0.1, 0, 0.024],
      [0, -0.18, 0, 0.029],
      [0.01, -0.21, 0, 0.026],
    ],
    6,
  ),
  limb(
    GILT,
    [
      [0.01, -0.2, 0, 0.03],
      [0.022, -0.255, 0, 0.042],
      [0.022, -0.256, 0, 0],
    ],
    6,
    1,
  ),
]);

/** The parts of a horse in full gallop. `stride` counts its strides. */
export function horse(place: Omit<Miniature, 'model'>, stride: number): Miniature[] {
  const body = { ...place, model: BODY };
  const beat = 2 * Math.PI * stride;
  const legs = [1, -1].flatMap((side) => {
    const [fore, hind] = [beat + 0.4 * side, beat + 0.35 * side + 2.7];
    const forearm = jointed(body, FOREARM, [0.25, 0.52, 0.085 * side], 0.45 + 0.75 * Math.sin(fore));
    const haunch = jointed(body, HAUNCH, [-0.29, 0.53, 0.085 * side], -0.4 + 0.65 * Math.sin(hind));
    return [
      forearm,
      jointed(forearm, SHANK, [0, -KNEE, 0], -0.8 - 0.75 * Math.cos(fore)),
      haunch,
      jointed(haunch, SHANK, [0, -KNEE, 0], 0.5 + 0.45 * Math.cos(hind)),
    ];
  });
  return [body, jointed(body, TAIL, [-0.41, 0.68, 0], 0.22 * Math.sin(beat)), ...legs];
}
