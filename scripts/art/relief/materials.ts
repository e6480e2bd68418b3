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

export const rgb = (hex: number): number[] => [hex >> 16, (hex >> 8) & 255, hex & 255];
export const hexOf = (colour: readonly number[]): number =>
  colour.reduce((hex, part) => hex * 256 + Math.round(part), 0);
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
const skin = (...shades: number[]): Material => material(shades, 0.72);

/** No metal is wholly metal, so that none turns black where the room gives it nothing to reflect. */
export const MATERIALS = {
  fair: skin(0x8a4030, 0xf4c098, 0xffe6cc),
  ruddy: skin(0x7c3424, 0xeca880, 0xffd8b0),
  weathered: skin(0x602e1e, 0xd89c70, 0xf8cfa4),
  sallow: skin(0x54403c, 0xdcc4a4, 0xf6ead0),
  olive: skin(0x1e2a10, 0x8ea04c, 0xd0d888),
  livid: skin(0x241420, 0xa08890, 0xe0c8c8),
  ashen: skin(0x3c2c34, 0xb4ac98, 0xe8e0c4),
  slate: skin(0x181e28, 0x8c9c9c, 0xd0dcd0),
  eye: material([0xc8b4a4, 0xf4ece0, 0xf4ece0], 0.4),
  blond: material([0x5a3008, 0xe0b050, 0xfff0b0], 0.5),
  sandy: material([0x301604, 0xa87030, 0xecc078], 0.5),
  ginger: material([0x300c04, 0xb44c1c, 0xf4a050], 0.5),
  chestnut: material([0x160804, 0x5c3018, 0xb87c44], 0.5),
  pelt: material([0x0e0a08, 0x6c5c50, 0xdcc8a8], 0.65),
  hide: skin(0x181010, 0x8c7c74, 0xcab8a4),
  bark: skin(0x201006, 0x9c7448, 0xd4b480),
  felt: material([0x101828, 0x64789c, 0xb0c0d8], 0.75),
  ring: material([0x8c3c04, 0xffb828, 0xfff4b0], 0.25, { metal: 0.5, glow: 0.3 }),
  starlight: material([0x88a8e0, 0xf0f4ff, 0xffffff], 0.4, { glow: 0.6 }),
  ivory: material([0x74482a, 0xf3e0be, 0xfff6e0], 0.45),
  white: material([0x5a4c40, 0xefe8d8, 0xfffdf4], 0.45),
  walnut: material([0x1a0e08, 0x785030, 0xbc9260], 0.42),
  sable: material([0x0a0608, 0x302224, 0x8c7068], 0.44),
  tan: material([0x2c180a, 0xb48a54, 0xe4c490], 0.5),
  grey: material([0x1c222c, 0x9ca4ae, 0xdce0e2], 0.55),
  moss: material([0x101c0c, 0x6a8a4a, 0xb4c484], 0.4),
  gold: material([0x4a2604, 0xedb94e, 0xffeeb0], 0.34, { metal: 0.58 }),
  copper: material([0x2c1008, 0xbe6a36, 0xf0b070], 0.38, { metal: 0.5 }),
  silver: material([0x1c222c, 0xd0d5dc, 0xffffff], 0.32, { metal: 0.48, dents: 0.35 }),
  sapphire: enamel(0x050e28, 0x2254a4, 0x4c80c4),
  midnight: enamel(0x030610, 0x18264a, 0x40588c),
  forest: enamel(0x03160a, 0x1e6c3c, 0x48905c),
  teal: enamel(0x02151a, 0x147480, 0x409ca0),
  violet: enamel(0x100a24, 0x604aa4, 0x8874bc),
  wine: enamel(0x1a030a, 0x86223c, 0xb05060),
  amber: enamel(0x4c2404, 0xe0a030, 0xffe090),

  black: material([0x030304, 0x29292e, 0x8c8a8c], 0.5, { metal: 0.35, dents: 0.5 }),
  iron: material([0x060506, 0x5e5e64, 0xd0ccc6], 0.42, { metal: 0.4, dents: 0.6 }),
  steel: material([0x100c0c, 0xb4b4b6, 0xfaf6ee], 0.36, { metal: 0.42, dents: 0.6 }),
  bone: material([0x201812, 0xcfc6b2, 0xf8f2e2], 0.5),
  brass: material([0x1c0e04, 0x9c6c34, 0xf0c880], 0.38, { metal: 0.65 }),
  void: material([0x000000, 0x050405, 0x050405], 1),
  blood: material([0x140202, 0x761810, 0xc4482c], 0.45),
  ember: material([0x701002, 0xf86c18, 0xffc050], 0.5, { glow: 0.85 }),
  flame: material([0xe0500c, 0xffc450, 0xfff0b0], 0.5, { glow: 1 }),
  // Three heats for a field: the darker the figure, the hotter the fire behind it.
  cinders: material([0x140202, 0x84140a, 0xd83410], 0.55, { glow: 0.7 }),
  coals: material([0x200402, 0xb42c08, 0xff8c24], 0.55, { glow: 0.8 }),
  furnace: material([0x400a02, 0xe06410, 0xffcc58], 0.55, { glow: 0.8 }),
  // Other fires, so that the kinds of Evil can be told apart from afar.
  morgul: material([0x03180e, 0x2c9058, 0xb4f4a8], 0.55, { glow: 0.75 }),
  moon: material([0x081424, 0x5c94cc, 0xe4f4ff], 0.55, { glow: 0.7 }),
  sorcery: material([0x0c0418, 0x48187c, 0x9040c0], 0.55, { glow: 0.7 }),
  sulphur: material([0x3c2402, 0xd0a020, 0xfff090], 0.55, { glow: 0.75 }),
} as const;

export type MaterialName = keyof typeof MATERIALS;
export const MATERIAL_NAMES = Object.keys(MATERIALS) as MaterialName[];
