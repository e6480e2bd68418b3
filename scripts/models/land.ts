import { Vector3, type BufferGeometry } from 'three';
import { TABLE_Y } from '../../src/scene/scenery/landmarks.ts';
import { Heightfield } from './heightfield.ts';
import { times, type Piece } from './masonry.ts';
import { clamp, ease, fractal, length, lerp, mix, rgb, scaled, type Colour } from './maths.ts';
import { Occlusion, type Fire } from './occlusion.ts';
import type { Area } from './relief.ts';
import { geometryFrom, terrain } from './shapes.ts';
import { packedNormal, Sheet, type Sheets } from './sheet.ts';
import { GOLD } from './wood.ts';

export interface Soil {
  readonly colour: Colour;
  /** 1 in the middle of a stream of lava. */
  readonly molten?: number;
}

/** One of the two sculpted lands beyond the board's ends. */
export interface Land {
  readonly heights: Heightfield;
  /** `edge` is positive on a crest and negative in a gully. */
  soilAt(point: Vector3, normal: Vector3, edge: number): Soil;
  readonly fires: readonly Fire[];
  /** Towards the chandelier, from the seat that looks at this land. */
  readonly lamp: Vector3;
  buildings(fine: boolean): Piece[];
}

/** The top of the plinth that a land is modelled on. */
export const PLINTH_Y = TABLE_Y + 0.16;
const PLINTH = { half: 6.6, start: 5.76, widest: 6.7, power: 2.7 };

/** 1 on the edge of a plinth that reaches `depth` from the board's middle, and less inside it. */
export const plinthShare = (x: number, z: number, depth: number): number =>
  ((Math.abs(x) / PLINTH.half) ** PLINTH.power +
    (Math.max(Math.abs(z) - PLINTH.widest, 0) / (depth - PLINTH.widest)) ** PLINTH.power) **
  (1 / PLINTH.power);

/** Lowers a land to its plinth at the edges, and to the frame where it meets the board. */
export function shored(x: number, z: number, height: number, depth: number): number {
  const inland = Math.min(
    1 - plinthShare(x, z, depth),
    Math.max((Math.abs(z) - 5.76) / 3, (5.7 - Math.abs(x)) / 3),
  );
  const shore = ease(0.01, 0.12, inland + 0.02 * fractal(x * 2, z * 2, 3));
  return lerp(PLINTH_Y - 0.04, Math.min(height, 0.02 + (Math.abs(z) - 5.76) * 1.6), shore);
}

/** Black wood with a gilt line, like the frame. A negative `depth` is on Evil's side. */
export function plinth(depth: number, fine: boolean): Piece[] {
  const count = fine ? 40 : 10;
  const outline = (grow: number, y: number): Vector3[] => {
    const arc = Array.from({ length: count + 1 }, (_, index) => {
      const [cos, sin] = [Math.cos((index * Math.PI) / count), Math.sin((index * Math.PI) / count)];
      const away =
        PLINTH.widest + (Math.abs(depth) - PLINTH.widest + grow) * Math.abs(sin) ** (2 / PLINTH.power);
      return new Vector3(
        (PLINTH.half + grow) * Math.sign(cos) * Math.abs(cos) ** (2 / PLINTH.power),
        y,
        away,
      );
    });
    const front = [-1, 1].map((side) => new Vector3(side * (PLINTH.half + grow), y, PLINTH.start - grow));
    return [...arc, ...front].map((point) => point.setZ(point.z * Math.sign(depth)));
  };
  // It is only a rim. A top would lie under all the land, and be shaded for nothing.
  const band = (...steps: (readonly [grow: number, y: number])[]): BufferGeometry => {
    const loops = steps.map(([grow, y]) => (depth > 0 ? outline(grow, y) : outline(grow, y).toReversed()));
    const round = loops[0].length;
    const quads = times(round * (loops.length - 1), (at) => {
      const next = at - (at % round) + ((at + 1) % round);
      return [at, at + round, next, next, at + round, next + round];
    });
    return geometryFrom(
      loops.flat().flatMap((point) => point.toArray()),
      quads.flat(),
    );
  };
  const wood = { colour: rgb(0x2c180e), plain: true };
  return [
    { shape: band([0.1, TABLE_Y], [0.1, TABLE_Y + 0.07]), ...wood },
    { shape: band([0.1, TABLE_Y + 0.07], [0.035, TABLE_Y + 0.11]), colour: GOLD, metal: 1, plain: true },
    { shape: band([0.035, TABLE_Y + 0.11], [0, PLINTH_Y], [-0.7, PLINTH_Y]), ...wood },
  ];
}

