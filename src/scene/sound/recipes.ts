import { bell, horn, noise, steel, tone, whoosh, wood, type Take } from './voices.ts';

/** A recipe is told nothing about the tile, so no sound can give one away. */
export const RECIPES = {
  lift(take) {
    noise(take, { hertz: 900, to: 1900, length: 0.09, attack: 0.02, gain: 0.16 });
    wood(take, 520, 0.05);
  },
  land(take) {
    wood(take, 205, 0.26);
    tone(take, { hertz: 110, to: 65, length: 0.14, gain: 0.22 });
    wood(take, 260, 0.05, 0.045);
  },
  flip(take) {
    whoosh(take, 500, 2200, 0.26, 0.3);
    wood(take, 430, 0.09);
  },
  clash(take) {
    steel(take, 1130, 0.11);
    steel(take, 1710, 0.06, 0.018);
    wood(take, 140, 0.2);
  },
  topple(take) {
    [0, 0.13, 0.22, 0.28, 0.32].forEach((at, bounce) =>
      wood(take, 170 + bounce * 34, 0.27 * 0.6 ** bounce, at),
    );
  },
  arrow(take) {
    tone(take, { wave: 'triangle', hertz: 240, to: 150, length: 0.25, gain: 0.3 });
    noise(take, { at: 0.02, hertz: 4200, to: 1400, length: 0.38, attack: 0.1, q: 6, gain: 0.45 });
    wood(take, 330, 0.16, 0.36);
  },
  axe(take) {
    whoosh(take, 220, 1100, 0.34, 0.7);
    steel(take, 620, 0.11, 0.22);
    wood(take, 105, 0.26, 0.22);
  },
  rampage(take) {
    tone(take, { wave: 'sawtooth', hertz: 82, to: 52, length: 0.8, attack: 0.08, gain: 0.13 });
    [0.05, 0.2, 0.35].forEach((at, blow) => {
      whoosh(take, 300, 1300, 0.18, 0.4, at);
      steel(take, 760 + blow * 170, 0.06, at + 0.11);
      wood(take, 85, 0.18, at + 0.11);
    });
  },
  fly(take) {
    [0, 0.24, 0.48].forEach((at) => whoosh(take, 620, 190, 0.3, 0.7, at));
    whoosh(take, 900, 2600, 0.9, 0.1);
  },
  detect(take) {
    [587, 591, 880, 1245].forEach((hertz, index) =>
      tone(take, { at: index * 0.05, hertz, to: hertz * 1.06, length: 1.1, attack: 0.25, gain: 0.07 }),
    );
  },
  gallop(take) {
    for (const stride of [0, 0.29])
      [0, 0.07, 0.14].forEach((at, hoof) =>
        wood(take, [310, 265, 205][hoof], 0.12 + hoof * 0.05, stride + at),
      );
  },
  ring(take) {
    bell(take, 1865, 0.05);
    [73, 77.5, 146].forEach((hertz) => tone(take, { hertz, length: 1.6, attack: 0.4, gain: 0.13 }));
    noise(take, { hertz: 5200, to: 900, length: 1.4, attack: 0.4, q: 4, gain: 0.2 });
  },
  mithril(take) {
    steel(take, 2350, 0.07);
    [2093, 2637, 3136, 4186].forEach((hertz, index) => bell(take, hertz, 0.035, 0.05 + index * 0.06));
  },
  flag(take) {
    horn(take, 196, 0.7, 0.11);
    horn(take, 262, 0.7, 0.11, 0.22);
    for (const hertz of [196, 294, 392]) horn(take, hertz, 2.4, 0.07, 0.46);
    wood(take, 70, 0.2, 0.46);
  },
  eruption(take) {
    noise(take, { filter: 'lowpass', hertz: 90, to: 220, length: 1.2, attack: 0.45, gain: 1.2 });
    noise(take, { at: 0.35, filter: 'lowpass', hertz: 900, to: 60, length: 4.5, attack: 0.05, gain: 0.8 });
    tone(take, { at: 0.35, hertz: 64, to: 28, length: 3, attack: 0.02, gain: 0.36 });
    for (let rock = 0; rock < 9; rock++) wood(take, 75 + ((rock * 53) % 90), 0.07, 0.8 + rock ** 1.2 * 0.15);
  },
  chime(take) {
    bell(take, 659, 0.1);
    bell(take, 988, 0.09, 0.12);
  },
} satisfies Record<string, (take: Take) => void>;
