import { Path2D } from '@napi-rs/canvas';
import {
  cellAt,
  clamp,
  ease,
  fractal,
  hash,
  length,
  lerp,
  mix,
  noise,
  rgb,
  ridges,
  scaled,
  within,
} from './maths.ts';
import { sketches } from './sketches.ts';
import { stencil, type Area, type Field, type Ground, type Surface } from './relief.ts';

const MAP: Area = { left: -5.2, top: -5.2, width: 10.4, depth: 10.4 };
const FIELDS = [0x849c4e, 0xa8a85a, 0x728f47, 0x93a555, 0xb3a562, 0x7b964a].map(rgb);
export const LAVA = rgb(0xff5a10);
export const WHITE_HEAT = rgb(0xffd65a);

const strokes = (blur: number, lines: readonly (readonly [width: number, path: string])[]): Field =>
  stencil(MAP, 120, blur, (context) => {
    // Skia flattens curves by their size in path units, so these are written in hundredths.
    context.scale(0.01, 0.01);
    for (const [width, path] of lines) {
      context.lineWidth = width;
      context.stroke(new Path2D(path));
    }
  });

/** Positive inside a Forbidden Zone: the distance to its rounded edge. */
function insideZone(x: number, z: number): number {
  const [dx, dz] = [Math.abs(Math.abs(x) - 2) - 0.68, Math.abs(z) - 0.68];
  return 0.3 - length(Math.max(dx, 0), Math.max(dz, 0)) - Math.min(Math.max(dx, dz), 0);
}

const CRAGS = [
  [-2.36, -0.2, 0.5, 0.42, 0.42],
  [-1.92, -0.44, 0.36, 0.28, 0.26],
  [-1.52, 0.42, 0.27, 0.24, 0.2],
  [-2.56, 0.5, 0.2, 0.17, 0.14],
  [2.3, 0.14, 0.5, 0.44, 0.42],
  [2.52, -0.42, 0.28, 0.27, 0.22],
  [1.5, -0.44, 0.29, 0.24, 0.22],
  [1.74, 0.56, 0.2, 0.16, 0.14],
  // Boulders on the shores mark each zone's corners.
  ...[-2.8, -1.2, 1.2, 2.8].flatMap((x) => [-0.8, 0.8].map((z) => [x, z, 0.16, 0.15, 0.11])),
];

/** The rocks in the Forbidden Zones: the only part of the map that really stands out of it. */
export function cragHeight(x: number, z: number): number {
  const [warpX, warpZ] = [x + 0.06 * noise(x * 4, z * 4), z + 0.06 * noise(z * 4 + 9, x * 4)];
  let height = -1;
  for (const [midX, midZ, halfX, halfZ, top] of CRAGS)
    height = Math.max(height, top * within(warpX, warpZ, midX, midZ, halfX, halfZ));
  return height <= 0 ? height : height * (0.66 + 0.55 * ridges(x * 2.2, z * 2.2, 3));
}

function farmland(x: number, z: number): Ground {
  const patch = fractal(x * 0.7, z * 0.7);
  let colour = mix(rgb(0x5e8145), rgb(0x8d9e56), ease(-0.7, 0.7, patch));
  colour = mix(colour, rgb(0xb1a564), ease(-0.2, 0.6, within(x, z, 0.2, 1.9, 2.8, 1.3) + patch * 0.4) * 0.85);
  let height = 0.035 * fractal(x * 0.9 + 5, z * 0.9, 2) + 0.02 * ridges(x * 1.6, z * 1.6, 4);
  const shire = ease(0, 0.12, within(x, z, -3.4, 4.1, 2.5, 1.5) + patch * 0.25);
  if (shire > 0) {
    const field = cellAt(x * 4.2 + z, z * 4.2 - x);
    const furrows = Math.sin((x * Math.cos(field.luck * 40) + z * Math.sin(field.luck * 40)) * 150);
    const hedge = ease(0.09, 0.02, field.border) * shire;
    colour = mix(colour, scaled(FIELDS[Math.floor(field.luck * FIELDS.length)], 1 + 0.04 * furrows), shire);
    colour = mix(colour, rgb(0x416e2c), hedge * 0.6);
    height += hedge * (0.008 + 0.004 * noise(x * 40, z * 40));
  }
  return { height, colour };
}

function ashland(x: number, z: number): Ground {
  const patch = fractal(x * 0.9 + 30, z * 0.9);
  const plate = cellAt(
    x * 1.9 + 0.25 * fractal(x * 3, z * 3, 3),
    z * 1.9 + 0.25 * fractal(z * 3, x * 3 + 8, 3),
  );
  const heat = ease(-0.15, 0.5, within(x, z, 0, -5, 5.2, 3.1) + patch * 0.7);
  const crack = ease(0.025 + 0.025 * heat, 0.005, plate.border) * ease(-1.6, -2.6, z + patch);
  let colour = mix(rgb(0x6b5d53), rgb(0x94806a), ease(-0.6, 0.6, patch + plate.luck * 0.4 - 0.2));
  colour = mix(colour, rgb(0x4b3d3a), heat * 0.6);
  const warmth =
    heat * (crack * 0.8 * ease(-0.5, 0.2, noise(x * 1.7, z * 1.7)) + 0.11 * ease(0.3, 0, plate.border));
  return {
    height: 0.035 * ridges(x * 1.1, z * 1.1, 5) - 0.008 * crack - 0.03,
    colour: scaled(colour, 1 - 0.45 * crack),
    glow: scaled(mix(LAVA, WHITE_HEAT, crack ** 3 * heat * 0.45), warmth),
  };
}

