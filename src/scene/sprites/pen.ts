/** Each shape is painted in a box from −1 to 1. White ones are tinted when they are drawn. */
export type Painter = (pen: CanvasRenderingContext2D) => void;

export const EDGE = 'rgba(12, 8, 4, 0.72)';
export const GOLD = '#f2c75c';

/** A white line with a dark edge, which shows on snow and on ash alike. */
export function line(
  pen: CanvasRenderingContext2D,
  outline: string | Path2D,
  width: number,
  filled = false,
): void {
  const path = new Path2D(outline);
  pen.strokeStyle = EDGE;
  pen.lineWidth = width + 0.09;
  pen.stroke(path);
  pen.strokeStyle = pen.fillStyle = '#fff';
  pen.lineWidth = width;
  pen.stroke(path);
  if (filled) pen.fill(path);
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
