import type { Point } from './landmarks.ts';

/** A light that stands still. `strength` is how brightly it lights white paint one square away: 1 is white. */
export interface Lamp {
  readonly at: Point;
  readonly colour: number;
  readonly strength: number;
  /** It lights nothing farther off. */
  readonly reach: number;
}

// Places are as Good's seat has them. The room is the same from both ends, and only the lamps that the seat calls for
// are lit, since each one costs every pixel. The mountain's alone stays where it is.

/** Out of sight, high on the player's left. It is the one light that casts shadows. */
export const CHANDELIER = { at: [-11.5, 11, 6], colour: 0xffe9cc, strength: 1.95 } as const;

/** Moonlight. It falls from this point's direction on the whole table. */
export const WINDOW = { at: [18, 13, -12], colour: 0x8cb8ff, strength: 0.3 } as const;

export const HEARTH: Lamp = { at: [17, 2, -16], colour: 0xff8a3c, strength: 80, reach: 50 };

/** The lava's glow. It hangs before the mountain's face, so that it reaches the nearest rows. */
export const MOUNTAIN: Lamp = {
  at: [0, 2.5, -5.7],
  colour: 0xff6a20,
  strength: 7,
  reach: 10,
};

/** One for each group of candles at the far end. */
export const CANDLE_LAMPS: readonly Lamp[] = [
  { at: [-7.3, 2.2, -5], colour: 0xffa04a, strength: 11, reach: 10 },
  { at: [7.3, 2.2, -5], colour: 0xffa04a, strength: 9, reach: 10 },
];
