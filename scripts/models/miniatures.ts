import { CylinderGeometry, type BufferGeometry } from 'three';
import { mergeGeometries } from 'three/examples/jsm/utils/BufferGeometryUtils.js';
import { CANDLES, EYE, ORTHANC, TABLE_Y, WHITE_CITY } from '../../src/scene/scenery/landmarks.ts';
import { gates } from './gates.ts';
import { LAVA } from './map.ts';
import { clamp, ease, hash, mix, rgb, scaled } from './maths.ts';
import { around, block, lamp, lit, painted, post, turned, type Paint } from './sculpting.ts';

const [IRON, MARBLE, BRASS, WAX] = [0x4a4549, 0xfff3d8, 0xa87430, 0xf0dcae].map(rgb);

function candle({ x, z, height }: (typeof CANDLES)[number], fine: boolean): BufferGeometry[] {
  const sides = fine ? 24 : 12;
  const dish = [
    [0.5, 0],
    [0.56, 0.09],
    [0.5, 0.1],
    [0.42, 0.05],
    [0.16, 0.09],
    [0.1, 0.2],
    [0.17, 0.27],
    [0.1, 0.33],
    [0.3, 0.44],
    [0.2, 0.46],
  ];
  const wax = [
    [0.21, 0.44],
    [0.2, height - 0.5],
    [0.215, height - 0.1],
    [0.19, height - 0.05],
    [0.13, height - 0.1],
    [0, height - 0.11],
  ];
  const brass: Paint = (point, normal) => {
    // The candle shades its own foot, and each edge of the metal catches the light.
    const foot = point.y > 0.3 ? 0.9 : 0.28 + 0.62 * ease(0.2, 0.56, Math.hypot(point.x, point.z));
    return mix(
      scaled(lit(BRASS, normal), foot),
      rgb(0xffe2a0),
      ease(0.6, 1, Math.abs(normal.x * 0.8 - normal.y * 0.6)) * foot * 0.55,
    );
  };
  const glowing: Paint = (point, normal) =>
    mix(scaled(lit(WAX, normal), 0.85), rgb(0xffd98c), ease(height - 0.7, height - 0.05, point.y));
  const drips = around(fine ? 7 : 3, (sin, cos, index) => {
    const run = 0.15 + 0.4 * hash(index, height * 100);
    const drop = turned(
      [
        [0, -run - 0.04],
        [0.04, -run],
        [0.022, -run + 0.1],
        [0.035, -0.03],
        [0, 0],
      ],
      fine ? 8 : 4,
    );
    return painted(drop.translate(sin * 0.2, height - 0.06, cos * 0.2), glowing);
  });
  return [
    painted(turned(dish, sides), brass),
    painted(turned(wax, sides), glowing),
    painted(post(0, height - 0.11, 0, 0.016, 0.012, 0.16, 4), () => rgb(0x2a1608)),
    ...drips,
  ].map((part) => part.translate(x, TABLE_Y, z));
}

/** Black stone, red where it faces the mountain or nears the Eye. */
const firelit: Paint = (point, normal) =>
  mix(
    scaled(lit(IRON, normal), 0.62),
    LAVA,
    0.42 * clamp(-normal.x) ** 2 + 0.3 * ease(0.6, 0.1, Math.abs(point.y - EYE[1])) ** 2,
  );

function darkTower(fine: boolean): BufferGeometry[] {
  // Built around the origin at a handy size, then shrunk until its horns hold the Eye.
  const [x, eye, z] = [0, 2.3, 0];
  const placed = (part: BufferGeometry): BufferGeometry =>
    part.scale(0.9, EYE[1] / eye, 0.9).translate(EYE[0], 0, EYE[2]);
  const tiers = [
    [0.62, 0.1, 0.42],
    [0.44, 0.52, 0.42],
    [0.31, 0.94, 0.46],
    [0.21, 1.4, 0.5],
  ];
  const stone = tiers.flatMap(([radius, y, height]) => [
    post(x, y, z, radius, radius * 0.82, height, 8),
    ...around(fine ? 12 : 6, (sin, cos, index) =>
      post(
        x + sin * radius * 0.92,
        y,
        z + cos * radius * 0.92,
        radius * 0.24,
        0,
        height * (1.45 + 0.6 * hash(index, y * 50)),
        4,
      ),
    ),
  ]);
  const horns = [-1, 1].map((side) => {
    const horn = new CylinderGeometry(0, 0.13, 1, 4, 6, true).translate(0, 0.5, 0);
    const { position } = horn.attributes;
    for (let index = 0; index < position.count; index++)
      position.setX(index, position.getX(index) + side * (0.08 + 0.4 * Math.sin(position.getY(index) * 2.2)));
    return horn.translate(x, eye - 0.5, z);
  });
  const windows = tiers.flatMap(([radius, y, height]) =>
    around(fine ? 6 : 2, (sin, cos) =>
      post(
        x + cos * radius * 0.1 + sin * radius * (fine ? 0.86 : 0.3),
        y + height * 0.45,
        z + (fine ? cos : 1) * radius * 0.88,
        0.026,
        0.012,
        0.13,
        3,
      ),
    ),
  );
  return [
    ...[...stone, ...horns].map((part) => painted(placed(part), firelit)),
    ...windows.map((part) => painted(placed(part), () => rgb(0xff9a2a))),
  ];
}

