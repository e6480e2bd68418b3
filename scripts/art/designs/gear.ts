import { pointed, spindle, type Carving, type Design } from '../relief/carving.ts';
import {
  box,
  leafShape,
  oval,
  pointsOf,
  polar,
  polygon,
  spaced,
  star,
  symmetric,
  times,
  type Curve,
} from '../relief/curves.ts';
import { MATERIALS, type MaterialName } from '../relief/materials.ts';
import { scales } from '../relief/textures.ts';

const FIELD = 229;

export function beads(
  carving: Carving,
  name: MaterialName,
  curve: Curve,
  count: number,
  width: number,
): void {
  const strands = spaced(curve, count).map(([x, y]) => ({
    curve: [
      [x, y],
      [x + 0.1, y],
    ] as const,
    width,
  }));
  carving.join(() => carving.strands(name, strands, { stiff: 3, rise: 0.42 }));
}

/** The frame that every character shares: an engine-turned field in a beaded or riveted rim. */
export function roundel(field: MaterialName, figure: Design): Design {
  const evil = MATERIALS[field].glow > 0;
  return (carving) => {
    carving.join(() => {
      carving.mass(field, oval(256, 256, 246), { rise: 0, lift: 0, stiff: 1 });
      carving.texture((x, y) => {
        const [angle, reach] = [Math.atan2(y - 256, x - 256), Math.hypot(x - 256, y - 256)];
        return evil ? 0 : (Math.sin(angle * 40) * reach) / 420;
      });
      carving.strands(evil ? 'iron' : 'gold', [{ curve: oval(256, 256, 239), width: 22 }], { rise: 0.2 });
    });
    beads(carving, evil ? 'steel' : 'gold', oval(256, 256, 239), evil ? 25 : 97, evil ? 12 : 11);
    carving.radius = FIELD;
    figure(carving);
  };
}

/** A band with raised edges and a row of studs. */
export function band(
  carving: Carving,
  name: MaterialName,
  curve: Curve,
  width: number,
  studs = 0,
  stud = name,
): void {
  carving.strands(name, [{ curve, width, lift: 3 }], { rise: 0.14, stiff: 9 });
  carving.cut(curve, width * 0.62, 1.6, () => 1);
  if (studs) beads(carving, stud, spaced(curve, studs * 2 + 1).slice(1, -1), studs, width * 0.5);
}

export const jewel = (
  carving: Carving,
  name: MaterialName,
  x: number,
  y: number,
  radius: number,
  points = 4,
): Carving =>
  carving.mass(name, star(x, y, radius, points, points > 4 ? 0.42 : 0.3), {
    chisel: true,
    rise: radius * 0.35,
    round: radius * 0.45,
    lift: 2,
  });

export function leaf(carving: Carving, name: MaterialName, stem: Curve, width: number): void {
  carving
    .mass(name, leafShape(stem, width), { rise: width * 0.16, round: width * 0.45, stiff: 8 })
    .cut(stem, Math.max(width * 0.12, 3.5), 2);
}

/** A cloak over the shoulders, gathered at the front. */
export function cloak(carving: Carving, name: MaterialName, clasp: MaterialName | null = 'gold'): void {
  carving.mass(name, '168 372!, 226 404, 296 412!, 350 456, 400 600!, 10 600!, 64 452, 124 404', {
    rise: 12,
    round: 40,
    stiff: 30,
  });
  for (const fold of [
    '156 390, 222 424, 300 426',
    '118 420, 206 456, 300 438',
    '80 462, 190 496, 296 450',
    '306 450, 280 510, 230 560',
    '318 450, 336 500, 340 560',
  ])
    carving.cut(fold, 24, -6).at(256, 269, 1, () => carving.cut(fold, 11, 4));
  if (!clasp) return;
  carving.join(() =>
    carving
      .mass(clasp, oval(302, 436, 19), { rise: 5, round: 10, lift: 3 })
      .cut(oval(302, 436, 11), 4, 2, () => 1),
  );
}

export const mail = (carving: Carving, name: MaterialName, outline: Curve): Carving =>
  carving.mass(name, outline, { rise: 8, round: 30, stiff: 20 }).texture(scales(13, 3.4));

/** A gorget, and a shoulder of overlapping plates. */
export function armour(carving: Carving, name: MaterialName, trim: MaterialName): void {
  carving.mass(name, '166 374!, 230 394, 294 392!, 316 424, 366 470, 400 600!, 30 600!, 70 440, 134 402', {
    rise: 10,
    round: 36,
    stiff: 30,
  });
  carving.texture(scales(22, 5)).join(() => band(carving, trim, '166 380, 230 400, 294 398', 17, 7));
  carving.whole(() => {
    for (const drop of [48, 24, 0])
      carving.at(246, 240 + drop, 1, () => {
        const plate = '70 476!, 100 436, 168 420, 226 436, 256 478!, 200 468, 130 468';
        carving.mass(name, plate, { rise: 8, round: 24, lift: 3 }).rod(trim, plate + ', 70 476', 7);
      });
  });
}

