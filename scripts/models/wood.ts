import { clamp, fractal, mix, noise, rgb, type Colour } from './maths.ts';

export const GOLD = rgb(0xd2a548);

/** Sawn timber whose grain runs `along`. */
export function timber(along: number, across: number, dark: number, light: number): Colour {
  const figure = across * 1.3 + 0.5 * fractal(along * 0.13, across * 0.55, 3);
  const rings = (((figure * 6.5) % 1) + 1) % 1;
  const lateWood = rings ** 3 * (1 - rings ** 24);
  const fibres = 0.12 * noise(along * 0.7, figure * 26) + 0.09 * noise(along * 3, across * 70);
  return mix(
    rgb(dark),
    rgb(light),
    clamp(0.66 - 0.36 * lateWood + fibres + 0.2 * noise(along * 0.2, figure * 2)),
  );
}

/** The height of a round moulding at `distance` from its middle: 1 on top, 0 beside it. */
export const bead = (distance: number, radius: number): number =>
  Math.sqrt(Math.max(0, 1 - (distance / radius) ** 2));

/** Three strands plaited along a band of half-width 1. Gives their height, from 0 to 1. */
export function plait(along: number, across: number): number {
  let top = 0;
  for (let strand = 0; strand < 3; strand++) {
    const phase = along + (strand * 2 * Math.PI) / 3;
    const distance = Math.abs(across - 0.68 * Math.sin(phase)) / Math.sqrt(1 + (0.6 * Math.cos(phase)) ** 2);
    const round = bead(distance, 0.21);
    if (round > 0) top = Math.max(top, 0.35 + 0.22 * Math.sin(2 * phase) + 0.43 * round);
  }
  return top;
}
