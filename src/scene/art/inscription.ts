import type { Context } from './ink.ts';

/** The first half of the Ring's verse. S stands for sh. */
const VERSE = 'aS nazg durbatuluk aS nazg gimbatul';

/** An elvish consonant is a stem, up (1) or down (−1) or short, with one or two bows to its right or left. */
const CONSONANTS: Readonly<Record<string, readonly [stem: number, bows: number]>> = {
  t: [-1, 1],
  d: [-1, 2],
  b: [-1, 2],
  k: [-1, -1],
  g: [-1, -2],
  S: [1, -1],
  z: [1, 2],
  n: [0, 2],
  m: [0, 2],
  r: [0, 1],
  l: [0, -1],
};

type Curve = readonly [number, number, number, number, number, number, number, number];

/** The verse as curves, in units of a bow's height, with y upwards from the line. */
function verseCurves(): { curves: Curve[]; length: number } {
  const curves: Curve[] = [];
  let x = 0.6;
  for (const letter of VERSE) {
    if (letter === ' ') x += 0.7;
    else if (letter === 'a')
      for (const dot of [0, 0.3, 0.6]) {
        const [at, y] = [x + dot, dot === 0.3 ? 1.85 : 1.5];
        curves.push([at, y, at + 0.03, y, at + 0.06, y - 0.04, at + 0.09, y - 0.08]);
      }
    else if (letter === 'i') curves.push([x + 0.3, 1.4, x + 0.6, 1.8, x + 1.1, 2.1, x + 1.9, 2.15]);
    else if (letter === 'u') curves.push([x + 0.6, 1.4, x - 0.5, 1.4, x + 0.2, 2.3, x + 1.7, 2.05]);
    else {
      const [stem, bows] = CONSONANTS[letter];
      const width = 0.85 * Math.abs(bows);
      const at = bows > 0 ? x : x + width;
      if (stem < 0) curves.push([at, 1, at + 0.05, -0.4, at + 0.05, -1.3, at - 1, -1.35]);
      else if (stem > 0) curves.push([at, 0, at - 0.05, 1.4, at, 2.3, at + 1.2, 2.3]);
      else curves.push([at - 0.1, 1, at + 0.1, 0.8, at, 0.3, at, 0]);
      for (let from = x; from < x + width - 0.1; from += 0.85)
        curves.push(
          bows > 0
            ? [from, 0.65, from + 0.7, 1.5, from + 1.2, 0.45, from + 0.5, 0]
            : [from + 0.85, 0.35, from + 0.15, -0.5, from - 0.35, 0.55, from + 0.35, 1],
        );
      if ('bml'.includes(letter))
        curves.push([x - 0.1, -0.05, x + 0.5, 0.1, x + width - 0.4, -0.2, x + width, 0]);
      x += width + 0.5;
    }
  }
  return { curves, length: x + 0.9 };
}

/** Writes the verse once round, with a broad nib: its letters in red, and a glow about them in green. */
export function paintInscription(context: Context, width: number, height: number): void {
  const { curves, length } = verseCurves();
  const [across, up] = [width / length, height / 5.4];
  context.fillRect(0, 0, width, height);
  context.globalCompositeOperation = 'lighter';
  context.lineCap = 'round';
  context.setTransform(across, 0, 0.3 * across, -up, 0, height * 0.59);
  const write = (colour: string, thickness: number, nib: readonly number[]): void => {
    context.beginPath();
    for (const shift of nib)
      for (const [x0, y0, x1, y1, x2, y2, x3, y3] of curves) {
        const dy = shift * 0.4;
        context.moveTo(x0 + shift, y0 - dy);
        context.bezierCurveTo(x1 + shift, y1 - dy, x2 + shift, y2 - dy, x3 + shift, y3 - dy);
      }
    context.strokeStyle = colour;
    context.lineWidth = thickness;
    context.stroke();
  };
  for (const thickness of [1.1, 0.8, 0.55, 0.35]) write('#003c00', thickness, [0]);
  write('#ff0000', 0.075, [-0.06, 0, 0.06]);
}
