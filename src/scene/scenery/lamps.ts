import type { Point } from './landmarks.ts';

/** A light that stands still. `strength` is how brightly it lights white paint one square away: 1 is white. */
export interface Lamp {
  readonly at: Point;
  readonly colour: number;
  readonly strength: number;
  /** It lights nothing farther off. */
  readonly reach: number;
}

/**
 * The chandelier, out of sight above the player's left shoulder, as placed for Good's seat. It is the one light that
 * casts shadows, and the one that changes sides with the seat, since both armies' faces must be lit.
 */
export const CHANDELIER = { at: [-9, 13, 8.5], colour: 0xffecd4, strength: 1.3 } as const;

/** Moonlight. It falls from this point's direction on the whole table. */
export const WINDOW = { at: [18, 12, -16], colour: 0x9cc8f0, strength: 0.22 } as const;

export const HEARTH: Lamp = { at: [-17, 3, -14], colour: 0xff8a3c, strength: 110, reach: 50 };

/** The lava's glow. It hangs before the mountain's face, so that it reaches the nearest rows. */
export const MOUNTAIN: Lamp = {
  at: [0, 2.4, -6.2],
  colour: 0xff6a20,
  strength: 7,
  reach: 10,
};

/** One for each group of candles. Every lamp costs every pixel, so two must do. */
export const CANDLE_LAMPS: readonly Lamp[] = [
  { at: [-7.7, 1.9, -5.4], colour: 0xffa850, strength: 4.5, reach: 9 },
  { at: [7.7, 1.7, -5.4], colour: 0xffa850, strength: 3.5, reach: 9 },
];
