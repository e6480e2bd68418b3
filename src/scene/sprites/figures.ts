import { circle, fill, GOLD, line, type Painter } from './pen.ts';

// What the powers conjure up: weapons, wings, a horse and the coat.

const TURN = Math.PI * 2;

/** A figure of light: brightest at the top, in a halo of its own. */
function shining(
  pen: CanvasRenderingContext2D,
  parts: readonly string[],
  [light, deep]: readonly string[],
): void {
  const sheen = pen.createLinearGradient(0, -0.6, 0, 0.6);
  sheen.addColorStop(0, light);
  sheen.addColorStop(1, deep);
  // A blur is counted in pixels, whatever the transform.
  pen.shadowBlur = 0.07 * pen.getTransform().a;
  pen.shadowColor = deep;
  for (const part of parts) fill(pen, part, sheen);
  pen.shadowBlur = 0;
  for (const part of parts) fill(pen, part, sheen);
}

/** Fine lines cut through a figure, as in a woodcut. */
function cut(pen: CanvasRenderingContext2D, lines: string): void {
  pen.strokeStyle = 'rgba(70, 36, 4, 0.6)';
  pen.lineWidth = 0.012;
  pen.stroke(new Path2D(lines));
}

const GILDED = ['#fff8dc', '#e09a24'];

/** The x and y of a hip, a knee, a fetlock and a hoof. */
type Leg = readonly number[];

function tapered(leg: Leg): string {
  const widths = [0.11, 0.036, 0.022, 0.03];
  const edge = (side: number): string[] =>
    widths.map((width, joint) => {
      const [from, to] = [Math.max(joint - 1, 0), Math.min(joint + 1, 3)];
      const angle = Math.atan2(leg[to * 2 + 1] - leg[from * 2 + 1], leg[to * 2] - leg[from * 2]);
      return `${leg[joint * 2] - side * width * Math.sin(angle)} ${leg[joint * 2 + 1] + side * width * Math.cos(angle)}`;
    });
  return `M${[...edge(1), ...edge(-1).reverse()].join('L')}Z`;
}

function horse(pen: CanvasRenderingContext2D, legs: readonly Leg[]): void {
  const body =
    'M-.5 -.12Q-.38 -.25 -.16 -.18Q.04 -.12 .16 -.22Q.34 -.54 .6 -.54L.6 -.64L.68 -.53Q.8 -.44 .9 -.27Q.9 -.19 .83 -.2Q.78 -.26 .7 -.28Q.63 -.29 .6 -.36Q.5 -.24 .46 -.04Q.42 .14 .24 .16Q0 .2 -.22 .08Q-.32 .16 -.46 .12Q-.58 .02 -.5 -.12Z';
  const tail =
    'M-.48 -.14Q-.62 -.34 -.92 -.3Q-.76 -.27 -.72 -.22Q-.84 -.22 -.93 -.13Q-.8 -.16 -.72 -.13Q-.8 -.08 -.85 .01Q-.64 -.04 -.48 -.14Z';
  const mane =
    'M.6 -.54Q.44 -.66 .24 -.62Q.34 -.59 .36 -.55Q.22 -.58 .08 -.5Q.2 -.5 .24 -.45Q.1 -.46 -.02 -.36Q.1 -.37 .14 -.33Q.06 -.3 .02 -.24L.2 -.22Z';
  shining(pen, [...legs.map(tapered), tail, mane, body], GILDED);
  cut(
    pen,
    `M.17 -.22Q.34 -.5 .58 -.52M.2 -.1Q.14 .02 .22 .12M-.26 -.1Q-.18 0 -.26 .1M.6 -.36Q.6 -.42 .63 -.45${circle(0.008, 0.72, -0.43)}`,
  );
}

function feathers(side: number): string[] {
  return Array.from({ length: 9 }, (_, index) => {
    const [angle, length] = [0.62 - 0.17 * index, 0.78 - 0.055 * index];
    const [x, y] = [0.26 - 0.025 * index, -0.16 + 0.04 * index];
    const at = (along: number, across: number): string =>
      `${side * (x + along * length * Math.cos(angle) - across * Math.sin(angle))} ${y - along * length * Math.sin(angle) - across * Math.cos(angle)}`;
    return `M0 .2L${at(0, 0.03)}Q${at(0.7, 0.09)} ${at(1, 0)}Q${at(0.7, -0.06)} ${at(0, -0.03)}Z`;
  });
}

