import { createCanvas, type SKRSContext2D } from '@napi-rs/canvas';
import { clamp, lerp, type Colour } from './maths.ts';
import { Sheet, packedNormal, type Sheets } from './sheet.ts';

/** A rectangle of the table, seen from above. */
export interface Area {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly depth: number;
}

export interface Ground {
  readonly height: number;
  readonly colour: Colour;
  /** 0 is matt and 1 a mirror. From a half upwards it is metal, or water if it is blue. */
  readonly gloss?: number;
  /** Light of its own, which no shadow dims. */
  readonly glow?: Colour;
}

export type Surface = (x: number, z: number) => Ground;
export type Field = (x: number, z: number) => number;

/** Towards the lamp. It hangs to one side, so the relief reads from both seats. */
export const LAMP = [-0.62, 0.74, 0.26] as const;

export const uvIn = ({ left, top, width, depth }: Area, x: number, z: number): [number, number] => [
  (x - left) / width,
  (z - top) / depth,
];

/** Draws in table units, and gives how much paint lies on each point, from 0 to 1. */
export function stencil(
  area: Area,
  perUnit: number,
  blur: number,
  draw: (context: SKRSContext2D) => void,
): Field {
  const [width, height] = [Math.ceil(area.width * perUnit), Math.ceil(area.depth * perUnit)];
  const sharp = createCanvas(width, height).getContext('2d');
  sharp.fillRect(0, 0, width, height);
  sharp.setTransform(perUnit, 0, 0, perUnit, -area.left * perUnit, -area.top * perUnit);
  sharp.fillStyle = sharp.strokeStyle = '#fff';
  sharp.lineCap = sharp.lineJoin = 'round';
  draw(sharp);
  const soft = createCanvas(width, height).getContext('2d');
  soft.fillRect(0, 0, width, height);
  soft.filter = `blur(${blur * perUnit}px)`;
  soft.drawImage(sharp.canvas, 0, 0);
  const { data } = soft.getImageData(0, 0, width, height);
  return (x, z) => {
    const u = clamp((x - area.left) * perUnit - 0.5, 0, width - 1.001);
    const v = clamp((z - area.top) * perUnit - 0.5, 0, height - 1.001);
    const at = (Math.floor(v) * width + Math.floor(u)) * 4;
    const below = at + width * 4;
    return lerp(lerp(data[at], data[at + 4], u % 1), lerp(data[below], data[below + 4], u % 1), v % 1) / 255;
  };
}

function blurredRows(values: Float32Array, width: number, radius: number): Float32Array {
  const height = values.length / width;
  const turned = new Float32Array(values.length);
  for (let row = 0; row < height; row++) {
    const at = (column: number): number => values[row * width + clamp(column, 0, width - 1)];
    let sum = 0;
    for (let column = -radius; column <= radius; column++) sum += at(column);
    for (let column = 0; column < width; column++) {
      turned[column * height + row] = sum / (2 * radius + 1);
      sum += at(column + radius + 1) - at(column - radius);
    }
  }
  return turned;
}

export const blurred = (values: Float32Array, width: number, radius: number): Float32Array =>
  blurredRows(blurredRows(values, width, radius), values.length / width, radius);

/** The height below which each point is in shadow, carried from the lamp's side one column at a time. */
function shadowLine(heights: Float32Array, width: number, stepX: number, stepZ: number): Float32Array {
  const line = heights.slice();
  const drop = (stepX * LAMP[1]) / -LAMP[0];
  const drift = clamp(((LAMP[2] / -LAMP[0]) * stepX) / stepZ);
  for (let at = heights.length - width - 1; at > 0; at--) line[at] = -Infinity;
  for (let column = 1; column < width; column++)
    for (let at = column; at < heights.length - width; at += width) {
      const [beside, behind] = [at - 1, at - 1 + width];
      line[at] =
        lerp(Math.max(line[beside], heights[beside]), Math.max(line[behind], heights[behind]), drift) - drop;
    }
  return line;
}

/** Paints a surface from above: with all its relief shaded, and as colours and normals for the lamps to shade. */
export function bake(area: Area, width: number, height: number, surface: Surface): Sheets {
  const [stepX, stepZ] = [area.width / width, area.depth / height];
  const heights = new Float32Array(width * height);
  const paint = new Float32Array(width * height * 7);
  for (let at = 0; at < heights.length; at++) {
    const ground = surface(
      area.left + ((at % width) + 0.5) * stepX,
      area.top + (Math.floor(at / width) + 0.5) * stepZ,
    );
    heights[at] = ground.height;
    paint.set(ground.colour, at * 7);
    if (ground.glow) paint.set(ground.glow, at * 7 + 3);
    paint[at * 7 + 6] = ground.gloss ?? 0;
  }
  const around = blurred(heights, width, Math.ceil(0.06 / stepX));
  const shadows = shadowLine(heights, width, stepX, stepZ);

  const [shaded, colour, relief] = [0, 1, 2].map(() => new Sheet(width, height));
  const near = (at: number, offset: number): number => heights[at + offset] ?? heights[at];
  for (let at = 0; at < heights.length; at++) {
    const slopeX = (near(at, 1) - near(at, -1)) / (2 * stepX);
    const slopeZ = (near(at, width) - near(at, -width)) / (2 * stepZ);
    const up = 1 / Math.sqrt(1 + slopeX * slopeX + slopeZ * slopeZ);
    const facing = clamp((LAMP[1] - slopeX * LAMP[0] - slopeZ * LAMP[2]) * up);
    const lit = 1 - 0.8 * clamp((shadows[at] - heights[at]) * 60);
    const open = clamp(1 + (heights[at] - around[at]) * 9, 0.55, 1.14);
    const light = (0.36 + 0.12 * up + 0.7 * facing * lit) * open;
    const gloss = paint[at * 7 + 6];
    const glint = gloss * facing ** 9 * lit * 0.55;
    const under = (shade: number, shine: number): Colour => [
      paint[at * 7] * shade + paint[at * 7 + 3] + shine,
      paint[at * 7 + 1] * shade + paint[at * 7 + 4] + shine * 0.78,
      paint[at * 7 + 2] * shade + paint[at * 7 + 5] + shine * 0.56,
    ];
    shaded.set(at, under(light, glint));
    // A little of the shading stays in the paint, as a model maker's wash does.
    colour.set(at, under(lerp(open, light, 0.35), 0));
    relief.set(at, packedNormal(-slopeX * up, up, -slopeZ * up, gloss));
  }
  return { shaded, colour, relief };
}
