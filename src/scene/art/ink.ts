import { EMBLEM_BOX } from './emblems.ts';

export type Context = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

export const titleFont = (size: number): string => `700 ${size}px Cinzel, Georgia, serif`;
export const textFont = (size: number): string => `700 ${size}px Alegreya, Georgia, serif`;

/** Fills an emblem, `size` wide, around (x, y). */
export function stamp(context: Context, path: string, x: number, y: number, size: number): void {
  context.save();
  context.translate(x - size / 2, y - size / 2);
  context.scale(size / EMBLEM_BOX, size / EMBLEM_BOX);
  context.fill(new Path2D(path));
  context.restore();
}

/** Draws twice, first a little lower in `edge`, so the mark looks cut into the surface or raised from it. */
export function engrave(
  context: Context,
  colour: string | CanvasGradient,
  edge: string,
  depth: number,
  draw: () => void,
): void {
  context.save();
  context.translate(depth * 0.4, depth);
  context.fillStyle = context.strokeStyle = edge;
  draw();
  context.restore();
  context.fillStyle = context.strokeStyle = colour;
  draw();
}
