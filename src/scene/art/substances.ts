import { createNoise2D } from 'simplex-noise';
import { seededRandom } from '../../engine/index.ts';
import type { Grain, Substance } from './carve.ts';

export const IVORY: Substance = { colour: 0xeee4cc, rough: 0.32, metal: 0, wear: 0.05 };
export const GOLD: Substance = { colour: 0xf0be5a, rough: 0.33, metal: 0.9, wear: 0.1 };
export const BLUE_ENAMEL: Substance = { colour: 0x143a6c, rough: 0.16, metal: 0 };
export const GREEN_ENAMEL: Substance = { colour: 0x145c36, rough: 0.16, metal: 0 };
/** Given as a dark metal, which mirrors next to nothing, so that no highlight washes a rank out. */
export const INK: Substance = { colour: 0x0c1a38, rough: 0.5, metal: 0.8 };

export const IRON: Substance = { colour: 0x36393d, rough: 0.42, metal: 0.9, wear: 1.5 };
export const STEEL: Substance = { colour: 0xa0a2a4, rough: 0.32, metal: 0.9, wear: 0.3 };
export const SOOT: Substance = { colour: 0x171415, rough: 0.75, metal: 0.7 };
export const COALS: Substance = { colour: 0x8c1c08, rough: 0.7, metal: 0, glow: 0.75 };
export const EMBER: Substance = { colour: 0xff6a18, rough: 0.6, metal: 0, glow: 1 };
export const WHITE_HEAT: Substance = { colour: 0xffdf9e, rough: 0.6, metal: 0, glow: 0.85 };

// One grain serves every tile, so that no back can be told from another.
const noise = createNoise2D(seededRandom(7));

export const ivoryGrain: Grain = (x, y) => {
  const cloud = noise(x / 150, y / 260);
  const streak = noise(x / 5 + cloud * 3, y / 170);
  return [0.02 * streak, 0.02 * cloud + 0.006 * streak];
};

/** Hammer marks: shallow dishes that meet in ridges. */
export const ironGrain: Grain = (x, y) => {
  const dent = noise(x / 70, y / 70);
  const pit = noise(x / 7, y / 7);
  return [-1.5 * Math.abs(dent) + 0.09 * pit, 0.07 * dent + 0.05 * pit];
};
