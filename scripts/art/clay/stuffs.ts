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
  { metal = 0, soak = 0, glow = 0, age = 0.3 } = {},
): Stuff => ({
  patina: linear(patina),
  colour: linear(colour),
  worn: linear(worn),
  rough,
  metal,
  soak,
  glow,
  age,
});
const enamel = (patina: number, colour: number, worn: number): Stuff =>
  stuff(patina, colour, worn, 0.48, { age: 0.65 });
const fire = (patina: number, colour: number, worn: number): Stuff =>
  stuff(patina, colour, worn, 0.7, { glow: 1 });

export const STUFFS = {
  ivory: stuff(0x74441c, 0xecdabc, 0xfff6e2, 0.33, { soak: 1, age: 0.3 }),
  white: stuff(0x6c5840, 0xece4d2, 0xffffff, 0.42, { soak: 0.6, age: 0.2 }),
  // Ivory stained with tea or walnut, and rubbed back on its ridges.
  honey: stuff(0x3c220e, 0xb08850, 0xf0d49c, 0.4, { soak: 0.5 }),
  russet: stuff(0x240e06, 0x8c5430, 0xe0b47c, 0.4, { soak: 0.3 }),
  walnut: stuff(0x140a06, 0x543a26, 0xb8946a, 0.38),
  ebony: stuff(0x0a0708, 0x342a2a, 0x94806c, 0.34),
  hollow: stuff(0x1c0e06, 0x38200e, 0x4c2c14, 1),
  gold: stuff(0x4c2606, 0xe8b450, 0xffeab0, 0.3, { metal: 1, age: 0.4 }),
  silver: stuff(0x20242c, 0xc4cad2, 0xffffff, 0.28, { metal: 1, age: 0.4 }),
  blue: enamel(0x060c1e, 0x2c4c88, 0xb4b8b0),
  green: enamel(0x06120a, 0x3a6438, 0xc4c08c),
  red: enamel(0x1a0406, 0x822024, 0xe0a070),
  moss: enamel(0x10160a, 0x7c8450, 0xdcdca8),
  slate: enamel(0x12161e, 0x747c88, 0xe0dcd0),
  starlight: fire(0x7c9cdc, 0xe4f0ff, 0xffffff),
  ring: stuff(0xa04808, 0xffc440, 0xfff4c0, 0.22, { metal: 1, glow: 0.2 }),

  iron: stuff(0x060506, 0x686a72, 0xe4e2e0, 0.36, { metal: 0.9, age: 1 }),
  pewter: stuff(0x0c0b0e, 0x8e9094, 0xf0eeea, 0.38, { metal: 0.75, age: 0.7 }),
  steel: stuff(0x121014, 0xb0b4bc, 0xffffff, 0.28, { metal: 1, age: 0.9 }),
  bronze: stuff(0x100c06, 0x9c7444, 0xf8d8a0, 0.38, { metal: 0.75, age: 0.7 }),
  verdigris: stuff(0x08100a, 0x78866a, 0xe4dcae, 0.4, { metal: 0.65, age: 0.8 }),
  brass: stuff(0x241204, 0xc8923c, 0xffe4a0, 0.32, { metal: 1, age: 0.8 }),
  black: stuff(0x030304, 0x404048, 0xa4a4ac, 0.45, { metal: 0.55, age: 0.6 }),
  bone: stuff(0x30200e, 0xdccca8, 0xfff8e4, 0.4, { soak: 0.4, age: 0.6 }),
  blood: stuff(0x140202, 0x7c1812, 0xd86040, 0.4, { age: 0.7 }),
  void: stuff(0x000000, 0x030203, 0x030203, 1),
  cinder: fire(0x0c0101, 0x500c06, 0xa02408),
  coals: fire(0x1c0201, 0x8c1806, 0xe0480c),
  ember: fire(0x8c1402, 0xff6410, 0xffb440),
  flame: fire(0xf05808, 0xffc040, 0xfff4c0),
} as const;

export type StuffName = keyof typeof STUFFS;
export const STUFF_NAMES = Object.keys(STUFFS) as StuffName[];
