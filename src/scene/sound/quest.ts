import type { Recipe, Take } from './take.ts';
import { drone, noise, rubble, strike, thud, tone, vary, whoosh } from './voices.ts';

/** A chord of low drones that swells for the take's seconds and then lets go. */
function swell(take: Take, pitches: readonly number[], gain: number): void {
  const seconds = Math.max(take.seconds ?? 4, 0.5);
  pitches.forEach((pitch, index) => {
    const at = seconds * index * 0.17;
    const rise = seconds - at;
    drone(take, pitch, {
      at,
      hertz: 2.5,
      to: 9,
      attack: rise * 0.8,
      hold: rise * 0.2,
      length: rise + 1.2,
      gain,
    });
  });
  noise(take, { hertz: 160, to: 520, attack: seconds, length: seconds + 1.2, q: 1.2, gain: gain * 2.4 });
}

/** The Ring, the mountain, the Eye and both endings. */
export const QUEST_SOUNDS = {
  ring(take) {
    strike(take, 'gold', { gain: 0.09, ring: 1.6 });
    for (const hertz of [73, 77.5, 146, 221])
      tone(take, { hertz, attack: 0.4, hold: 0.3, length: 2.4, gain: 0.05 });
    noise(take, { hertz: 5200, to: 500, attack: 0.35, length: 2, q: 5, gain: 0.3 });
  },
  step(take) {
    strike(take, 'stone', { gain: 0.24, pitch: vary(take, 1, 0.12) });
    strike(take, take.material, { gain: 0.11 });
    noise(take, { at: 0.02, hertz: 2800, attack: 0.01, length: 0.16, gain: 0.05 });
  },
  brazier(take) {
    noise(take, { filter: 'lowpass', hertz: 260, to: 1500, attack: 0.09, length: 0.9, gain: 1 });
    for (let spark = 0; spark < 5; spark++)
      noise(take, { at: 0.08 + take.random() * 0.5, hertz: vary(take, 3000, 0.4), length: 0.02, gain: 0.14 });
  },
  climb: (take) => swell(take, [55, 82.5, 110, 165], 0.12),
  eruption(take) {
    noise(take, { hertz: 2400, to: 300, q: 0.5, length: 0.9, gain: 0.55 });
    thud(take, 72, 2.6, 0.36);
    noise(take, { filter: 'lowpass', hertz: 900, to: 90, attack: 0.06, hold: 1.3, length: 7, gain: 1.1 });
    thud(take, 58, 1.8, 0.2, 0.85);
    rubble(take, 16, 3.6, 0.13, 0.6);
    for (const pitch of [55, 110, 165])
      drone(take, pitch, { at: 1.4, hertz: 6, to: 3, attack: 2, hold: 1, length: 6, gain: 0.05 });
  },
  collapse(take) {
    strike(take, 'iron', { gain: 0.2, pitch: 0.21, ring: 7 });
    noise(take, { hertz: 420, to: 130, attack: 0.3, length: 1.6, q: 12, gain: 1.5 });
    noise(take, { filter: 'lowpass', hertz: 650, to: 110, attack: 0.7, hold: 0.8, length: 4.5, gain: 1.2 });
    rubble(take, 26, 3, 0.26, 0.15);
    thud(take, 64, 1.6, 0.28, 1.2);
  },
  roll(take) {
    for (const [at, gain] of [
      [0, 0.15],
      [0.2, 0.1],
      [0.34, 0.06],
    ]) {
      strike(take, 'gold', { at, gain });
      strike(take, 'wood', { at, gain: gain * 0.8, pitch: 1.5 });
    }
    noise(take, { at: 0.36, hertz: 800, to: 1500, attack: 0.1, hold: 0.7, length: 1.3, q: 4, gain: 0.1 });
    // A settling ring wobbles ever faster, and stops all at once.
    for (let at = 0.7, gap = 0.11; gap > 0.016; at += gap, gap *= 0.89)
      strike(take, 'gold', { at, gain: 0.02 + gap * 0.15, ring: 0.12 });
    strike(take, 'gold', { at: 1.58, gain: 0.05, ring: 0.7 });
  },
  claim(take) {
    noise(take, { hertz: 1800, to: 6000, attack: 0.1, length: 0.4, q: 4, gain: 0.2 });
    strike(take, 'gold', { at: 0.1, gain: 0.12, ring: 1.4 });
    drone(take, 73, { hertz: 5, to: 2, attack: 0.2, length: 1.8, gain: 0.12 });
  },
  eye(take) {
    whoosh(take, 300, 2600, 0.8, 0.4);
    for (const hertz of [1480, 1570, 2210])
      noise(take, { at: 0.15, hertz, to: hertz * 1.25, attack: 0.2, hold: 0.3, length: 1.7, q: 45, gain: 1 });
    for (const pitch of [49, 69.3, 104])
      drone(take, pitch, { at: 0.2, hertz: 11, to: 3, attack: 0.12, hold: 0.5, length: 2.5, gain: 0.09 });
    thud(take, 70, 0.9, 0.22, 0.3);
  },
  dread: (take) => swell(take, [49, 69.3, 103.8, 110], 0.095),
  dominion(take) {
    thud(take, 66, 2.6, 0.36);
    noise(take, { hertz: 1800, to: 250, q: 0.6, length: 0.8, gain: 0.4 });
    [0, 1.7, 3.4].forEach((at, toll) =>
      strike(take, 'bell', { at, gain: 0.26 * 0.75 ** toll, pitch: 0.3, ring: 1.8 }),
    );
    for (const pitch of [49, 73.4, 98, 116.5, 196])
      drone(take, pitch, { hertz: 12, to: 3, attack: 0.25, hold: 2.6, length: 7.2, gain: 0.095 });
    noise(take, { hertz: 300, to: 1100, attack: 1.4, hold: 0.8, length: 6, q: 2, gain: 0.4 });
  },
} satisfies Record<string, Recipe>;
