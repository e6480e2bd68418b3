import type { Painter } from './pen.ts';

/** A figure that is repeated round the middle. It is drawn at the top, and so many times. */
type Motif = readonly [outline: string, count: number];

const hoop = (radius: number): Motif => [`M0 ${-radius}A${radius} ${radius} 0 0 1 0 ${radius}`, 2];

const traced =
  (lines: readonly Motif[], solids: readonly Motif[] = []): Painter =>
  (pen) => {
    const pathOf = (motifs: readonly Motif[]): Path2D => {
      const path = new Path2D();
      for (const [outline, count] of motifs)
        for (let turn = 0; turn < count; turn++)
          path.addPath(new Path2D(outline), new DOMMatrix().rotate((360 * turn) / count));
      return path;
    };
    pen.strokeStyle = pen.fillStyle = '#fff';
    const all = pathOf([...lines, ...solids]);
    // Ever wider and fainter, for a halo.
    for (const width of [0.011, 0.024, 0.04, 0.06, 0.085]) {
      pen.lineWidth = width;
      pen.globalAlpha = (0.011 / width) ** 1.6;
      pen.stroke(all);
    }
    pen.globalAlpha = 0.3;
    pen.fill(pathOf(solids));
  };

/** What burns on the board under whoever uses a power: each people has its own. */
export const CIRCLES = {
  runes: traced(
    [
      ['M-.36 -.87H.36M-.34 -.82H.34M-.25 -.6H.25', 8],
      ['M-.17 -.78v.14m0 -.09l.06 -.05m-.06 .09l.06 -.05M0 -.78l.04 .04l-.08 .09M0 -.78l-.04 .04l.08 .09', 8],
      ['M.15 -.78v.14m-.04 -.09l.04 -.05l.04 .05', 8],
    ],
    [['M0 -.96l.05 .06h-.1Z', 8]],
  ),
  wreath: traced(
    [hoop(0.74), hoop(0.56)],
    [
      ['M0 -.75Q.02 -.92 .24 -.91Q.18 -.76 0 -.75', 14],
      ['M.1 -.72Q.13 -.58 .28 -.54Q.26 -.69 .1 -.72', 14],
    ],
  ),
  sunwheel: traced([hoop(0.58), hoop(0.62)], [['M-.07 -.64Q-.02 -.9 .26 -.92Q.06 -.82 .09 -.64Z', 16]]),
  thorns: traced(
    [hoop(0.55), ['M-.24 -.58L0 -.72L.24 -.58', 8]],
    [
      ['M-.05 -.7L.02 -.96L.03 -.8L.09 -.84L.05 -.7Z', 8],
      ['M.2 -.62L.33 -.78L.28 -.58Z', 8],
    ],
  ),
} satisfies Record<string, Painter>;