export const FIGURES = {
  arrow(pen) {
    const head = 'M0 -.92Q.1 -.72 .07 -.62L0 -.58L-.07 -.62Q-.1 -.72 0 -.92Z';
    const fletching = 'M0 .42Q.11 .54 .11 .9L0 .8L-.11 .9Q-.11 .54 0 .42Z';
    shining(pen, ['M-.018 -.6H.018V.86H-.018Z', head, fletching], GILDED);
    cut(pen, 'M0 -.88V-.6M-.08 .66L0 .58L.08 .66M-.1 .77L0 .68L.1 .77');
  },
  axe(pen) {
    const haft = 'M-.035 .9V-.84H.035V.9Z';
    const bit = (s: number): string =>
      `M0 -.58Q${0.2 * s} -.58 ${0.34 * s} -.82Q${0.62 * s} -.48 ${0.34 * s} -.14Q${0.2 * s} -.38 0 -.38Z`;
    const steel = pen.createLinearGradient(-0.5, 0, 0.5, 0);
    ['#fff', '#8f9ba8', '#3d4650', '#8f9ba8', '#fff'].forEach((tone, i) => steel.addColorStop(i / 4, tone));
    line(pen, haft + bit(1) + bit(-1), 0.01);
    fill(pen, haft, '#7a4a22');
    fill(pen, bit(1) + bit(-1), steel);
    fill(pen, 'M-.07 -.62H.07V-.34H-.07Z', GOLD);
  },
  sweep(pen) {
    const gradient = pen.createConicGradient(-TURN / 4, 0, 0);
    gradient.addColorStop(0.6, 'rgba(255, 255, 255, 0)');
    gradient.addColorStop(1, '#fff');
    fill(pen, 'M0 -.95A.95 .95 0 0 0 -.56 .77Q-1 -.45 0 -.52Z', gradient);
  },
  gashes: (pen) =>
    fill(
      pen,
      [-0.2, 0.2]
        .map((x) => `M${x + 0.6} -.85Q${x - 0.25} -.2 ${x - 0.6} .85Q${x - 0.02} 0 ${x + 0.6} -.85Z`)
        .join(''),
      '#fff',
    ),
  /** Two swords, one after the other, pointing up. */
  blades(pen) {
    const sword = (x: number, y: number): string =>
      `M${x} ${y - 0.7}l.09 .16v.8h.17v.08h-.21v.3h-.1v-.3h-.21v-.08h.17v-.8Z`;
    shining(pen, [sword(-0.3, -0.18), sword(0.3, 0.2)], ['#fff0dc', '#ff4a1c']);
  },
  wings(pen) {
    const all = [...feathers(1), ...feathers(-1)];
    shining(pen, all, ['#fff', '#a8a090']);
    cut(pen, all.join(''));
  },
  /** The two strides of a gallop, towards the right. */
  horseStretched: (pen) =>
    horse(pen, [
      [0.3, 0, 0.6, 0.1, 0.8, 0.22, 0.88, 0.26],
      [0.26, 0.04, 0.52, 0.24, 0.6, 0.46, 0.65, 0.54],
      [-0.38, -0.02, -0.6, 0.22, -0.82, 0.34, -0.9, 0.35],
      [-0.34, 0, -0.48, 0.3, -0.66, 0.5, -0.73, 0.54],
    ]),
  horseGathered: (pen) =>
    horse(pen, [
      [0.3, 0, 0.52, 0.24, 0.38, 0.4, 0.3, 0.4],
      [0.26, 0.04, 0.28, 0.32, 0.14, 0.52, 0.08, 0.57],
      [-0.36, -0.02, -0.3, 0.28, -0.08, 0.4, -0.01, 0.44],
      [-0.38, 0, -0.46, 0.3, -0.34, 0.52, -0.28, 0.58],
    ]),
  mail(pen) {
    const shield = 'M0 -.88Q.4 -.66 .72 -.68Q.8 .45 0 .92Q-.8 .45 -.72 -.68Q-.4 -.66 0 -.88Z';
    fill(pen, shield, 'rgba(40, 70, 120, 0.5)');
    line(pen, shield, 0.06);
    pen.clip(new Path2D(shield));
    pen.strokeStyle = '#fff';
    pen.lineWidth = 0.014;
    for (let row = -6; row <= 6; row++)
      for (let column = -4; column <= 4; column++)
        pen.stroke(new Path2D(circle(0.11, column * 0.2 + (row % 2) * 0.1, row * 0.16)));
  },
} satisfies Record<string, Painter>;
