export interface Material {
  /** sRGB, from 0 to 255. */
  readonly colour: readonly number[];
  /** What gathers in its hollows. */
  readonly patina: readonly number[];
  readonly roughness: number;
  readonly metal: number;
  readonly glow: number;
}

const rgb = (hex: number): number[] => [hex >> 16, (hex >> 8) & 255, hex & 255];
const material = (colour: number, patina: number, roughness: number, metal = 0, glow = 0): Material => ({
  colour: rgb(colour),
  patina: rgb(patina),
  roughness,
  metal,
  glow,
});
const enamel = (colour: number, patina: number): Material => material(colour, patina, 0.24);

/** No metal is wholly metal, so that none turns black where the room gives it nothing to reflect. */
export const MATERIALS = {
  ivory: material(0xf4e6c8, 0x7a5430, 0.45),
  white: material(0xf8f4ea, 0x645c54, 0.45),
  walnut: material(0x7d5230, 0x1e1008, 0.42),
  sable: material(0x4a3630, 0x0e0908, 0.36),
  tan: material(0xb98c54, 0x38200c, 0.5),
  grey: material(0xa4abb4, 0x2a303c, 0.55),
  moss: material(0x7d9c4c, 0x1a2c10, 0.4),
  gold: material(0xf0be52, 0x5c3408, 0.34, 0.7),
  copper: material(0xd47c3c, 0x40160a, 0.38, 0.5),
  silver: material(0xdde2e8, 0x2c3440, 0.32, 0.65),
  sapphire: enamel(0x1f4c94, 0x061230),
  midnight: enamel(0x1a2a52, 0x040814),
  forest: enamel(0x1d6438, 0x041a0c),
  teal: enamel(0x126a74, 0x03191f),
  violet: enamel(0x5c4a9c, 0x140c2c),
  wine: enamel(0x7c2440, 0x1e040c),

  black: material(0x34343a, 0x050506, 0.5, 0.35),
  iron: material(0x6c6e76, 0x0a0a0c, 0.42, 0.55),
  steel: material(0xb0b3ba, 0x141418, 0.36, 0.6),
  bone: material(0xdcd6c8, 0x28221e, 0.5),
  brass: material(0xb88440, 0x241204, 0.38, 0.65),
  void: material(0x050405, 0x000000, 1),
  blood: material(0x8a1c12, 0x1a0302, 0.45),
  coals: material(0xd8480e, 0x300602, 0.55, 0, 0.42),
  ember: material(0xff7a1c, 0x8a1804, 0.5, 0, 0.85),
  flame: material(0xffcf66, 0xe0500c, 0.5, 0, 1),
} as const;

export type MaterialName = keyof typeof MATERIALS;
export const MATERIAL_NAMES = Object.keys(MATERIALS) as MaterialName[];