/** A range is a crowd of separate peaks, as a mapmaker draws it: the height of the tallest here, up to 1. */
function peakAt(x: number, z: number, ranges: Field): number {
  const SPACING = 0.4;
  let tallest = 0;
  for (let i = Math.floor(x / SPACING) - 1; i <= Math.floor(x / SPACING) + 1; i++)
    for (let j = Math.floor(z / SPACING) - 1; j <= Math.floor(z / SPACING) + 1; j++) {
      const [topX, topZ] = [(i + hash(i, j)) * SPACING, (j + hash(j, i + 9)) * SPACING];
      const bearing = Math.atan2(x - topX, z - topZ);
      const spurs = 1 + 0.3 * Math.abs(Math.sin(bearing * 2.5 + i + j + noise(x * 6, z * 6) * 0.5));
      tallest = Math.max(tallest, ranges(topX, topZ) - (length(x - topX, z - topZ) * spurs) / SPACING);
    }
  return tallest * (0.75 + 0.3 * ridges(x * 5, z * 5, 3));
}

/** How far into a wood a point is, and whether that wood is golden. */
function woodAt(x: number, z: number): [depth: number, golden: boolean] {
  const golden = within(x, z, 4.2, 1.3, 1.1, 1);
  const green = Math.max(
    within(x, z, -4.3, 1.3, 1.2, 1.15),
    within(x, z, -0.7, 4.3, 0.8, 0.55),
    within(x, z, 1.9, 2.7, 0.6, 0.4),
    within(x, z, -2.4, 2.3, 0.55, 0.3),
    within(x, z, 4.4, -1.1, 0.9, 0.6),
  );
  return [Math.max(golden, green) + 0.3 * fractal(x * 2.2, z * 2.2, 2), golden > green];
}

