import { canvasOf } from '../render/canvas.ts';
import { blurred, signedDistances } from './distance.ts';
import type { Context } from './ink.ts';
import { emptyPlate, type Plate } from './plate.ts';
import type { Work } from './work.ts';

/** Ivory, gold, enamel and the like. `wear` brightens its ridges, as handling does. */
export interface Substance {
  readonly colour: number;
  readonly rough: number;
  readonly metal: number;
  readonly glow?: number;
  readonly wear?: number;
}

/** Lengths are in the units of a face, 450 across. */
export interface Cut {
  /** Fills or strokes the outline. Cuts that share this function share its distance field. */
  readonly draw: (context: Context) => void;
  /** Without one, the cut only shapes what is there. */
  readonly of?: Substance;
  /** Above what is there already, or below if negative. */
  readonly rise: number;
  /** How far in from the outline it reaches that height. */
  readonly bevel: number;
  /** Widens the outline. */
  readonly grow?: number;
  /** A chisel leaves flat facets that meet in a ridge. Otherwise the bevel is a cushion. */
  readonly chiselled?: boolean;
}

/** The natural unevenness of a ground at a point: its height, and how much lighter it is. */
export type Grain = (x: number, y: number) => readonly [height: number, lighter: number];

interface Ground {
  readonly of: Substance;
  readonly grain: Grain;
}

export interface Carving {
  readonly box: readonly [x: number, y: number, width: number, height: number];
  /** Fills the box. Without one, the carving is only what its cuts cover. */
  readonly ground?: Ground;
  readonly cuts: readonly Cut[];
}

/** Red, green, blue, glow, roughness, metal and wear. */
const CHANNELS = 7;
const channelsOf = ({ colour, glow = 0, rough, metal, wear = 0 }: Substance): number[] => [
  ...[colour >> 16, (colour >> 8) & 255, colour & 255],
  ...[glow * 255, rough * 255, metal * 255, wear],
];

/** A carving under way. */
interface Block {
  readonly width: number;
  readonly height: number;
  /** Pixels to a unit. */
  readonly scale: number;
  readonly heights: Float32Array;
  readonly cover: Float32Array;
  readonly stuff: Float32Array;
}

function layGround({ width, scale, heights, cover, stuff }: Block, { of, grain }: Ground, y: number): void {
  const channels = channelsOf(of);
  for (let x = 0, at = y * width; x < width; x++, at++) {
    const [bump, lighter] = grain(x / scale, y / scale);
    heights[at] = bump;
    cover[at] = 1;
    for (let channel = 0; channel < CHANNELS; channel++)
      stuff[at * CHANNELS + channel] =
        channels[channel] * (channel < 3 ? 1 + lighter : channel === 4 ? 1 - lighter : 1);
  }
}

function applyCut(
  { scale, heights, cover, stuff }: Block,
  { of, rise, bevel, grow = 0, chiselled }: Cut,
  field: Float32Array,
): void {
  const channels = of && channelsOf(of);
  for (let at = 0; at < field.length; at++) {
    const within = field[at] + grow * scale + 0.5;
    if (within <= 0) continue;
    const climbed = Math.min(within / (bevel * scale), 1);
    heights[at] += rise * (chiselled ? climbed : climbed * (2 - climbed));
    if (!channels) continue;
    const laid = Math.min(within, 1);
    cover[at] += (1 - cover[at]) * laid;
    for (let channel = 0, to = at * CHANNELS; channel < CHANNELS; channel++, to++)
      stuff[to] += ((channels[channel] - stuff[to]) * laid) / cover[at];
  }
}

/** Turns a row of heights into normals, dust and wear. `around` is the mean height nearby. */
function finishRow(
  { width, height, scale, heights, cover, stuff }: Block,
  around: Float32Array,
  plate: Plate,
  y: number,
): void {
  const { paint, relief } = plate;
  const [above, below] = [y > 0 ? -width : 0, y < height - 1 ? width : 0];
  for (let x = 0, at = y * width; x < width; x++, at++) {
    const w = x > 0 ? at - 1 : at;
    const e = x < width - 1 ? at + 1 : at;
    const falling = heights[w + above] - heights[e + below];
    const rising = heights[w + below] - heights[e + above];
    const right = ((falling + rising + 2 * (heights[w] - heights[e])) * scale) / 8;
    const up = ((rising - falling + 2 * (heights[at + below] - heights[at + above])) * scale) / 8;
    const unit = 127 / Math.sqrt(right * right + up * up + 1);
    const from = at * CHANNELS;
    const to = at * 4;
    const proud = heights[at] - around[at];
    const hollow = Math.min(Math.max(-proud * 0.2, 0), 0.6) * (1 - stuff[from + 3] / 255);
    const light = 1 + stuff[from + 6] * Math.min(Math.max(proud * 0.6, 0), 1);
    // Hollows gather a brown dust, so blue darkens first.
    paint[to] = stuff[from] * light * (1 - 0.85 * hollow);
    paint[to + 1] = stuff[from + 1] * light * (1 - hollow);
    paint[to + 2] = stuff[from + 2] * light * (1 - 1.2 * hollow);
    paint[to + 3] = stuff[from + 3];
    relief[to] = 128 + right * unit;
    relief[to + 1] = 128 + up * unit;
    relief[to + 2] = stuff[from + 4] * (1 + hollow);
    relief[to + 3] = stuff[from + 5];
    plate.cover[at] = cover[at] * 255;
    plate.shade[at] = hollow * 255;
  }
}

/** Carves at `scale` pixels to a unit. Heights come from each outline's distance field, and all else from them. */
export function* carve({ box, ground, cuts }: Carving, scale: number): Work<Plate> {
  const [left, top, width, height] = box.map((length) => Math.round(length * scale));
  const [heights, cover, stuff] = [1, 1, CHANNELS].map((size) => new Float32Array(width * height * size));
  const block = { width, height, scale, heights, cover, stuff };
  for (let y = 0; ground && y < height; y++) yield layGround(block, ground, y);

  const context = canvasOf(width, height);
  const fields = new Map<Cut['draw'], Float32Array>();
  for (const cut of cuts) {
    let field = fields.get(cut.draw);
    if (!field) {
      context.clearRect(0, 0, width, height);
      context.save();
      context.setTransform(scale, 0, 0, scale, -left, -top);
      cut.draw(context);
      context.restore();
      field = signedDistances(context.getImageData(0, 0, width, height).data, width, height);
      yield void fields.set(cut.draw, field);
    }
    yield applyCut(block, cut, field);
  }

  const plate = emptyPlate(left, top, width, height);
  const around = blurred(heights, width, height, Math.max(Math.round(6 * scale), 1));
  for (let y = 0; y < height; y++) yield finishRow(block, around, plate, y);
  return plate;
}
