import { createCanvas, type Canvas } from '@napi-rs/canvas';
import { PIXELS, SIZE, type Carving } from './carving.ts';
import { mix } from './curves.ts';
import { blurred, clamp01, smoothstep } from './fields.ts';
import { MATERIAL_NAMES, MATERIALS } from './materials.ts';

export type MapName = 'low' | 'colour' | 'normal' | 'surface';

const PALETTE = MATERIAL_NAMES.map((name) => MATERIALS[name]);
const unit = (x: number, y: number, z: number): number[] =>
  [x, y, z].map((part) => part / Math.hypot(x, y, z));
/** The baked lamp is above and a little in front of the faces. Here y runs down. */
const LAMP = unit(0.22, -0.62, 0.75);
const GLINT = unit(LAMP[0], LAMP[1], LAMP[2] + 1);

/** How far the relief shades each pixel from the baked lamp. */
function castShadows(height: Float32Array): Float32Array {
  const run = Math.hypot(LAMP[0], LAMP[1]);
  const shade = new Float32Array(height.length);
  for (const reach of [2, 4, 7, 11, 16]) {
    const offset = Math.round((LAMP[1] / run) * reach) * SIZE + Math.round((LAMP[0] / run) * reach);
    const climb = (reach / PIXELS) * (LAMP[2] / run) * 0.7;
    for (let at = -offset; at < height.length; at++)
      shade[at] = Math.max(shade[at], clamp01((height[at + offset] - height[at] - climb) / 3));
  }
  return blurred(shade, SIZE, 2);
}

/** The pictures that a tile's material is made from. `low` has the light baked in. */
export function mapsOf({ height: carved, material, piece, cuts }: Carving): Record<MapName, Canvas> {
  const height = blurred(carved, SIZE, 1).map((eased, at) => mix(carved[at], eased, 0.7));
  const [near, middle, far] = [3, 9, 26].map((radius) => blurred(height, SIZE, radius));
  const shadows = castShadows(height);
  const [low, colour, normal, surface] = [0, 1, 2, 3].map(() => new Uint8ClampedArray(SIZE * SIZE * 4));
  const covered = Float32Array.from(material, (index) => Math.sign(index));
  const halo = blurred(covered, SIZE, 3);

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
      // The dark line where a relief meets the tile.
      low[out] = colour[out] = 30;
      low[out + 1] = colour[out + 1] = 16;
      low[out + 3] = colour[out + 3] = halo[at] * 330;
      surface[out + 1] = 150;
      continue;
    }
    const { colour: paint, patina, roughness, metal, glow } = PALETTE[material[at] - 1];
    const sunk =
      Math.max(near[at] - height[at], 0) * 0.55 +
      Math.max(middle[at] - height[at], 0) * 0.13 +
      Math.max(far[at] - height[at], 0) * 0.03;
    const steep = (1 - nz) ** 2 * 0.7;
    let dirt = 1 - Math.exp(-sunk - steep - cuts[at] * 1.5);
    if (!piece[at]) {
      // Enamel lies deeper, and so darker, towards the rim.
      const out = Math.hypot((at % SIZE) - SIZE * 0.54, at / SIZE - SIZE * 0.48) / (SIZE / 2);
      if (!metal)
        dirt = mix(
          dirt * (glow ? 0.45 : 0.8),
          1,
          smoothstep(glow ? 0.45 : 0.3, 1.15, out) * (glow ? 0.9 : 0.5),
        );
    }
    const worn = 1 + clamp01((height[at] - near[at]) * 0.8) * (0.06 + metal * 0.4);
    surface[out] = glow * (1 - dirt) * 255;
    surface[out + 1] = mix(roughness, 0.8, dirt * 0.6) * 255;
    surface[out + 2] = metal * (1 - dirt * 0.5) * 255;

    const lit = 1 - shadows[at] * 0.7;
    const facing = Math.max(nx * LAMP[0] + ny * LAMP[1] + nz * LAMP[2], 0);
    const mirror = Math.max(nx * GLINT[0] + ny * GLINT[1] + nz * GLINT[2], 0);
    const light = mix(
      mix(0.44, 0.3, metal) + facing * lit * mix(0.68, 0.74, metal),
      1.05,
      Math.min(glow * 2, 1),
    );
    const glint = mirror ** (5 / roughness ** 2) * lit * (1 - dirt) * (1 - roughness);
    for (let channel = 0; channel < 3; channel++) {
      const albedo = mix(paint[channel], patina[channel], dirt) * worn;
      colour[out + channel] = albedo;
      low[out + channel] = albedo * light + glint * mix(42, 60 + albedo * 0.5, metal);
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
