/** Each shape is painted in a box from −1 to 1. White ones are tinted when they are drawn. */
export type Painter = (pen: CanvasRenderingContext2D) => void;

export const EDGE = 'rgba(12, 8, 4, 0.72)';
export const GOLD = '#f2c75c';

/** Metal under a lamp at the top left. */
export function sheen(pen: CanvasRenderingContext2D, [bright, dull] = ['#fff', '#b4b4b4']): CanvasGradient {
  const gradient = pen.createLinearGradient(-0.8, -0.8, 0.8, 0.8);
  [bright, bright, dull, bright, dull].forEach((tone, index) => gradient.addColorStop(index / 4, tone));
  return gradient;
}

export function stroke(
  pen: CanvasRenderingContext2D,
  outline: string | Path2D,
  width: number,
  style: string | CanvasGradient,
): void {
  pen.strokeStyle = style;
  pen.lineWidth = width;
  pen.stroke(new Path2D(outline));
}

/** A round wire let into a dark groove, which shows on snow and on ash alike. */
export function inlay(
  pen: CanvasRenderingContext2D,
  outline: string | Path2D,
  width: number,
  { filled = false, tones = ['#fff', '#c4c4c4', '#7c7c7c'] } = {},
): void {
  const [bright, dull, shaded] = tones;
  for (const spread of [0.14, 0.09, 0.05])
    stroke(pen, outline, width + spread, `rgba(12, 8, 4, ${0.62 - 3.4 * spread})`);
  stroke(pen, outline, width, shaded);
  pen.save();
  pen.translate(-0.09 * width, -0.13 * width);
  stroke(pen, outline, 0.72 * width, sheen(pen, [bright, dull]));
  if (filled) fill(pen, outline, sheen(pen, [bright, dull]));
  pen.restore();
}

/** Light that wells up along an outline, and fades towards its middle. */
export function seep(
  pen: CanvasRenderingContext2D,
  outline: string,
  strength: number,
  tone = '255, 255, 255',
): void {
  pen.save();
  pen.clip(new Path2D(outline));
  fill(pen, outline, `rgba(${tone}, ${0.28 * strength})`);
  for (let step = 1; step <= 12; step++)
    stroke(pen, outline, 0.007 * step * step + 0.1, `rgba(${tone}, ${0.075 * strength})`);
  pen.restore();
}

export const circle = (radius: number, x = 0, y = 0): string =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0Z`;

export function fill(
  pen: CanvasRenderingContext2D,
  outline: string | Path2D,
  style: string | CanvasGradient,
): void {
  pen.fillStyle = style;
  pen.fill(new Path2D(outline));
}