/** Four piers of polished black stone, welded into one and parting at the top into horns. */
function orthanc(): BufferGeometry[] {
  const polished: Paint = (point, normal) =>
    mix(
      mix(rgb(0x111116), rgb(0x8a93a6), clamp(normal.dot(lamp) + 0.1) ** 2 * ease(0, 1.4, point.y)),
      LAVA,
      0.35 * ease(0.4, 0, point.y),
    );
  const piers = around(4, (sin, cos) => [
    post(sin * 0.24, 0, cos * 0.24, 0.15, 0, 0.75, 4),
    turned(
      [
        [0.13, 0],
        [0.085, 0.8],
        [0.07, 1.4],
        [0.09, 1.55],
        [0, 1.95],
      ],
      5,
    ).translate(sin * 0.15, 0, cos * 0.15),
  ]);
  return [
    ...[...piers.flat(), post(0, 0, 0, 0.17, 0.13, 1.55, 4)].map((part) => painted(part, polished)),
    ...[0.55, 0.9, 1.25].map((y) => painted(post(0, y, 0.16, 0.026, 0.012, 0.13, 3), () => rgb(0xcfe6ff))),
  ].map((part) => part.rotateY(0.5).translate(...ORTHANC));
}

export const tableMiniatures = (fine: boolean): BufferGeometry =>
  mergeGeometries([
    ...CANDLES.flatMap((each) => candle(each, fine)),
    ...darkTower(fine),
    ...orthanc(),
    ...gates(),
  ]);

/** Seven walled circles, the prow of rock through them, and the White Tower. */
export function whiteCity(fine: boolean): BufferGeometry {
  const STOREY = 0.21;
  const stone =
    (foot: number, height: number, colour = MARBLE): Paint =>
    (point, normal) =>
      scaled(lit(colour, normal), normal.y > 0.9 ? 0.46 : 0.8 + 0.7 * ease(foot, foot + height, point.y));
  const parts = [0, 1, 2, 3, 4, 5, 6].flatMap((circle) => {
    const [radius, y] = [1.5 - circle * 0.185, circle * STOREY];
    const wall = painted(
      turned(
        [
          [radius + 0.02, y],
          [radius, y + STOREY + 0.04],
          [radius - 0.03, y + STOREY + 0.04],
          [radius - 0.04, y + STOREY],
          [0, y + STOREY],
        ],
        fine ? 40 : 18,
      ),
      stone(y, STOREY),
    );
    const towers = around(Math.round(radius * (fine ? 22 : 9)), (sin, cos, index) => {
      if (cos > 0.35) return [];
      const tall = 0.08 + 0.26 * hash(index, circle) ** 2;
      if (fine && index % 3)
        return [
          painted(
            block(
              sin * (radius - 0.11),
              y + STOREY,
              cos * (radius - 0.11),
              0.13,
              tall,
              0.1,
              Math.atan2(sin, cos),
            ),
            stone(y + STOREY, tall),
          ),
        ];
      return [
        painted(post(sin * radius, y, cos * radius, 0.075, 0.055, STOREY + tall, 5), stone(y, STOREY + tall)),
        painted(post(sin * radius, y + STOREY + tall, cos * radius, 0.085, 0, 0.17, 5), (_, normal) =>
          lit(rgb(0x4f7aa6), normal),
        ),
      ];
    });
    return [wall, ...towers.flat()];
  });
  const top = 7 * STOREY;
  parts.push(
    ...[-1, 1].map((side) =>
      painted(block(side * 0.07, 0.1, -0.68, 0.13, top - 0.04, 1.2, side * 0.13), (point, normal) =>
        normal.y > 0.9
          ? rgb(0xf4ecd8)
          : scaled(lit(rgb(0xa8a296), normal), 0.7 + 0.4 * ease(0, top, point.y)),
      ),
    ),
    painted(post(0, top, 0, 0.36, 0.36, 0.07, 10), () => rgb(0x6f9450)),
    painted(
      turned(
        [
          [0.17, top],
          [0.12, top + 0.7],
          [0.18, top + 0.76],
          [0.1, top + 0.84],
          [0, top + 1.35],
        ],
        8,
      ),
      stone(top, 0.5),
    ),
    painted(block(0, 0.02, -1.5, 0.17, 0.19, 0.08), () => rgb(0x4a3a22)),
  );
  return mergeGeometries(parts)
    .scale(0.85, 0.78, 0.74)
    .translate(...WHITE_CITY);
}
