import { QUEST_SOUNDS } from './quest.ts';
import type { Recipe } from './take.ts';
import { TILE_SOUNDS } from './tiles.ts';
import { drone, noise, strike, thud, tone, whoosh } from './voices.ts';

export const RECIPES = {
  ...TILE_SOUNDS,
  ...QUEST_SOUNDS,
  arrow(take) {
    tone(take, { wave: 'triangle', hertz: 210, to: 160, length: 0.35, gain: 0.22 });
    strike(take, 'wood', { gain: 0.14, pitch: 2.2 });
    noise(take, { at: 0.02, hertz: 4600, to: 1500, attack: 0.1, hold: 0.12, length: 0.55, q: 7, gain: 0.36 });
  },
  axe(take) {
    whoosh(take, 200, 1200, 0.45, 0.8);
    strike(take, 'steel', { at: 0.22, gain: 0.17, pitch: 0.55, ring: 1.3 });
    thud(take, 95, 0.4, 0.26, 0.22);
    noise(take, { at: 0.24, hertz: 3200, to: 1400, hold: 0.08, length: 0.5, q: 3, gain: 0.2 });
  },
  rampage(take) {
    drone(take, 62, { hertz: 12, to: 4, attack: 0.08, hold: 0.3, length: 1.1, gain: 0.14 });
    noise(take, { hertz: 620, to: 380, attack: 0.08, hold: 0.25, length: 1, q: 5, gain: 0.6 });
    for (const at of [0.05, 0.2, 0.35]) whoosh(take, 300, 1400, 0.24, 0.45, at);
  },
  fly(take) {
    for (const at of [0, 0.36, 0.72]) {
      whoosh(take, 560, 150, 0.5, 0.8, at);
      tone(take, { at: at + 0.12, hertz: 70, to: 45, attack: 0.05, length: 0.3, gain: 0.12 });
    }
    whoosh(take, 900, 2600, 1.5, 0.08);
  },
  detect(take) {
    for (const hertz of [587, 591, 1174, 1766])
      tone(take, { hertz, to: hertz * 1.02, attack: 0.3, hold: 0.15, length: 1.7, gain: 24 / hertz });
    noise(take, { hertz: 1500, to: 7000, attack: 0.4, length: 1.3, q: 5, gain: 0.18 });
  },
  gallop(take) {
    for (const stride of [0, 0.3, 0.6])
      [0, 0.075, 0.15].forEach((at, hoof) => {
        strike(take, 'stone', { at: stride + at, gain: 0.11 + hoof * 0.03, pitch: 1.7 - hoof * 0.25 });
        thud(take, 120, 0.1, 0.05 + hoof * 0.03, stride + at);
      });
  },
} satisfies Record<string, Recipe>;
