import { canvasOf } from '../render/canvas.ts';
import { blurred, signedDistances } from './distance.ts';
import type { Context } from './ink.ts';
import { emptyPlate, type Plate } from './plate.ts';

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

export interface Carving {
  readonly box: readonly [x: number, y: number, width: number, height: number];
  /** Fills the box. Without one, the carving is only what its cuts cover. */
  readonly ground?: { readonly of: Substance; readonly grain: Grain };
  readonly cuts: readonly Cut[];
}

/** Red, green, blue, glow, roughness, metal and wear. */
const CHANNELS = 7;
const channelsOf = ({ colour, glow = 0, rough, metal, wear = 0 }: Substance): number[] => [
  ...[colour >> 16, (colour >> 8) & 255, colour & 255],
  ...[glow * 255, rough * 255, metal * 255, wear],
];

/** Carves at `scale` pixels to a unit. Heights come from each outline's distance field, and all else from them. */
export function carve({ box, ground, cuts }: Carving, scale: number): Plate {
  const [left, top, width, height] = box.map((length) => Math.round(length * scale));
  const count = width * height;
  const [heights, cover] = [new Float32Array(count), new Float32Array(count)];
  const stuff = new Float32Array(count * CHANNELS);

  if (ground) {
    const channels = channelsOf(ground.of);
    cover.fill(1);
    for (let at = 0; at < count; at++) {
      const [bump, lighter] = ground.grain((at % width) / scale, Math.floor(at / width) / scale);
      heights[at] = bump;
      for (let channel = 0; channel < CHANNELS; channel++)
        stuff[at * CHANNELS + channel] =
          channels[channel] * (channel < 3 ? 1 + lighter : channel === 4 ? 1 - lighter : 1);
    }
  }

  const context = canvasOf(width, height);
  context.setTransform(scale, 0, 0, scale, -left, -top);
  const fields = new Map<Cut['draw'], Float32Array>();
  for (const { draw, of, rise, bevel, grow = 0, chiselled } of cuts) {
    let field = fields.get(draw);
    if (!field) {
      context.clearRect(box[0] - 9, box[1] - 9, box[2] + 18, box[3] + 18);
      context.save();
      draw(context);
      context.restore();
      field = signedDistances(context.getImageData(0, 0, width, height).data, width, height);
      fields.set(draw, field);
    }
    const channels = of && channelsOf(of);
    for (let at = 0; at < count; at++) {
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

  const plate = emptyPlate(left, top, width, height);
  const around = blurred(heights, width, height, Math.max(Math.round(6 * scale), 1));
  for (let y = 0, at = 0; y < height; y++)
    for (let x = 0; x < width; x++, at++) {
      const [w, e] = [x > 0 ? -1 : 0, x < width - 1 ? 1 : 0];
      const [n, s] = [at - (y > 0 ? width : 0), at + (y < height - 1 ? width : 0)];
      const [nw, ne, sw, se] = [heights[n + w], heights[n + e], heights[s + w], heights[s + e]];
      const right = ((nw + sw - ne - se + 2 * (heights[at + w] - heights[at + e])) * scale) / 8;
      const up = ((sw + se - nw - ne + 2 * (heights[s] - heights[n])) * scale) / 8;
      const unit = 127 / Math.sqrt(right * right + up * up + 1);
      const [from, to] = [at * CHANNELS, at * 4];
      const proud = heights[at] - around[at];
      const hollow = Math.min(Math.max(-proud * 0.2, 0), 0.6) * (1 - stuff[from + 3] / 255);
      const light = 1 + stuff[from + 6] * Math.min(Math.max(proud * 0.6, 0), 1);
      // Hollows gather a brown dust, so blue darkens first.
      plate.paint[to] = stuff[from] * light * (1 - 0.85 * hollow);
      plate.paint[to + 1] = stuff[from + 1] * light * (1 - hollow);
      plate.paint[to + 2] = stuff[from + 2] * light * (1 - 1.2 * hollow);
      plate.paint[to + 3] = stuff[from + 3];
      plate.relief[to] = 128 + right * unit;
      plate.relief[to + 1] = 128 + up * unit;
      plate.relief[to + 2] = stuff[from + 4] * (1 + hollow);
      plate.relief[to + 3] = stuff[from + 5];
      plate.cover[at] = cover[at] * 255;
      plate.shade[at] = hollow * 255;
    }
  return plate;
}