/** Green country in the south, marsh and river in the middle, ash in the north. */
export function paintedMap(): Surface {
  const rivers = strokes(0.03, [
    [
      20,
      'M-520 -30C-440 -70 -380 40 -290 10M-110 20C-50 50 -20 -40 30 -24S80 30 110 10M290 -10C370 -50 420 50 520 20',
    ],
    [11, 'M200 90C180 160 110 170 120 250S60 330 90 400S40 470 60 520'],
    [
      8,
      'M-220 90C-200 150 -160 170 -170 240S-240 300 -200 370S-170 450 -220 520M120 280C180 330 240 310 290 360',
    ],
  ]);
  const roads = strokes(0.008, [
    [
      4.5,
      'M-520 400C-380 360 -300 420 -180 340S-40 300 -30 200S-60 90 -40 -60S60 -160 20 -260S-20 -400 0 -520',
    ],
    [3.5, 'M-34 230C60 200 200 190 300 220S370 120 350 -60S240 -200 20 -260'],
  ]);
  const ranges = strokes(0.2, [
    [62, 'M250 440Q380 350 520 330M380 470L520 450'],
    [
      58,
      'M-520 -200Q-340 -170 -130 -210M150 -205Q330 -250 520 -215M-450 -250Q-480 -380 -420 -520M460 -300L440 -520',
    ],
  ]);

  const ink = stencil(MAP, 230, 0.002, sketches);

  return (x, z) => {
    const wander = fractal(x * 0.8 + 11, z * 0.8);
    const [south, north] = [farmland(x, z), z < 0.2 ? ashland(x, z) : undefined];
    let { height, colour } = south;
    let glow;

    const marsh = ease(0.9, 0, z + wander * 0.7);
    colour = mix(
      colour,
      mix(rgb(0x6d7c4a), rgb(0x9a9560), ease(-0.5, 0.5, fractal(x * 2.5, z * 2.5, 3))),
      marsh,
    );
    const ash = ease(-0.6, -1.6, z + wander * 0.6);
    if (north) {
      colour = mix(colour, north.colour, ash);
      height += (north.height - height) * ash;
      glow = scaled(north.glow ?? LAVA, ash);
    }

    const range = ranges(x, z);
    const summit = range > 0.01 ? peakAt(x, z, ranges) : 0;
    height += summit * 0.3;
    colour = mix(colour, rgb(z > 0 ? 0x8d8a7a : 0x625650), ease(0.03, 0.25, summit));
    colour = mix(colour, rgb(z > 0 ? 0xe6e2d4 : 0x94867a), ease(0.42, 0.56, summit));
    if (glow) glow = scaled(glow, ease(0.15, 0, summit));

    const road = roads(x + 0.02 * wander, z);
    const [paved, verge] = [ease(0.5, 0.9, road), ease(0, 0.4, road)];
    colour = mix(scaled(colour, 1 - 0.22 * verge), rgb(z > -1 ? 0xd2bc88 : 0xb09a7c), paved * 0.85);

    const zone = insideZone(x, z) - 0.12 * ease(-0.4, 0.6, noise(x * 1.9 + 2, z * 1.9));
    const pools = marsh * (1 - ash) * ease(0.1, 0.45, fractal(x * 2, z * 3 + 4, 3) - 0.5 * Math.abs(z + 0.6));
    const ripple = fractal(x * 5, z * 5, 3);
    const wet = Math.max(
      rivers(x + 0.04 * ripple, z + 0.04 * noise(x * 5 + 3, z * 5)),
      pools * 0.62,
      ease(0, 0.16, zone + 0.04 * ripple),
    );

    const tree = cellAt(x * 14, z * 14);
    const [wood, golden] = woodAt(tree.x / 14, tree.z / 14);
    const stray = tree.luck > 0.992 && z > 0.3 && range < 0.3;
    if ((wood > tree.luck * 0.2 || stray) && tree.distance < 0.75 && wet < 0.2 && road < 0.2) {
      height += 0.02 * (1 - (tree.distance / 0.75) ** 2) + 0.008 + 0.002 * noise(x * 50, z * 50);
      const [dark, light] = golden
        ? [0x7d8438, 0xb39d42]
        : z < -0.2
          ? [0x35452f, 0x56603a]
          : [0x365e35, 0x567c3f];
      colour = mix(rgb(dark), rgb(light), (tree.luck * 7) % 1);
    } else colour = scaled(colour, (1 - 0.3 * ease(-0.1, 0.15, wood)) * (1 + 0.035 * noise(x * 22, z * 34)));

    colour = mix(colour, rgb(pools > 0.1 ? 0x56623c : 0xcdbd8a), ease(0.1, 0.42, wet) * 0.75);
    const water = ease(0.46, 0.54, wet);
    const crag = Math.abs(z) < 1 ? cragHeight(x, z) : -1;
    if (water > 0) {
      const deep = Math.min(ease(0.04, 0.42, zone), ease(0, -0.14, crag));
      let blue = mix(rgb(pools > 0.5 ? 0x56766b : 0x4f868c), rgb(0x173c52), deep * 0.9 + 0.1 * wet);
      // Lines that follow the shore, as on an engraved chart.
      const shore = Math.min(zone + 0.04 * ripple - 0.08, -crag * 1.2);
      const lines = ease(0.55, 1, Math.cos(shore * 95)) * ease(0.26, 0, shore) * ease(0, 0.1, zone);
      blue = mix(blue, rgb(0xcfeae2), 0.26 * lines + 0.16 * ease(0.45, 0.8, noise(x * 7, z * 30)));
      colour = mix(colour, blue, water);
    }
    height += (-0.02 - height) * ease(0.1, 0.6, wet);
    if (crag > 0) {
      const stone = mix(rgb(0x6b6455), rgb(0xbfb49b), clamp(crag * 2.6 + 0.25 * ripple));
      colour = mix(stone, rgb(0x5d7d38), ease(0.1, 0.4, noise(x * 6, z * 6) - crag * 2) * 0.8);
      height = crag - 0.02 + 0.006 * noise(x * 30, z * 30);
    }

    if (zone < 0)
      colour = mix(
        colour,
        rgb(0x2c2a14),
        0.6 * ink(x, z) * (1 - water) * ease(0, -0.2, wood) * ease(0.1, 0, summit),
      );

    // Brushwork and varnish tie the colours together.
    colour = scaled(mix(colour, rgb(0x8c7652), 0.24 - 0.16 * water), 0.93 + 0.05 * ripple);

    const gloss = crag > 0 ? 0.1 : 0.14 + 0.8 * water;

    // The grid is a brass wire in a dark groove, so that it shows on grass, water and ash alike.
    const wire = Math.min(Math.abs(x - Math.round(x)), Math.abs(z - Math.round(z)));
    const stud = Math.abs(x - Math.round(x)) + Math.abs(z - Math.round(z));
    if (Math.abs(Math.abs(x) - 2) < 0.96 && Math.abs(z) < 0.96) return { height, colour, gloss };
    const edge = Math.min(wire - 0.014, (stud - 0.06) * 0.7);
    colour = scaled(colour, 1 - 0.55 * ease(0.022, 0.006, edge) - 0.14 * ease(0.16, 0, edge));
    const brass = ease(0.003, -0.003, edge);
    const inlay = scaled(rgb(z > -1.01 ? 0xf0d590 : 0xd9b878), 0.9);
    return {
      height: height * ease(0, 0.05, edge) + 0.005 * ease(0.004, -0.014, edge),
      colour: mix(colour, inlay, brass),
      glow: glow && scaled(glow, 1 - brass),
      gloss: lerp(gloss, 0.55, brass),
    };
  };
}
