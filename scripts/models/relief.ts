import { createCanvas, type Canvas, type SKRSContext2D } from '@napi-rs/canvas';
import { CANDLES } from '../../src/scene/scenery/landmarks.ts';
import { clamp, lerp, type Colour } from './maths.ts';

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
  /** 1 for polished metal. */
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

/** The room's light at a point: a pool over the board, and a warm one around each candle. */
function roomLight(x: number, z: number): Colour {
  const pool = 1.08 * Math.exp(-(((x * x) / 190 + (z * z) / 135) ** 1.5));
  let flames = 0;
  for (const candle of CANDLES)
    flames += 0.46 * Math.exp(-Math.sqrt((x - candle.x) ** 2 + (z - candle.z) ** 2 + 0.5) / 2.1);
  return [pool + flames * 1.25, pool * 0.97 + flames * 0.95, pool * 0.92 + flames * 0.45];
}

function blurred(values: Float32Array, width: number, radius: number): Float32Array {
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

/** Paints a surface from above, with its light, shadows and hollows. */
export function bake(area: Area, width: number, height: number, surface: Surface): Canvas {
  const [stepX, stepZ] = [area.width / width, area.depth / height];
  const heights = new Float32Array(width * height);
  const paint = new Float32Array(width * height * 7);
  for (let at = 0; at < heights.length; at++) {
    const [x, z] = [
      area.left + ((at % width) + 0.5) * stepX,
      area.top + (Math.floor(at / width) + 0.5) * stepZ,
    ];
    const { height: y, colour, gloss = 0, glow } = surface(x, z);
    const light = roomLight(x, z);
    heights[at] = y;
    for (let channel = 0; channel < 3; channel++) {
      paint[at * 7 + channel] = colour[channel] * light[channel];
      paint[at * 7 + 3 + channel] = glow?.[channel] ?? 0;
    }
    paint[at * 7 + 6] = gloss;
  }
  const around = blurred(blurred(heights, width, Math.ceil(0.06 / stepX)), height, Math.ceil(0.06 / stepZ));
  const shadows = shadowLine(heights, width, stepX, stepZ);

  const canvas = createCanvas(width, height);
  const image = canvas.getContext('2d').createImageData(width, height);
  const pixels = image.data;
  for (let at = 0; at < heights.length; at++) {
    const near = (offset: number): number => heights[at + offset] ?? heights[at];
    const [slopeX, slopeZ] = [(near(1) - near(-1)) / (2 * stepX), (near(width) - near(-width)) / (2 * stepZ)];
    const up = 1 / Math.sqrt(1 + slopeX * slopeX + slopeZ * slopeZ);
    const facing = clamp((LAMP[1] - slopeX * LAMP[0] - slopeZ * LAMP[2]) * up);
    const lit = 1 - 0.8 * clamp((shadows[at] - heights[at]) * 60);
    const open = clamp(1 + (heights[at] - around[at]) * 9, 0.55, 1.14);
    const [sky, lamp] = [(0.36 + 0.12 * up) * open, 0.7 * facing * lit * open];
    const glint = paint[at * 7 + 6] * facing ** 9 * lit * 0.55;
    for (let channel = 0; channel < 3; channel++) {
      // Shade is cool and lamplight warm.
      const light = sky * (0.94 + channel * 0.08) + lamp * (1.05 - channel * 0.07);
      pixels[at * 4 + channel] =
        255 * (paint[at * 7 + channel] * light + paint[at * 7 + 3 + channel] + glint * (1 - channel * 0.22));
    }
    pixels[at * 4 + 3] = 255;
  }
  canvas.getContext('2d').putImageData(image, 0, 0);
  return canvas;
}
