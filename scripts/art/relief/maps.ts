import { createCanvas, type Canvas } from '@napi-rs/canvas';
import { PIXELS, SIZE, type Carving } from './carving.ts';
import { mix } from './curves.ts';
import { blurred, clamp01, smoothstep } from './fields.ts';
import { MATERIAL_NAMES, MATERIALS } from './materials.ts';
import { cells, clouds, hammered } from './textures.ts';

export type MapName = 'low' | 'colour' | 'normal' | 'surface';

const PALETTE = MATERIAL_NAMES.map((name) => MATERIALS[name]);
const EYE = MATERIAL_NAMES.indexOf('eye') + 1;
const unit = (x: number, y: number, z: number): number[] =>
  [x, y, z].map((part) => part / Math.hypot(x, y, z));
/** The baked lamp is above and a little in front of the faces. Here y runs down. */
const LAMP = unit(0.42, -0.46, 0.78);
const GLINT = unit(LAMP[0], LAMP[1], LAMP[2] + 1);

const FIRELIGHT = [255, 92, 20];
/** What is left of each channel in full shadow, and what the lamp adds. Shadows are cool and lights warm. */
const SHADE = [0.39, 0.3, 0.36];
const KEY = [0.81, 0.85, 0.73];
/** The share of the lamp that is painted into `colour`, so that a face keeps its form under a flat light. */
const PAINTED = 0.85;

const fieldOf = (pattern: (x: number, y: number) => number): Float32Array =>
  new Float32Array(SIZE * SIZE).map((_, at) => pattern((at % SIZE) / PIXELS, at / SIZE / PIXELS));

const makePatterns = (): Record<'mottle' | 'dents' | 'cracks' | 'outward' | 'pool', Float32Array> => ({
  mottle: fieldOf(clouds),
  dents: fieldOf(hammered),
  cracks: fieldOf((x, y) => {
    const [nearest, next] = cells(x / 30 + clouds(x, y) * 0.4, y / 30 + clouds(y, x) * 0.4);
    return Math.exp((nearest - next) * 7);
  }),
  outward: fieldOf((x, y) => Math.hypot(x - 268, y - 250) / 256),
  // The lamp is aimed at the face, and the back and shoulders fall away into the dark.
  pool: fieldOf((x, y) => 1 - smoothstep(90, 290, Math.hypot(x - 336, (y - 220) * 0.9)) * 0.46),
});
let patterns: ReturnType<typeof makePatterns> | undefined;

/** How far the relief shades each pixel from the baked lamp. */
function castShadows(height: Float32Array): Float32Array {
  const run = Math.hypot(LAMP[0], LAMP[1]);
  const shade = new Float32Array(height.length);
  for (const reach of [2, 4, 7, 11, 16, 22, 30]) {
    const offset = Math.round((LAMP[1] / run) * reach) * SIZE + Math.round((LAMP[0] / run) * reach);
    const climb = (reach / PIXELS) * (LAMP[2] / run) * 0.56;
    for (let at = -offset; at < height.length; at++)
      shade[at] = Math.max(shade[at], clamp01((height[at + offset] - height[at] - climb) / 4));
  }
  return blurred(shade, SIZE, 2);
}

/** The painter's dark line, on whatever lies just under the edge of a piece. */
function contoursOf(piece: Uint16Array): Float32Array {
  const offsets = [3, 3 * SIZE, 2 * SIZE + 2, 2 * SIZE - 2].flatMap((offset) => [offset, -offset]);
  const line = new Float32Array(piece.length);
  for (const offset of offsets)
    for (let at = 3 * SIZE; at < piece.length - 3 * SIZE; at++)
      if (piece[at + offset] > piece[at]) line[at] = 1;
  return blurred(line, SIZE, 1);
}

