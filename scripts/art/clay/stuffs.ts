import type { Vec } from './space.ts';

export interface Stuff {
  /** Linear, like the next two. */
  readonly colour: Vec;
  /** What gathers in its hollows. */
  readonly patina: Vec;
  /** What shows where its edges are worn. */
  readonly worn: Vec;
  readonly rough: number;
  readonly metal: number;
  /** How far light soaks into it. */
  readonly soak: number;
  readonly glow: number;
  /** How pitted and stained it is. */
  readonly age: number;
  /** 1 for cloth. */
  readonly weave: number;
  /** How far it is shaded like matt paint: softly, and with clean hollows. */
  readonly paint: number;
  /** 1 for hair. */
  readonly silk: number;
}

export const linear = (hex: number): Vec => [
  ((hex >> 16) / 255) ** 2.2,
  (((hex >> 8) & 255) / 255) ** 2.2,
  ((hex & 255) / 255) ** 2.2,
];

const stuff = (
  patina: number,
  colour: number,
  worn: number,
  rough: number,
  { metal = 0, soak = 0, glow = 0, age = 0.3, weave = 0, paint = 0, silk = 0 } = {},
): Stuff => ({
  patina: linear(patina),
  colour: linear(colour),
  worn: linear(worn),
  rough,
  metal,
  soak,
  glow,
  age,
  weave,
  paint,
  silk,
});
const cloth = (patina: number, colour: number, worn: number): Stuff =>
  stuff(patina, colour, worn, 0.8, { age: 0.65, weave: 1 });
const fire = (patina: number, colour: number, worn: number): Stuff =>
  stuff(patina, colour, worn, 0.7, { glow: 1 });
const flesh = (patina: number, colour: number): Stuff =>
  stuff(patina, colour, colour, 0.85, { soak: 0.8, age: 0.3, paint: 1 });
const hair = (patina: number, colour: number, worn: number): Stuff =>
  stuff(patina, colour, worn, 0.7, { age: 0.2, paint: 0.15, silk: 1 });

export const STUFFS = {
  // Skin is pinker and cooler than life, since the game's lamps are orange.
  porcelain: flesh(0x70383c, 0xf0c4b0),
  fair: flesh(0x68342c, 0xecbea6),
  rosy: flesh(0x6c2c28, 0xecb49c),
  ruddy: flesh(0x602c24, 0xe4ac90),
  weathered: flesh(0x4c2820, 0xdcb094),
  eye: stuff(0x907870, 0xece4e0, 0xece4e0, 0.4, { age: 0, paint: 1.6 }),
  platinum: hair(0x504028, 0xd8c898, 0xfffcec),
  golden: hair(0x502404, 0xd09830, 0xfff0b0),
  sandy: hair(0x3c240c, 0x845c2c, 0xd0ac6c),
  copper: hair(0x340c04, 0x8c3410, 0xdc8040),
  chestnut: hair(0x1c0c06, 0x64381c, 0xb47c48),
  auburn: hair(0x180604, 0x481c12, 0x8c4828),
  umber: hair(0x080404, 0x22130e, 0x5c3c28),
  raven: hair(0x030308, 0x181a2a, 0x445074),
  frost: hair(0x404860, 0xb4c0d4, 0xffffff),
  forest: cloth(0x03120a, 0x1c6034, 0x88b870),
  ivory: stuff(0x643414, 0xe6c498, 0xfff2d8, 0.38, { soak: 1, age: 0.38 }),
  white: stuff(0x6c5840, 0xece4d2, 0xffffff, 0.42, { soak: 0.6, age: 0.2 }),
  // Ivory stained with tea or walnut, and rubbed back on its ridges.
  honey: stuff(0x3c220e, 0xb08850, 0xf0d49c, 0.4, { soak: 0.5 }),
  russet: stuff(0x240e06, 0x8c5430, 0xe0b47c, 0.4, { soak: 0.3 }),
  walnut: stuff(0x140a06, 0x543a26, 0xb8946a, 0.38),
  ebony: stuff(0x0a0708, 0x342a2a, 0x94806c, 0.34),
  hollow: stuff(0x1c0e06, 0x38200e, 0x4c2c14, 1),
  gold: stuff(0x3c1c04, 0xe4a840, 0xffeab0, 0.3, { metal: 1, age: 0.4 }),
  silver: stuff(0x141820, 0xa4aebc, 0xffffff, 0.28, { metal: 1, age: 0.4 }),
  blue: cloth(0x060c1e, 0x2c4c88, 0xb4b8b0),
  green: cloth(0x06120a, 0x3a6438, 0xc4c08c),
  red: cloth(0x1a0406, 0x822024, 0xe0a070),
  moss: cloth(0x10160a, 0x7c8450, 0xdcdca8),
  slate: cloth(0x12161e, 0x747c88, 0xe0dcd0),
  starlight: fire(0x7c9cdc, 0xe4f0ff, 0xffffff),
  ring: stuff(0xa04808, 0xffc850, 0xfff4c0, 0.2, { metal: 1, glow: 0.16 }),

  iron: stuff(0x060506, 0x686a72, 0xe4e2e0, 0.36, { metal: 0.9, age: 1 }),
  pewter: stuff(0x0c0b0e, 0x8e9094, 0xf0eeea, 0.38, { metal: 0.75, age: 0.7 }),
  steel: stuff(0x121014, 0xb0b4bc, 0xffffff, 0.28, { metal: 1, age: 0.9 }),
  bronze: stuff(0x100c06, 0x9c7444, 0xf8d8a0, 0.38, { metal: 0.75, age: 0.7 }),
  verdigris: stuff(0x08100a, 0x78866a, 0xe4dcae, 0.4, { metal: 0.65, age: 0.8 }),
  rust: stuff(0x140604, 0x9c4c34, 0xe8c0a0, 0.42, { metal: 0.6, age: 1 }),
  blued: stuff(0x06080e, 0x5c708c, 0xdce8f4, 0.36, { metal: 0.75, age: 0.8 }),
  pelt: stuff(0x0c0806, 0x80664c, 0xf0dcb4, 0.55, { metal: 0.25, age: 0.8 }),
  sable: cloth(0x020203, 0x34343c, 0x9c9ca8),
  linen: cloth(0x4c3820, 0xdccca8, 0xfff8e8),
  brass: stuff(0x241204, 0xc8923c, 0xffe4a0, 0.32, { metal: 1, age: 0.8 }),
  black: stuff(0x030304, 0x38383f, 0xa4a4ac, 0.45, { metal: 0.55, age: 0.6 }),
  bone: stuff(0x241608, 0xd0bc94, 0xfff8e4, 0.42, { soak: 0.4, age: 0.95 }),
  blood: stuff(0x140202, 0x7c1812, 0xd86040, 0.4, { age: 0.7 }),
  void: stuff(0x000000, 0x030203, 0x030203, 1),
  cinder: fire(0x0c0101, 0x500c06, 0xa02408),
  coals: fire(0x1c0201, 0x8c1806, 0xe0480c),
  ember: fire(0x8c1402, 0xff6410, 0xffb440),
  flame: fire(0xf05808, 0xffc040, 0xfff4c0),
} as const;

export type StuffName = keyof typeof STUFFS;
export const STUFF_NAMES = Object.keys(STUFFS) as StuffName[];
