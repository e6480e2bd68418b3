import { seededRandom } from '../../../src/engine/index.ts';
import type { Carving, Strand } from '../relief/carving.ts';
import {
  between,
  distance,
  encloses,
  lengthOf,
  mix,
  pointsOf,
  polar,
  spaced,
  times,
  type Curve,
  type Point,
} from '../relief/curves.ts';
import { hexOf, MATERIALS, type MaterialName } from '../relief/materials.ts';

const lock = (along: number): number =>
  Math.min(0.25 + along * 5, 1) * Math.min((1.01 - along) * 4.5, 1) ** 0.7;

interface Fall {
  readonly count: number;
  readonly width?: number;
  readonly wave?: number;
  /** How much of its length a lock may lack. */
  readonly ragged?: number;
  /** The fullness of the mass under the locks. */
  readonly rise?: number;
}

/** Hair that flows along the guides, from root to tip, and fills the space between them. */
export function hair(carving: Carving, name: MaterialName, guides: readonly Curve[], fall: Fall): void {
  const { count, width = 21, wave = 3, ragged = 0.14, rise = 7 } = fall;
  const random = seededRandom(count, guides.length);
  const lines = guides.map((guide) => spaced(guide, 48));
  const flow = (share: number): Point[] => {
    const index = Math.min(Math.floor(share * (lines.length - 1)), lines.length - 2);
    return lines[index].map((point, at) =>
      between(point, lines[index + 1][at], share * (lines.length - 1) - index),
    );
  };
  const waved = (share: number, from: number, to: number): Point[] => {
    const line = flow(share);
    const [length, phase] = [lengthOf(line), share * 3 + random() * 1.3];
    return line
      .map(([x, y], at): Point => {
        const [before, after] = [line[Math.max(at - 1, 0)], line[Math.min(at + 1, 47)]];
        const sway =
          (Math.sin((at / 47) * (length / 19) + phase) * wave * Math.min(at / 14, 1)) /
          (distance(before, after) || 1);
        return [x + (after[1] - before[1]) * sway, y - (after[0] - before[0]) * sway];
      })
      .slice(Math.round(from * 47), Math.round(to * 47) + 1);
  };
  const short = Math.round(47 * (1 - ragged * 0.8 - 0.03));
  const outline = [
    ...lines[0].slice(0, short),
    ...lines.map((line) => line[short]),
    ...lines[lines.length - 1].slice(0, short).reverse(),
    ...lines.map((line) => line[0]).reverse(),
  ];
  const strand = (curve: Point[], lift: number): Strand => ({
    curve,
    width: width * mix(0.8, 1.2, random()),
    taper: lock,
    lift,
    grain: 3,
  });
  const long = times(count, (share) => strand(waved(share, 0, 1 - random() * ragged), 0.5 + random() * 3));
  const over = times(Math.round(count * 0.45), (share) => {
    const from = random() * 0.4;
    const curve = waved(mix(share, random(), 0.15), from, from + 0.35 + random() * 0.2);
    return { ...strand(curve, 5), taper: (along: number) => Math.sin(Math.PI * mix(0.03, 0.98, along)) };
  });
  carving.whole(() =>
    carving
      .mass(name, outline, { rise, round: 34, lift: 0, stiff: 4 + rise * 1.5 })
      .strands(name, [...long, ...over], { rise: 0.26, stiff: 4 }),
  );
  if (count < 6) return;
  // Washes gather the strands into locks, and a sheen crosses them near the root.
  const { patina, bright } = MATERIALS[name];
  for (const share of times(Math.round(count * 0.4), (even) => mix(even, random(), 0.2))) {
    const parting = waved(share, random() * 0.3, 1);
    carving.cut(parting, width * 0.9, 3).line(hexOf(patina), parting, width * 0.9, 0.42);
  }
  for (const share of times(count * 2, (even) => even))
    carving.line(hexOf(bright), waved(share, 0.1 + random() * 0.1, 0.3 + random() * 0.14), 4, 0.4);
}

/** A cap of curls that fills an outline. */
export function curls(
  carving: Carving,
  name: MaterialName,
  outline: Curve,
  size: number,
  seed: number,
): void {
  const random = seededRandom(seed);
  const edge = pointsOf(outline, true);
  const middles = spaced([...edge, edge[0]], Math.round(lengthOf(edge) / (size * 1.35))).slice(1);
  for (let tries = 0; tries < 4000; tries++) {
    const point: Point = [random() * 512, random() * 512];
    if (encloses(edge, point) && middles.every((other) => distance(point, other) > size * 1.15))
      middles.push(point);
  }
  const strands = middles.map(([x, y]): Strand => {
    const [start, turn, reach] = [
      random() * 160 - 60,
      random() < 0.75 ? -1 : 1,
      size * mix(0.8, 1.1, random()),
    ];
    const curve = times(26, (along) => polar(x, y, reach * (1.25 - along * 0.8), start + turn * along * 250));
    return {
      curve,
      width: size * 1.05,
      taper: (along) => Math.sin(Math.PI * mix(0.08, 0.98, along)) ** 0.9,
      lift: 1 + random() * 6,
      grain: 3,
    };
  });
  carving.whole(() =>
    carving.mass(name, outline, { rise: 8, round: 40, lift: 1 }).strands(name, strands, { rise: 0.3 }),
  );
}

export function braid(carving: Carving, name: MaterialName, curve: Curve, width: number): void {
  const points = spaced(curve, Math.round(lengthOf(pointsOf(curve, false)) / (width * 0.42)));
  const strands = points.slice(3).map((to, index): Strand => {
    const from = points[index];
    const side = ((index % 2 ? 1 : -1) * width * 0.4) / distance(from, to);
    const [dx, dy] = [(to[1] - from[1]) * side, (from[0] - to[0]) * side];
    return {
      curve: [
        [from[0] + dx, from[1] + dy],
        [to[0] - dx * 0.3, to[1] - dy * 0.3],
      ],
      width: width * 0.62,
      taper: (along) => Math.sin(Math.PI * mix(0.08, 0.92, along)) ** 0.6,
      lift: 3,
      grain: 2,
    };
  });
  carving.strands(name, strands);
}

/** Short tufts over an area, each lying the way that `degrees` gives for its place. */
export function fur(
  carving: Carving,
  name: MaterialName,
  outline: Curve,
  length: number,
  degrees: (x: number, y: number) => number,
): void {
  const random = seededRandom(length);
  const edge = pointsOf(outline, true);
  const roots: Point[] = [];
  for (let tries = 0; tries < 5000; tries++) {
    const point: Point = [random() * 512, random() * 560];
    if (encloses(edge, point) && roots.every((other) => distance(point, other) > length * 0.27))
      roots.push(point);
  }
  const strands = roots.map(([x, y]): Strand => {
    const [heading, bend] = [degrees(x, y) + random() * 20 - 10, random() * 30 - 8];
    const curve = times(8, (along) => polar(x, y, along * length, heading + bend * along));
    return {
      curve,
      width: length * 0.34,
      taper: (along) => Math.sin(Math.PI * mix(0.06, 0.98, along ** 0.8)),
      lift: 1 + random() * 4,
      grain: 2,
    };
  });
  carving.strands(name, strands, { rise: 0.26, stiff: 5 });
}
