export interface Material {
  /** sRGB, from 0 to 255. */
  readonly colour: readonly number[];
  /** What gathers in its hollows. */
  readonly patina: readonly number[];
  /** What shows where its ridges are worn, or where a fire is hottest. */
  readonly bright: readonly number[];
  readonly roughness: number;
  readonly metal: number;
  readonly glow: number;
  /** The depth of its hammer marks. */
  readonly dents: number;
}

const rgb = (hex: number): number[] => [hex >> 16, (hex >> 8) & 255, hex & 255];
const material = (
  [patina, colour, bright]: number[],
  roughness: number,
  { metal = 0, glow = 0, dents = 0 } = {},
): Material => ({
  patina: rgb(patina),
  colour: rgb(colour),
  bright: rgb(bright),
  roughness,
  metal,
  glow,
  dents,
});
const enamel = (...shades: number[]): Material => material(shades, 0.24);

/** No metal is wholly metal, so that none turns black where the room gives it nothing to reflect. */
export const MATERIALS = {
  ivory: material([0x74482a, 0xf3e0be, 0xfff6e0], 0.45),
  white: material([0x5a4c40, 0xefe8d8, 0xfffdf4], 0.45),
  walnut: material([0x1a0e08, 0x66442a, 0xbc9260], 0.42),
  sable: material([0x0a0608, 0x3a2c2c, 0x94786a], 0.36),
  tan: material([0x2c180a, 0xa07a4c, 0xe4c490], 0.5),
  grey: material([0x1c222c, 0x8c949e, 0xdce0e2], 0.55),
  moss: material([0x101c0c, 0x5c7844, 0xb4c484], 0.4),
  gold: material([0x4a2604, 0xdfab48, 0xffeaa4], 0.34, { metal: 0.7 }),
  copper: material([0x2c1008, 0xa85e32, 0xf0b070], 0.38, { metal: 0.5 }),
  silver: material([0x1c222c, 0xb8bec6, 0xffffff], 0.32, { metal: 0.65, dents: 0.35 }),
  sapphire: enamel(0x050e28, 0x1d488c, 0x4c80c4),
  midnight: enamel(0x030610, 0x18264a, 0x40588c),
  forest: enamel(0x03160a, 0x1a5834, 0x48905c),
  teal: enamel(0x02151a, 0x12606a, 0x409ca0),
  violet: enamel(0x100a24, 0x504088, 0x8874bc),
  wine: enamel(0x1a030a, 0x701e34, 0xb05060),
  amber: enamel(0x4c2404, 0xe0a030, 0xffe090),

  black: material([0x030304, 0x29292e, 0x8c8a8c], 0.5, { metal: 0.35, dents: 0.5 }),
  iron: material([0x060506, 0x4e4e54, 0xbcb8b4], 0.42, { metal: 0.55, dents: 0.6 }),
  steel: material([0x100c0c, 0x9c9ca0, 0xf4f0e8], 0.36, { metal: 0.6, dents: 0.6 }),
  bone: material([0x201812, 0xcfc6b2, 0xf8f2e2], 0.5),
  brass: material([0x1c0e04, 0x9c6c34, 0xf0c880], 0.38, { metal: 0.65 }),
  void: material([0x000000, 0x050405, 0x050405], 1),
  blood: material([0x140202, 0x761810, 0xc4482c], 0.45),
  ember: material([0x701002, 0xf86c18, 0xffc050], 0.5, { glow: 0.85 }),
  flame: material([0xe0500c, 0xffc450, 0xfff0b0], 0.5, { glow: 1 }),
  // Three heats for a field: the darker the figure, the hotter the fire behind it.
  cinders: material([0x140202, 0x7c120a, 0xd43410], 0.55, { glow: 0.4 }),
  coals: material([0x200402, 0xb42c08, 0xff8420], 0.55, { glow: 0.45 }),
  furnace: material([0x400a02, 0xe06410, 0xffcc58], 0.55, { glow: 0.45 }),
} as const;

export type MaterialName = keyof typeof MATERIALS;
export const MATERIAL_NAMES = Object.keys(MATERIALS) as MaterialName[];