/** The pictures that a tile's material is made from. `low` has the light baked in. */
export function mapsOf({
  height: carved,
  material,
  piece,
  cuts,
  coat,
  field,
}: Carving): Record<MapName, Canvas> {
  const { mottle, dents, cracks, outward, pool } = (patterns ??= makePatterns());
  const height = blurred(carved, SIZE, 1).map(
    (eased, at) => mix(carved[at], eased, 0.7) + dents[at] * (PALETTE[material[at] - 1]?.dents ?? 0),
  );
  const figure = Float32Array.from(piece, Math.sign);
  const aura = blurred(figure, SIZE, 34);
  const inland = blurred(figure, SIZE, 6);
  const contours = contoursOf(piece);
  const backlight = field ? MATERIALS[field].bright.map((part) => mix(part, 255, 0.15)) : FIRELIGHT;
  const fire = blurred(
    Float32Array.from(material, (index, at) => (piece[at] && PALETTE[index - 1]?.glow ? 1 : 0)),
    SIZE,
    9,
  );
  const [near, middle, far] = [3, 9, 26].map((radius) => blurred(height, SIZE, radius));
  const shadows = castShadows(height);
  const [low, colour, normal, surface] = [0, 1, 2, 3].map(() => new Uint8ClampedArray(SIZE * SIZE * 4));
  const covered = Float32Array.from(material, (index) => Math.sign(index));
  const halo = blurred(covered, SIZE, 2);

  for (let at = 0, out = 0; at < height.length; at++, out += 4) {
    const slopeX = ((height[at - 1] ?? 0) - (height[at + 1] ?? 0)) * PIXELS * 0.5;
    const slopeY = ((height[at - SIZE] ?? 0) - (height[at + SIZE] ?? 0)) * PIXELS * 0.5;
    const nz = 1 / Math.sqrt(slopeX * slopeX + slopeY * slopeY + 1);
    const [nx, ny] = [slopeX * nz, slopeY * nz];
    normal[out] = 128 + nx * 127;
    normal[out + 1] = 128 - ny * 127;
    normal[out + 2] = 128 + nz * 127;
    normal[out + 3] = surface[out + 3] = 255;
    if (!material[at]) {
      // The dark line where a relief meets the tile. Alpha is stored without loss, so a soft edge is dear.
      low[out] = colour[out] = 36;
      low[out + 1] = colour[out + 1] = 20;
      low[out + 3] = colour[out + 3] = halo[at] > 0.2 ? 255 : 0;
      surface[out + 1] = 150;
      continue;
    }
    const { colour: paint, patina, bright, roughness, metal, glow } = PALETTE[material[at] - 1];
    const sunk =
      Math.max(near[at] - height[at], 0) * 0.6 +
      Math.max(middle[at] - height[at], 0) * 0.17 +
      Math.max(far[at] - height[at], 0) * 0.04;
    const tarnish = Math.max(mottle[at] + 0.2, 0) * (0.06 + metal * 0.18);
    let dirt = 1 - Math.exp(-sunk - (1 - nz) ** 2 * 0.7 - cuts[at] * 1.7 - tarnish);
    let worn = clamp01((height[at] - near[at]) * 0.55 + (height[at] - middle[at]) * 0.1) * (1 - dirt);
    if (!piece[at] && glow) {
      // A bed of coals is hottest in its cracks and behind the figure, which then stands out against it.
      const heat =
        0.62 +
        Math.min(aura[at], 0.4) * 0.8 +
        cracks[at] * 0.1 -
        mottle[at] * 0.14 -
        smoothstep(0.5, 1.02, outward[at]) * 0.52;
      [dirt, worn] = [clamp01(1 - heat * 2), clamp01(heat * 2 - 1)];
    } else if (!piece[at] && !metal) {
      // Enamel lies deeper, and so darker, towards the rim.
      dirt = mix(dirt * 0.8, 1, smoothstep(0.4, 1.15, outward[at]) * 0.55);
      worn = (1 - smoothstep(0.2, 0.8, outward[at])) * (1 - dirt) * 0.3 + worn;
    }
    const firelit = glow || roughness === 1 ? 0 : clamp01(fire[at] * (1 - nz) * 2.6) * 0.55;
    const bare = 1 - coat[out + 3];
    const contour = field ? contours[at] * (glow && piece[at] ? 0 : 0.72) : 0;
    surface[out] = Math.max(glow * (1 - dirt) * bare * (1 - contour), firelit * 0.5) * 255;
    surface[out + 1] = mix(roughness, 0.8, dirt * 0.6) * 255;
    surface[out + 2] = metal * (1 - dirt * 0.5) * 255;

    const lit = (1 - shadows[at] * 0.76) * (field && piece[at] ? pool[at] : 1);
    // Metal is painted as a miniature's is, with a bright band beside a dark one.
    const sheen = field ? 1 + metal * 0.75 * Math.sin((nx * 0.9 - ny * 0.5) * 7.5 - 0.3) * nz : 1;
    const facing = smoothstep(0.05, 1.08, nx * LAMP[0] + ny * LAMP[1] + nz * LAMP[2]);
    const mirror = Math.max(nx * GLINT[0] + ny * GLINT[1] + nz * GLINT[2], 0);
    const unshaded = material[at] === EYE ? 0.8 : Math.min(glow * 2, 1);
    const glint =
      mirror ** (7 / roughness ** 2) * lit * (1 - dirt) * (1 - roughness) * (piece[at] || metal ? 1 : 0);
    const rim =
      field && piece[at] && roughness < 1
        ? clamp01((1 - inland[at]) * 2.4) * (1 - dirt * 0.7) * (1 - metal) * (1 - glow) * 0.45
        : 0;
    for (let channel = 0; channel < 3; channel++) {
      const stuff = mix(mix(paint[channel], bright[channel], worn), patina[channel], dirt);
      const albedo = mix(stuff * bare + coat[out + channel], FIRELIGHT[channel], firelit);
      const light = mix(SHADE[channel] + facing * lit * sheen * KEY[channel], 1.03, unshaded);
      const shaded = albedo * light + glint * mix(42, 70 + albedo * 0.5, metal);
      const painted = mix(shaded, backlight[channel], rim) * (1 - contour);
      colour[out + channel] = mix(albedo, painted, field ? PAINTED : 0);
      low[out + channel] = painted * 1.04;
    }
    low[out + 3] = colour[out + 3] = 255;
  }
  const canvasOf = (pixels: Uint8ClampedArray): Canvas => {
    const canvas = createCanvas(SIZE, SIZE);
    const image = canvas.getContext('2d').createImageData(SIZE, SIZE);
    image.data.set(pixels);
    canvas.getContext('2d').putImageData(image, 0, 0);
    return canvas;
  };
  return {
    low: canvasOf(low),
    colour: canvasOf(colour),
    normal: canvasOf(normal),
    surface: canvasOf(surface),
  };
}
