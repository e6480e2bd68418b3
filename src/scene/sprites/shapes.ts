import { CIRCLES } from './circles.ts';
import { circle, EDGE, fill, GOLD, inlay, seep, sheen, stroke, type Painter } from './pen.ts';
import { SHADOWS } from './shadows.ts';

function fourfold(outline: string): Path2D {
  const path = new Path2D();
  for (const angle of [0, 90, 180, 270]) path.addPath(new Path2D(outline), new DOMMatrix().rotate(angle));
  return path;
}

const box = (half: number): string => `M${-half} ${-half}H${half}V${half}H${-half}Z`;

function radial(pen: CanvasRenderingContext2D, ...stops: [at: number, alpha: number][]): void {
  const gradient = pen.createRadialGradient(0, 0, 0, 0, 0, 0.96);
  for (const [at, alpha] of stops) gradient.addColorStop(at, `rgba(255, 255, 255, ${alpha})`);
  fill(pen, box(1), gradient);
}

const GILT = ['#fff0b8', '#dca63c', '#7a5214'];

/** Domed enamel in a metal rim. */
function medallion(pen: CanvasRenderingContext2D, ground: string, rim = GOLD): void {
  fill(pen, circle(0.95), EDGE);
  fill(pen, circle(0.89), rim);
  fill(pen, circle(0.89), sheen(pen, ['rgba(255, 255, 255, 0.35)', 'rgba(40, 20, 0, 0.4)']));
  fill(pen, circle(0.77), ground);
  const gloss = pen.createRadialGradient(-0.3, -0.4, 0, -0.1, -0.1, 0.95);
  ['255, 255, 255, 0.3', '255, 255, 255, 0', '0, 0, 0, 0.3'].forEach((tone, at) =>
    gloss.addColorStop(at / 2, `rgba(${tone})`),
  );
  fill(pen, circle(0.77), gloss);
}

