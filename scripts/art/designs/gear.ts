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
import { paintPlace, type Place } from './places.ts';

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

/** The frame that every character shares: a painted place in a beaded or riveted rim. */
export function roundel(field: MaterialName, place: Place, figure: Design): Design {
  const evil = MATERIALS[field].glow > 0;
  return (carving) => {
    carving.field = field;
    carving.join(() => {
      carving.mass(field, oval(256, 256, 246), { rise: 0, lift: 0, stiff: 1 });
      paintPlace(carving, field, place);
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

/** A cloak over both shoulders, gathered at the throat. */
export function cloak(carving: Carving, name: MaterialName, clasp: MaterialName | null = 'gold'): void {
  carving.mass(
    name,
    '190 366!, 236 410, 296 436!, 330 414, 344 388!, 410 418, 480 480, 480 600!, 10 600!, 40 450, 120 396',
    {
      rise: 14,
      round: 40,
      stiff: 30,
    },
  );
  for (const fold of [
    '170 378, 222 422, 296 446',
    '110 408, 196 446, 290 456',
    '60 446, 170 482, 286 466',
    '362 400, 344 430, 304 448',
    '420 430, 370 456, 308 460',
  ])
    carving.cut(fold, 24, -7).at(256, 269, 1, () => carving.cut(fold, 11, 4));
  if (!clasp) return;
  carving.join(() =>
    carving
      .mass(clasp, oval(298, 446, 18), { rise: 5, round: 10, lift: 3 })
      .cut(oval(298, 446, 10), 4, 2, () => 1),
  );
}

export const mail = (carving: Carving, name: MaterialName, outline: Curve): Carving =>
  carving.mass(name, outline, { rise: 8, round: 30, stiff: 20 }).texture(scales(13, 3.4));

/** A gorget, and shoulders of overlapping plates. */
export function armour(carving: Carving, name: MaterialName, trim: MaterialName): void {
  carving.mass(
    name,
    '194 384!, 240 414, 296 424, 344 404!, 410 430, 480 490, 480 600!, 20 600!, 50 450, 130 404',
    {
      rise: 10,
      round: 36,
      stiff: 30,
    },
  );
  carving.texture(scales(22, 5)).join(() => band(carving, trim, '194 388, 240 418, 296 428, 344 408', 18, 7));
  carving.whole(() => {
    for (const drop of [48, 24, 0])
      carving.at(216, 212 + drop, 1, () => {
        const plate = '70 476!, 100 436, 168 420, 226 446, 246 492!, 196 472, 130 466';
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

/** A round helm with cheek plates, on a head of the common size. */
export function helm(
  carving: Carving,
  name: MaterialName,
  trim: MaterialName,
  top = '190 84, 268 58, 346 86',
): void {
  for (const cheek of [
    '164 204!, 228 196!, 222 250, 246 296, 244 362!, 196 330, 168 280',
    '374 194!, 390 194!, 396 270, 368 350!, 378 280',
  ])
    carving.mass(name, cheek, { rise: 7, round: 22, lift: 4 }).join(() => carving.rod(trim, cheek, 7));
  carving.mass(name, `148 204!, 154 140, ${top}, 380 136, 390 188!, 310 176, 230 182`, {
    rise: 30,
    round: 70,
    stiff: 30,
  });
  carving.whole(() => band(carving, trim, '152 204, 230 184, 312 178, 386 188', 22, 9));
}
