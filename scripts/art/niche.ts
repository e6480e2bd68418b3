import type { Side } from '../../src/engine/index.ts';
import { Clay } from './clay/clay.ts';
import { clouds } from './clay/patterns.ts';
import { ball, outlined, type Field } from './clay/shapes.ts';
import { bell, clamp01, mix, norm, smoothstep, type Vec } from './clay/space.ts';
import { linear } from './clay/stuffs.ts';

const gable = outlined('-43 -70!, -43 15!, -30 37!, 0 47.5!, 30 37!, 43 15!, 43 -70!');

/** How far a point lies outside the middle of the moulding. Good's arch is round, and Evil's is hewn. */
export const ARCHES: Record<Side, (x: number, y: number) => number> = {
  good: (x, y) => Math.max((y > 4 ? norm(x, y - 4) : Math.abs(x)) - 43, -47.5 - y),
  evil: (x, y) => Math.max(gable(x, y), -47.5 - y),
};

export function moulding(side: Side): Clay {
  const [clay, arch] = [new Clay(), ARCHES[side]];
  if (side === 'good') {
    const run = (x: number, y: number): number =>
      y < -45 ? x : y > 4 ? Math.atan2(y - 4, Math.abs(x)) * 43 : y - 4;
    const rope: Field = (x, y) => Math.abs(Math.sin((run(x, y) + arch(x, y)) * 1.25)) * 2 - 1;
    clay
      .piece('gold')
      .add([(x, y, z) => norm(arch(x, y) + 0.3, z) - 1.15])
      .emboss(rope, 0.16)
      .add([(x, y, z) => norm(arch(x, y) - 1.35, z) - 0.7]);
  } else {
    clay
      .piece('iron')
      .add([
        (x, y, z) =>
          Math.max(Math.abs(arch(x, y)) - 2, Math.abs(z) - 1.2, (Math.abs(arch(x, y)) + z - 2.4) * 0.7),
      ]);
    const rivets = clay.piece('steel');
    for (const [x, y] of [
      [0, 47.3],
      [15, 42.2],
      [30, 37],
      [43, 15],
      [43, -6],
      [43, -27],
      [43, -47.5],
      [15, -47.5],
    ])
      rivets.add([...ball([x, y, 1], 1.15), ...ball([-x, y, 1], 1.15)]);
  }
  return clay;
}

/** A field's colour at its darkest, in the middle, and at its brightest. Evil's are fires. */
const FIELDS = {
  sapphire: [0x030716, 0x122a5c, 0x446cac],
  midnight: [0x020308, 0x121a2e, 0x485674],
  forest: [0x010a05, 0x0e3820, 0x447c4c],
  teal: [0x010b0e, 0x0a3842, 0x348088],
  violet: [0x080414, 0x301e54, 0x745ca0],
  wine: [0x0e0205, 0x50101a, 0x9c3434],
  amber: [0x140802, 0x5c340c, 0xc08c34],
  cinders: [0x0c0101, 0x70120a, 0xf85c24],
  coals: [0x100301, 0x8c2a0a, 0xffa040],
  furnace: [0x180602, 0xa0440c, 0xffd060],
  morgul: [0x010e08, 0x0e5030, 0x78e890],
  moon: [0x030916, 0x1a4074, 0x90c4f8],
  sorcery: [0x08020f, 0x44206a, 0xbc88e4],
  sulphur: [0x201002, 0x845c14, 0xffe080],
} as const;

export type FieldName = keyof typeof FIELDS;

export function fieldColour(name: FieldName, heat: number): Vec {
  const [dark, middle, bright] = (shades[name] ??= FIELDS[name].map(linear));
  const [from, to, share] = heat < 0.5 ? [dark, middle, heat * 2] : [middle, bright, heat * 2 - 1];
  const eased = clamp01(share) ** 1.6;
  return [mix(from[0], to[0], eased), mix(from[1], to[1], eased), mix(from[2], to[2], eased)];
}
const shades: Partial<Record<FieldName, Vec[]>> = {};

/** How bright a field is at a point. Good's is enamel over an engine-turned sun, and Evil's is smoke and fire. */
export const HEATS: Record<Side, (x: number, y: number) => number> = {
  good: (x, y) => {
    const [reach, angle] = [norm(x - 4, y - 8), Math.atan2(y - 8, x - 4)];
    const turned =
      Math.sin(angle * 64) * (0.7 + 0.3 * Math.sin(reach * 1.3 + angle * 32)) * smoothstep(8, 26, reach);
    return 0.2 + 0.7 * bell(norm(x - 10, y - 8) / 46) + 0.045 * turned + 0.07 * Math.cos(2 * angle - 1.2);
  },
  evil: (x, y) => {
    const curl = clouds(x * 0.03, y * 0.03, 4) * 9;
    const tongues = 1 - 2.6 * Math.abs(clouds((x + curl) * 0.055, y * 0.02, 0));
    return 0.03 + bell(norm(x - 4, (y - 4) * 0.85) / 39) * (0.95 + 0.22 * tongues) + 0.06 * tongues;
  },
};