/** A cut stone, whose `facets` are turned from the lamp. */
function gem(pen: CanvasRenderingContext2D, outline: string | Path2D, facets: string | Path2D): void {
  inlay(pen, outline, 0.04, { filled: true });
  fill(pen, facets, 'rgba(0, 0, 0, 0.17)');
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

export const SHAPES = {
  glow: (pen) => radial(pen, [0, 1], [0.2, 0.62], [0.5, 0.2], [0.8, 0.04], [1, 0]),
  spark(pen) {
    radial(pen, [0, 1], [0.2, 0.4], [0.6, 0]);
    fill(pen, fourfold('M0 -.95Q.04 -.1 .2 0H-.2Q-.04 -.1 0 -.95Z'), '#fff');
  },
  frame(pen) {
    seep(pen, box(0.86), 1);
    inlay(pen, box(0.86), 0.1);
  },
  plate(pen) {
    seep(pen, box(0.93), 1.15);
    stroke(pen, box(0.92), 0.035, '#fff');
  },
  /** Green enamel, through which the map still shows, within a fine wire. */
  pad(pen) {
    const border =
      'M-.5 -.82H.5Q.82 -.82 .82 -.5V.5Q.82 .82 .5 .82H-.5Q-.82 .82 -.82 .5V-.5Q-.82 -.82 -.5 -.82Z';
    fill(pen, border, 'rgba(4, 44, 32, 0.62)');
    seep(pen, border, 0.16, '60, 220, 150');
    inlay(pen, border, 0.035, { tones: ['#e4ffee', '#8cd0ac', '#2c5c44'] });
  },
  /** Amethyst inside a gilt border, like a map's cartouche. Blue would pass for water. */
  cartouche(pen) {
    const hollow = 'A.24 .24 0 0 0';
    const border = `M-.6 -.84H.6${hollow} .84 -.6V.6${hollow} .6 .84H-.6${hollow} -.84 .6V-.6${hollow} -.6 -.84Z`;
    fill(pen, border, 'rgba(52, 14, 92, 0.3)');
    seep(pen, border, 0.22, '160, 90, 255');
    inlay(pen, border, 0.05, { tones: GILT });
  },
  dashes: (pen) => inlay(pen, fourfold('M-.6 -.85H-.2M.2 -.85H.6'), 0.12),
  corners: (pen) => inlay(pen, fourfold('M-.85 -.4V-.85H-.4'), 0.13),
  fangs(pen) {
    seep(pen, box(0.9), 1.1);
    gem(pen, fourfold('M-.88 -.3V-.88H-.3Z'), fourfold('M-.88 -.3V-.88L-.59 -.59Z'));
  },
  /** A pearl that sheds light. */
  dot(pen) {
    radial(pen, [0.4, 0.6], [0.65, 0.2], [1, 0]);
    inlay(pen, circle(0.44), 0.07);
    const dome = pen.createRadialGradient(-0.12, -0.16, 0, 0, 0, 0.4);
    ['#fff', '#fff', '#b8b8b8'].forEach((tone, at) => dome.addColorStop(at / 2, tone));
    fill(pen, circle(0.39), dome);
  },
  hoop: (pen) => inlay(pen, circle(0.72), 0.16),
  diamond: (pen) => gem(pen, 'M0 -.8L.6 0L0 .8L-.6 0Z', 'M0 -.8L.6 0H-.6L0 .8Z'),
  rose,
  target(pen) {
    medallion(pen, '#48207e');
    pen.scale(0.86, 0.86);
    rose(pen);
  },
  chevron: (pen) => inlay(pen, 'M-.6 .4L0 -.3L.6 .4', 0.24),
  arrowhead: (pen) => gem(pen, 'M0 -.8L.75 .6L0 .25L-.75 .6Z', 'M0 -.8L.75 .6L0 .25Z'),
  prints(pen) {
    const foot = (x: number, y: number): string =>
      `M${x} ${y - 0.32}c.3 0 .26 .3 .14 .48c0 .3 -.28 .3 -.28 0c-.12 -.18 -.16 -.48 .14 -.48Z`;
    inlay(pen, foot(-0.32, 0.36) + foot(0.32, -0.42), 0.04, { filled: true });
  },
  hoof: (pen) => inlay(pen, 'M-.36 .6C-.9 -.2 -.4 -.66 0 -.66S.9 -.2 .36 .6', 0.24),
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
    inlay(pen, 'M-.4 .02L-.1 .34L.42 -.32', 0.2);
  },
  known(pen) {
    medallion(pen, '#7c1a12');
    fill(pen, EYE, '#fff4d8');
    fill(pen, circle(0.24), '#24100a');
  },
  moved(pen) {
    medallion(pen, '#1d3b4a', '#d8e6e6');
    inlay(pen, 'M-.36 -.02L0 -.4L.36 -.02M-.36 .42L0 .04L.36 .42', 0.15);
  },
  /** Embers round a hole, with tongues of flame. */
  corona(pen) {
    const embers = pen.createRadialGradient(0, 0, 0, 0, 0, 0.96);
    const stops = {
      0.12: '60, 6, 0, 0.25',
      0.4: '70, 8, 0, 0.85',
      0.58: '96, 10, 0, 0.95',
      0.7: '230, 60, 8, 0.9',
      1: '255, 140, 20, 0.15',
    };
    for (const [at, tone] of Object.entries(stops)) embers.addColorStop(Number(at), `rgba(${tone})`);
    const tongues = new Path2D(circle(0.7));
    for (let tongue = 0; tongue < 14; tongue++) {
      const turned = new DOMMatrix().rotate((360 * tongue) / 14);
      tongues.addPath(
        new Path2D(`M.16 -.67Q.02 -.74 .05 ${tongue % 2 ? -0.96 : -0.86}Q-.14 -.8 -.16 -.67Z`),
        turned,
      );
    }
    fill(pen, tongues, embers);
  },
  scorch(pen) {
    const soot = pen.createRadialGradient(0, 0, 0.5, 0, 0, 0.96);
    soot.addColorStop(0, 'rgba(34, 8, 2, 0.88)');
    soot.addColorStop(1, 'rgba(120, 24, 0, 0)');
    fill(pen, box(1), soot);
  },
  /** A circle of flowing letters. */
  circlet(pen) {
    radial(pen, [0.55, 0], [0.8, 0.22], [1, 0]);
    pen.strokeStyle = '#fff';
    pen.lineWidth = 0.015;
    for (const radius of [0.66, 0.88, 0.92]) {
      pen.beginPath();
      pen.arc(0, 0, radius, 0, 2 * Math.PI);
      pen.stroke();
    }
    const letters = [
      'M-.05 .04q0 -.1 .05 -.08t0 .08q.05 0 .06 -.06',
      'M-.04 -.11v.16q.03 -.14 .09 -.04',
      'M-.05 -.03q.06 -.05 .08 .02l-.02 .14M.0 -.1h.04',
    ];
    for (let letter = 0; letter < 45; letter++) {
      const path = new Path2D();
      path.addPath(
        new Path2D(letters[(letter * letter + (letter >> 2)) % 3]),
        new DOMMatrix()
          .rotate(8 * letter)
          .translate(0, -0.77)
          .scale(0.72),
      );
      pen.stroke(path);
    }
  },
  ...CIRCLES,
  ...SHADOWS,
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
