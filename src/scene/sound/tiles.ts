import type { Recipe } from './take.ts';
import { drone, knock, noise, strike, thud, vary, whoosh } from './voices.ts';

/** What tiles do on any table. */
export const TILE_SOUNDS = {
  lift(take) {
    noise(take, { hertz: 1100, to: 2300, length: 0.12, attack: 0.015, gain: 0.22 });
    strike(take, take.material, { gain: 0.18, pitch: 1.15, ring: 0.8 });
  },
  land(take) {
    knock(take, 0.42);
    // One foot meets the board a moment before the other.
    knock(take, 0.11, vary(take, 0.04, 0.3));
  },
  slide(take) {
    const hertz = take.material === 'iron' ? 750 : 1400;
    noise(take, { hertz, to: hertz * 0.7, attack: 0.03, hold: 0.12, length: 0.4, q: 1.5, gain: 0.17 });
    noise(take, { hertz: 240, attack: 0.03, hold: 0.1, length: 0.35, q: 2, gain: 0.3 });
  },
  flip(take) {
    knock(take, 0.18);
    whoosh(take, 450, 1900, 0.34, 0.32, 0.02);
  },
  clash(take) {
    strike(take, 'ivory', { gain: 0.22 });
    strike(take, 'iron', { gain: 0.2, ring: 2.2 });
    strike(take, 'steel', { at: 0.006, gain: 0.14, pitch: vary(take, 1, 0.18) });
    thud(take, 125, 0.3, 0.24);
  },
  topple(take) {
    thud(take, 105, 0.22, 0.14);
    let [at, gap] = [0, vary(take, 0.12, 0.2)];
    for (let bounce = 0; bounce < 5; bounce++, at += gap, gap *= 0.64) knock(take, 0.38 * 0.55 ** bounce, at);
  },
  clatter(take) {
    // The tray is a hollow box, and rings lower and longer than the board.
    strike(take, 'wood', { gain: 0.28, pitch: 0.85, ring: 1.7 });
    for (let hit = 0, at = 0; hit < 6; hit++, at += vary(take, 0.075, 0.5) * 0.85 ** hit)
      strike(take, take.material, { at, gain: 0.24 * 0.72 ** hit, pitch: vary(take, 1, 0.14) });
  },
  mithril(take) {
    strike(take, 'steel', { gain: 0.17, pitch: 1.9, ring: 1.8 });
    strike(take, 'gold', { at: 0.01, gain: 0.12, pitch: 1.4, ring: 1.7 });
    noise(take, { hertz: 8000, to: 5000, attack: 0.04, length: 1.2, q: 3, gain: 0.1 });
    thud(take, 150, 0.2, 0.14);
  },
  flag(take) {
    thud(take, 90, 1.1, 0.26);
    for (const pitch of [98, 147, 196, 294])
      drone(take, pitch, { hertz: 4, to: 9, attack: 0.3, hold: 1.1, length: 3.4, gain: 0.15 });
    for (const at of [0.1, 0.3, 0.46]) whoosh(take, 900, 400, 0.2, 0.16, at);
  },
  chime(take) {
    strike(take, 'bell', { gain: 0.16 });
  },
} satisfies Record<string, Recipe>;
