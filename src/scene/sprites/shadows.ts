import { fill, type Painter } from './pen.ts';

/** A shape and its mirror image, laid on thinly many times over, so that its edge is soft. */
function shadow(half: string): Painter {
  return (pen) => {
    const whole = new Path2D(half);
    whole.addPath(new Path2D(half), new DOMMatrix().scale(-1, 1));
    for (let step = 0; step < 6; step++) {
      const moved = new Path2D();
      moved.addPath(whole, new DOMMatrix().translate(0.008 * Math.cos(step), 0.008 * Math.sin(step)));
      fill(pen, moved, 'rgba(255, 255, 255, 0.42)');
    }
  };
}

/** What great wings throw on the board, heading up. */
export const SHADOWS = {
  feathered: shadow(
    'M0 -.44Q.05 -.38 .06 -.2Q.2 -.3 .42 -.3Q.66 -.33 .93 -.3Q.84 -.25 .7 -.24L.94 -.19Q.83 -.15 .7 -.17L.9 -.08Q.78 -.06 .67 -.1L.82 .02Q.7 .02 .62 -.04L.71 .1Q.6 .08 .54 .02L.56 .14L.46 .08L.44 .16L.36 .1L.32 .17L.26 .11L.2 .16L.08 .1L.19 .42Q.1 .49 0 .49Z',
  ),
  leathern: shadow(
    'M0 -.62L.05 -.48L.03 -.36L.06 -.14Q.22 -.12 .38 -.3L.4 -.38L.44 -.3Q.72 -.34 .95 -.18Q.78 -.14 .82 .06Q.66 -.02 .6 .2Q.46 .06 .36 .22Q.22 .08 .06 .2Q.02 .5 0 .85Z',
  ),
} satisfies Record<string, Painter>;
