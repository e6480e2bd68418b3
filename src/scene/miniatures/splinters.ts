import type { Point } from '../scenery/landmarks.ts';
import type { Model } from './miniature.ts';
import { faceted, GILT, model, series, skin, type Finish } from './modelling.ts';

/** What a splinter is made of: its two faces, and the broken edge between them. */
interface Stuff {
  readonly face: Finish;
  readonly core: Finish;
  readonly thickness: number;
}

/** About a square across. Each `shape` has another outline. */
const splinter = ({ face, core, thickness }: Stuff, shape: number): Model =>
  model(() => {
    const flat: Finish = { ...face, grain: 'chipped' };
    const corners = 4 + (shape % 2);
    const rim = (height: number, reach: number): Point[] =>
      series(corners, (_, corner) => {
        const angle = (2 * Math.PI * (corner + 0.3 * Math.sin(5 * corner + 3 * shape))) / corners;
        const out = reach * (0.5 + 0.2 * Math.sin(2.7 * corner + 4 * shape + 9 * height));
        return [1.2 * out * Math.cos(angle), height * thickness, 0.8 * out * Math.sin(angle)];
      });
    return [
      skin(flat, [rim(0.5, 0), rim(0.5, 0.78)], true),
      skin(core, [rim(0.5, 0.78), rim(-0.1, 1), rim(-0.5, 0.8)], true),
      skin(flat, [rim(-0.5, 0.8), rim(-0.5, 0)], true),
    ].map(faceted);
  });

const broken = (colour: number): Finish => ({ colour, rough: 0.8, grain: 'broken' });

const IVORY: Stuff = {
  face: { colour: 0xeadcbc, rough: 0.4, glow: 0.22 },
  core: broken(0x9a8868),
  thickness: 0.24,
};
const IRON: Stuff = {
  face: { colour: 0x1a191b, rough: 0.8 },
  core: broken(0x26221f),
  thickness: 0.2,
};
const ROCK: Stuff = { face: { colour: 0x5a4c3c, rough: 0.9 }, core: broken(0x30261f), thickness: 0.6 };

/** What flies from the board, and from each side's tiles. Their broken edges glow with the miniature's aura. */
export const SPLINTERS = {
  ground: [ROCK, ROCK, ROCK].map(splinter),
  good: [
    IVORY,
    IVORY,
    { ...IVORY, face: GILT },
    IVORY,
    { ...IVORY, face: { colour: 0x24487c, rough: 0.25 } },
  ].map(splinter),
  evil: [IRON, IRON, { ...IRON, face: { ...IRON.face, colour: 0x343234 } }].map(splinter),
} as const;