/** Upright, filling the height of the box. */
export function sword(carving: Carving, blade: MaterialName, hilt: MaterialName): void {
  carving
    .mass(blade, symmetric('256 0!, 236 48, 232 360!'), { chisel: true, rise: 10, round: 24, stiff: 40 })
    .cut('256 90, 256 356', 11, 4);
  carving.whole(() => {
    carving.rod(hilt, '256 370, 256 470', 24);
    for (let y = 394; y < 466; y += 11) carving.cut(`242 ${y}, 270 ${y + 6}`, 5, 2.5);
    carving.rod(
      hilt,
      '184 346, 212 366, 256 370, 300 366, 328 346',
      22,
      (along) => 0.65 + 0.35 * Math.cos(along * Math.PI * 4) ** 2,
    );
    carving.mass(hilt, oval(256, 482, 22), { rise: 9, round: 20 });
    jewel(carving, hilt, 256, 368, 26);
  });
}

export function spear(carving: Carving, shaft: MaterialName, point: MaterialName): void {
  carving.rod(shaft, '256 150, 256 470', 15);
  carving.mass(point, symmetric('256 0!, 238 60, 225 112, 248 158!'), { chisel: true, rise: 13, round: 30 });
  beads(carving, point, '256 162, 256 180', 2, 22);
}

/** Feathers up. */
export function arrow(carving: Carving, feather: MaterialName, shaft: MaterialName): void {
  carving.whole(() => {
    carving.both(() => {
      carving.mass(feather, '256 40!, 228 14!, 226 90, 256 150!', { rise: 3, round: 12 });
      for (let y = 34; y < 110; y += 14) carving.cut(`228 ${y - 6}, 254 ${y + 20}`, 4, 1.6);
    });
    carving.rod(shaft, '256 22, 256 512', 10);
  });
}

/** Upright, with its back to the right. */
export function bow(carving: Carving, name: MaterialName, grip: MaterialName): void {
  carving.rod('white', '226 40, 226 472', 4);
  carving.rod(
    name,
    '240 4, 226 40, 262 110, 296 190, 292 256, 296 322, 262 402, 226 472, 240 508',
    24,
    (along) => 0.35 + 0.65 * spindle(along),
  );
  beads(carving, grip, '293 228, 293 284', 6, 24);
}

/** Feathers that fan from (x, y), the longest first. */
export function wing(
  carving: Carving,
  name: MaterialName,
  x: number,
  y: number,
  length: number,
  from: number,
  to: number,
): void {
  carving.whole(() => {
    for (const share of [1, 0.55])
      for (const along of times(6, (step) => 1 - step)) {
        const [degrees, reach] = [from + (to - from) * along, length * share * (1 - along * 0.48)];
        leaf(
          carving,
          name,
          times(10, (step) => polar(x, y, step * reach, degrees + (step - 1) * (from > to ? -22 : 22))),
          length * 0.17,
        );
      }
    carving.mass(name, oval(x, y, length * 0.09), { rise: 5, round: 12 });
  });
}

export function flames(carving: Carving, tongues: readonly Curve[], width: number): void {
  carving.whole(() => {
    for (const [name, share] of [
      ['ember', 1],
      ['flame', 0.45],
    ] as const)
      carving.strands(
        name,
        tongues.map((curve) => ({
          curve: pointsOf(curve, false).slice(
            0,
            Math.ceil(pointsOf(curve, false).length * (0.5 + share / 2)),
          ),
          width: width * share,
          taper: pointed,
        })),
        { rise: 0.2 },
      );
  });
}

export const spike = (carving: Carving, name: MaterialName, corners: string): Carving =>
  carving.mass(name, polygon(corners), { chisel: true, rise: 14, round: 22, stiff: 8 });

/** A wall with battlements and courses of stone. */
export function wall(
  carving: Carving,
  name: MaterialName,
  left: number,
  top: number,
  right: number,
  bottom: number,
): void {
  const teeth = Math.max(2, Math.round((right - left) / 24));
  const pitch = (right - left) / (teeth - 0.4);
  const crest = times(teeth, (_, index) =>
    box(left + index * pitch, top, left + (index + 0.6) * pitch, top + 11),
  ).flatMap(([a, b, c, d]) => [d, a, b, c]);
  carving.mass(name, [...crest, [right, bottom], [left, bottom]], { rise: 2, round: 4, lift: 5, stiff: 30 });
  carving
    .swell((left + right) / 2, top, (right - left) * 0.45, 400, (right - left) * 0.04)
    .cut(`${left} ${top + 18}, ${right} ${top + 18}`, 7, -2.5, () => 1);
  for (let y = top + 34, row = 0; y < bottom; y += 15, row++) {
    carving.cut(`${left} ${y}, ${right} ${y}`, 3, 0.7, () => 1);
    for (let x = left + 8 + (row % 2) * 13; x < right; x += 26)
      carving.cut(`${x} ${y}, ${x} ${y + 15}`, 3, 0.6, () => 1);
  }
}

/** A round helm with a cheek plate, on a head of the common size. */
export function helm(
  carving: Carving,
  name: MaterialName,
  trim: MaterialName,
  top = '184 88, 246 72, 310 92',
): void {
  carving.mass(name, `128 216!, 138 140, ${top}, 344 140, 356 190!`, { rise: 20, round: 58, stiff: 30 });
  const cheek = '214 200!, 290 194!, 284 232, 300 280, 304 338!, 254 322, 222 270';
  carving.mass(name, cheek, { rise: 7, round: 26, lift: 4 });
  carving.join(() => carving.rod(trim, '288 196, 283 232, 299 280, 303 336!, 254 321, 223 270, 215 204', 8));
  carving.whole(() => {
    carving.mass(trim, '344 184!, 360 182!, 362 212, 376 248!, 362 244, 348 214', { rise: 3, round: 6 });
    band(carving, trim, '132 212, 240 194, 352 182', 21, 9);
  });
}