/** A land's v, which grows faster on slopes, so that cliffs get their share of the picture. */
function unrolled(heights: Heightfield): Heightfield {
  const soft = heights.blurred(0.25);
  const away = Math.sign(heights.area.top);
  const rolled = new Heightfield(heights.area, 0.04, (x, z) => {
    const rise = (away * (soft.at(x, z + 0.05) - soft.at(x, z - 0.05))) / 0.1;
    // The far slopes are seldom seen.
    return length(1, rise * (rise > 0 ? 1.2 : 0.4)) * lerp(1, 0.45, ease(8.8, 10, Math.abs(z)));
  }).blurred(0.4);
  const { values, columns } = rolled;
  values.fill(0, 0, columns);
  for (let at = columns; at < values.length; at++) values[at] += values[at - columns];
  rolled.values = values.map((sum, at) => sum / values[values.length - columns + (at % columns)]);
  return rolled;
}

export function landShape({ heights }: Land, triangles: number): BufferGeometry {
  const { area } = heights;
  const v = unrolled(heights);
  const uvAt = (x: number, z: number): number[] => [(x - area.left) / area.width, v.at(x, z)];
  return terrain(area, uvAt, heights.at, PLINTH_Y - 0.02, 0.025, triangles).deleteAttribute('normal');
}

export const occlusionOf = (land: Land): Occlusion =>
  new Occlusion(
    land.heights.area,
    land.heights.at,
    land.buildings(false).flatMap(({ shape, plain }) => (plain ? [] : shape)),
  );

const WHOLE: Area = { left: 0, top: 0, width: 1, depth: 1 };
const MOON = new Vector3(18, 12, -16).normalize();
export const FIRELIGHT = rgb(0xff5808);

/** `paintMolten` gives lava its look at `low`, where no shader does. */
export function bakeLand(
  land: Land,
  width: number,
  height: number,
  paintMolten?: (point: Vector3, molten: number) => Colour,
): Sheets {
  const { heights, fires, lamp } = land;
  const { area } = heights;
  const [unrolling, soft, occlusion] = [unrolled(heights), heights.blurred(0.07), occlusionOf(land)];
  const [point, normal] = [new Vector3(), new Vector3()];
  const goTo = (u: number, v: number, ground: Heightfield): void => {
    const x = area.left + u * area.width;
    let [near, far] = [area.top, area.top + area.depth];
    for (let halving = 0; halving < 14; halving++)
      if (unrolling.at(x, (near + far) / 2) < v) near = (near + far) / 2;
      else far = (near + far) / 2;
    const { at } = ground;
    point.set(x, heights.at(x, near), near);
    normal.set(at(x - 0.008, near) - at(x + 0.008, near), 0.016, at(x, near - 0.008) - at(x, near + 0.008));
    normal.normalize();
  };
  const traced = (light: () => number): Heightfield =>
    new Heightfield(WHOLE, 1 / 280, (u, v) => {
      goTo(u, v, soft);
      return point.y < PLINTH_Y - 0.03 ? 0.5 : light();
    }).blurred(1 / 280);
  const openness = traced(() => occlusion.openness(point, normal));
  const firelight = traced(() => occlusion.firelight(point, normal, fires));
  const lamplight = traced(() => Number(occlusion.isLitFrom(point, normal, lamp)));

  const [shaded, colour, relief] = [0, 1, 2].map(() => new Sheet(width, height));
  for (let at = 0; at < width * height; at++) {
    const [u, v] = [((at % width) + 0.5) / width, (Math.floor(at / width) + 0.5) / height];
    goTo(u, v, heights);
    const edge = clamp((point.y - soft.at(point.x, point.z)) * normal.y * 45, -1, 1);
    const { colour: soil, molten = 0 } = land.soilAt(point, normal, edge);
    const paint = scaled(soil, (0.3 + 0.7 * openness.at(u, v)) * (1 + 0.2 * edge));
    const fire =
      fires.length > 0
        ? firelight.at(u, v) * (0.85 + 0.15 * edge) * ease(-0.03, 0.05, point.y - PLINTH_Y)
        : 0;
    const key = clamp(normal.dot(lamp)) * (0.3 + 0.7 * lamplight.at(u, v));
    const moon = clamp(normal.dot(MOON)) ** 2;
    colour.set(at, scaled(paint, 0.75 + 0.25 * lamplight.at(u, v)));
    // Blue is firelight up to a half, and lava beyond.
    relief.set(
      at,
      packedNormal(
        normal.x,
        normal.y,
        normal.z,
        lerp(0.45 * fire, 0.5 + 0.5 * molten, ease(0, 0.15, molten)),
      ),
    );
    const lit = (channel: number): number =>
      paint[channel] *
      (0.36 +
        key * (0.68 - 0.06 * channel) +
        moon * (0.1 + 0.1 * channel) +
        2.3 * fire ** 1.4 * FIRELIGHT[channel]);
    const rock: Colour = [lit(0), lit(1), lit(2)];
    shaded.set(
      at,
      molten > 0 && paintMolten ? mix(rock, paintMolten(point, molten), ease(0, 0.2, molten)) : rock,
    );
  }
  return { shaded, colour, relief };
}
