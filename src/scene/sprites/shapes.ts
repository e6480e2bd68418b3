/** Each shape is painted in a box from −1 to 1. White ones are tinted when they are drawn. */
type Painter = (pen: CanvasRenderingContext2D) => void;

const TURN = Math.PI * 2;
const EDGE = 'rgba(12, 8, 4, 0.72)';
const GOLD = '#f2c75c';

/** A white line with a dark edge, which shows on snow and on ash alike. */
function line(pen: CanvasRenderingContext2D, outline: string | Path2D, width: number, filled = false): void {
  const path = new Path2D(outline);
  pen.strokeStyle = EDGE;
  pen.lineWidth = width + 0.09;
  pen.stroke(path);
  pen.strokeStyle = pen.fillStyle = '#fff';
  pen.lineWidth = width;
  pen.stroke(path);
  if (filled) pen.fill(path);
}

const circle = (radius: number, x = 0, y = 0): string =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0Z`;

function fourfold(outline: string): Path2D {
  const path = new Path2D();
  for (const angle of [0, 90, 180, 270]) path.addPath(new Path2D(outline), new DOMMatrix().rotate(angle));
  return path;
}

function fill(pen: CanvasRenderingContext2D, outline: string | Path2D, style: string | CanvasGradient): void {
  pen.fillStyle = style;
  pen.fill(new Path2D(outline));
}

const box = (half: number): string => `M${-half} ${-half}H${half}V${half}H${-half}Z`;

function radial(pen: CanvasRenderingContext2D, ...stops: [at: number, alpha: number][]): void {
  const gradient = pen.createRadialGradient(0, 0, 0, 0, 0, 0.96);
  for (const [at, alpha] of stops) gradient.addColorStop(at, `rgba(255, 255, 255, ${alpha})`);
  fill(pen, box(1), gradient);
}

function medallion(pen: CanvasRenderingContext2D, ground: string, rim = GOLD): void {
  fill(pen, circle(0.95), EDGE);
  fill(pen, circle(0.89), rim);
  fill(pen, circle(0.77), ground);
}

const EYE = 'M-.66 0Q0 -.72 .66 0Q0 .72 -.66 0Z';
const SWORD = 'M0 -.78L.11 -.6V.26H.3V.39H.07V.72H-.07V.39H-.3V.26H-.11V-.6Z';

/** A compass rose, each point lit on one side. */
function rose(pen: CanvasRenderingContext2D): void {
  const points = fourfold('M0 -.9L.2 -.2L0 0L-.2 -.2Z');
  const lesser = fourfold('M.46 -.46L.24 0H0V-.24Z');
  pen.strokeStyle = EDGE;
  pen.lineWidth = 0.12;
  for (const path of [lesser, points]) pen.stroke(path);
  fill(pen, lesser, GOLD);
  fill(pen, points, '#fff6d6');
  fill(pen, fourfold('M0 -.9L.2 -.2L0 0Z'), '#d9982a');
}

function horse(pen: CanvasRenderingContext2D, legs: string): void {
  const body =
    'M-.5 -.12Q-.36 -.26 -.1 -.19Q.1 -.16 .2 -.24Q.36 -.52 .58 -.58L.6 -.68L.67 -.57Q.8 -.46 .9 -.3Q.88 -.2 .8 -.23Q.68 -.27 .6 -.35Q.52 -.2 .46 -.02Q.42 .18 .22 .2Q0 .24 -.24 .16Q-.34 .3 -.48 .2Q-.6 .06 -.5 -.12Z';
  const hair =
    'M-.5 -.12Q-.66 -.36 -.92 -.26Q-.76 -.22 -.74 -.16Q-.84 -.14 -.9 -.04Q-.66 0 -.5 -.12ZM.58 -.58Q.4 -.66 .26 -.6L.34 -.54Q.2 -.54 .12 -.46L.24 -.43Q.1 -.38 .04 -.3L.2 -.24Z';
  const coat = pen.createLinearGradient(0, -0.3, 0, 0.6);
  coat.addColorStop(0, '#fff');
  coat.addColorStop(1, '#a9b0bc');
  for (const [style, edge] of [[EDGE, 0.035] as const, [coat, 0] as const]) {
    pen.strokeStyle = style;
    pen.lineWidth = 0.07 + edge;
    pen.stroke(new Path2D(legs));
    pen.lineWidth = 0.005 + edge;
    pen.stroke(new Path2D(body + hair));
  }
  fill(pen, hair, GOLD);
  fill(pen, body, coat);
  fill(pen, circle(0.02, 0.7, -0.45), EDGE);
}

export const SHAPES = {
  shadow(pen) {
    for (let half = 0.96; half > 0.45; half -= 0.02) {
      pen.beginPath();
      pen.roundRect(-half, -half, 2 * half, 2 * half, half - 0.35);
      pen.fillStyle = `rgba(255, 255, 255, ${(1 - half) * 0.3})`;
      pen.fill();
    }
  },
  glow: (pen) => radial(pen, [0, 1], [0.2, 0.62], [0.5, 0.2], [0.8, 0.04], [1, 0]),
  wave: (pen) => radial(pen, [0.45, 0], [0.78, 0.25], [0.9, 1], [1, 0]),
  spark(pen) {
    radial(pen, [0, 1], [0.2, 0.4], [0.6, 0]);
    fill(pen, fourfold('M0 -.95Q.04 -.1 .2 0H-.2Q-.04 -.1 0 -.95Z'), '#fff');
  },
  frame(pen) {
    fill(pen, box(0.86), 'rgba(255, 255, 255, 0.34)');
    line(pen, box(0.86), 0.1);
  },
  plate(pen) {
    fill(pen, box(0.92), 'rgba(255, 255, 255, 0.45)');
    pen.strokeStyle = '#fff';
    pen.lineWidth = 0.05;
    pen.stroke(new Path2D(box(0.9)));
  },
  pad(pen) {
    pen.roundRect(-0.88, -0.88, 1.76, 1.76, 0.3);
    pen.fillStyle = 'rgba(255, 255, 255, 0.55)';
    pen.fill();
  },
  /** A wash of lapis inside a gilt border with hollowed corners, like a map's cartouche. */
  cartouche(pen) {
    const hollow = 'A.24 .24 0 0 0';
    const border = `M-.6 -.84H.6${hollow} .84 -.6V.6${hollow} .6 .84H-.6${hollow} -.84 .6V-.6${hollow} -.6 -.84Z`;
    fill(pen, border, 'rgba(20, 48, 104, 0.56)');
    pen.strokeStyle = GOLD;
    pen.lineWidth = 0.05;
    pen.stroke(new Path2D(border));
  },
  dashes: (pen) => line(pen, fourfold('M-.6 -.86H-.2M.2 -.86H.6'), 0.12),
  corners: (pen) => line(pen, fourfold('M-.86 -.4V-.86H-.4'), 0.13),
  fangs(pen) {
    fill(pen, box(0.92), 'rgba(255, 255, 255, 0.4)');
    line(pen, fourfold('M-.88 -.3V-.88H-.3Z'), 0.04, true);
  },
  dot(pen) {
    radial(pen, [0.4, 0.5], [1, 0]);
    line(pen, circle(0.42), 0.06, true);
  },
  hoop: (pen) => line(pen, circle(0.72), 0.16),
  diamond: (pen) => line(pen, 'M0 -.8L.6 0L0 .8L-.6 0Z', 0.08, true),
  rose,
  target(pen) {
    medallion(pen, '#17377a');
    pen.scale(0.86, 0.86);
    rose(pen);
  },
  chevron: (pen) => line(pen, 'M-.6 .4L0 -.3L.6 .4', 0.24),
  arrowhead: (pen) => line(pen, 'M0 -.8L.75 .6L0 .25L-.75 .6Z', 0.06, true),
  prints(pen) {
    const foot = (x: number, y: number): string =>
      `M${x} ${y - 0.32}c.3 0 .26 .3 .14 .48c0 .3 -.28 .3 -.28 0c-.12 -.18 -.16 -.48 .14 -.48Z`;
    line(pen, foot(-0.32, 0.36) + foot(0.32, -0.42), 0.04, true);
  },
  hoof: (pen) => line(pen, 'M-.36 .6C-.9 -.2 -.4 -.66 0 -.66S.9 -.2 .36 .6', 0.24),
  swords(pen) {
    medallion(pen, '#a51d14', '#ffe9c4');
    for (const angle of [45, -45]) {
      const sword = new Path2D();
      sword.addPath(new Path2D(SWORD), new DOMMatrix().rotate(angle).scale(0.92));
      fill(pen, sword, '#fff');
    }
  },
  tick(pen) {
    medallion(pen, '#c2560c', '#ffe9c4');
    line(pen, 'M-.4 .02L-.1 .34L.42 -.32', 0.2);
  },
  known(pen) {
    medallion(pen, '#7c1a12');
    fill(pen, EYE, '#fff4d8');
    fill(pen, circle(0.24), '#24100a');
  },
  moved(pen) {
    medallion(pen, '#1d3b4a', '#d8e6e6');
    line(pen, 'M-.36 -.02L0 -.4L.36 -.02M-.36 .42L0 .04L.36 .42', 0.15);
  },
  eye(pen) {
    radial(pen, [0, 0.45], [1, 0]);
    pen.strokeStyle = '#fff';
    pen.lineWidth = 0.06;
    pen.stroke(new Path2D(`M-.9 0Q0 -.86 .9 0Q0 .86 -.9 0Z${circle(0.33)}`));
    fill(pen, 'M0 -.3Q.2 0 0 .3Q-.2 0 0 -.3Z', '#fff');
  },
  arrow(pen) {
    line(pen, 'M0 -.6V.8', 0.06);
    line(pen, 'M0 -.9L.17 -.5L0 -.58L-.17 -.5Z', 0.03, true);
    const fletching = 'M0 .36L.16 .54V.88L0 .72L-.16 .88V.54Z';
    line(pen, fletching, 0.03);
    fill(pen, fletching, GOLD);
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
  claws: (pen) =>
    fill(
      pen,
      [-0.36, 0, 0.36]
        .map((x) => `M${x + 0.5} -.85Q${x - 0.3} -.2 ${x - 0.5} .85Q${x - 0.02} 0 ${x + 0.5} -.85Z`)
        .join(''),
      '#fff',
    ),
  wings(pen) {
    const wing = (s: number): string =>
      `M0 .2Q${0.3 * s} -.5 ${0.95 * s} -.62Q${0.9 * s} -.36 ${0.7 * s} -.28L${0.86 * s} -.24Q${0.76 * s} -.04 ${0.56 * s} 0L${0.7 * s} .06Q${0.58 * s} .22 ${0.4 * s} .22L${0.5 * s} .3Q${0.25 * s} .46 0 .4Z`;
    const plumage = pen.createLinearGradient(0, -0.6, 0, 0.45);
    plumage.addColorStop(0.35, '#fff');
    plumage.addColorStop(1, '#8c8c8c');
    fill(pen, wing(1) + wing(-1), plumage);
    const quills = (s: number): string =>
      `M${0.7 * s} -.28Q${0.45 * s} -.18 ${0.3 * s} -.06M${0.56 * s} 0Q${0.4 * s} .04 ${0.24 * s} .06M${0.4 * s} .22L${0.18 * s} .2`;
    pen.strokeStyle = EDGE;
    pen.lineWidth = 0.016;
    pen.stroke(new Path2D(wing(1) + wing(-1) + quills(1) + quills(-1)));
  },
  /** The two strides of a gallop, towards the right. */
  horseStretched: (pen) =>
    horse(
      pen,
      'M.3 .08L.6 .16L.84 .3M.26 .12L.52 .28L.6 .52M-.38 .1L-.6 .3L-.86 .4M-.32 .14L-.46 .38L-.68 .56',
    ),
  horseGathered: (pen) =>
    horse(
      pen,
      'M.3 .1L.48 .3L.28 .44M.24 .12L.22 .38L.06 .58M-.38 .1L-.22 .34L-.04 .44M-.36 .14L-.38 .38L-.22 .6',
    ),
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

export type ShapeName = keyof typeof SHAPES;

/** A few letters on a parchment seal. */
export function paintLabel(pen: CanvasRenderingContext2D, text: string): void {
  medallion(pen, '#f6ecd0', '#8a6a2c');
  // Browsers round very small font sizes, so the letters are set large and scaled down.
  pen.scale(0.01, 0.01);
  pen.font = `700 ${text.length > 1 ? 100 : 124}px Cinzel, serif`;
  pen.textAlign = 'center';
  pen.fillStyle = '#2a1608';
  pen.fillText(text, 0, pen.measureText('8').actualBoundingBoxAscent / 2, 130);
}
