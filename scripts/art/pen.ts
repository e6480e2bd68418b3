import gameIcons from '@iconify-json/game-icons/icons.json' with { type: 'json' };
import { createCanvas, Path2D, type SKRSContext2D } from '@napi-rs/canvas';
import { traceInk } from './outline.ts';

const BOX = 512;
const OVERSAMPLING = 2;
const KEYLINE = 22;

export type Drawing = (pen: Pen) => void;

export const oval = (x: number, y: number, rx: number, ry = rx): string =>
  `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0z`;

export function star(x: number, y: number, radius: number, points = 4, waist = 0.34): string {
  const corners = Array.from({ length: points * 2 }, (_, index) => {
    const [angle, reach] = [(index * Math.PI) / points, radius * (index % 2 ? waist : 1)];
    return `${x + Math.sin(angle) * reach} ${y - Math.cos(angle) * reach}`;
  });
  return `M${corners.join('L')}z`;
}

/** The outline of one of game-icons.net's pictures. */
export function icon(name: keyof typeof gameIcons.icons): string {
  return [...gameIcons.icons[name].body.matchAll(/ d="([^"]+)"/g)].map(([, path]) => `M0 0${path}`).join('');
}

/** Draws in one ink, as on a woodcut: each stroke either adds ink or cuts it away. */
export class Pen {
  constructor(private readonly context: SKRSContext2D) {
    context.lineCap = context.lineJoin = 'round';
  }

  private mark(path: string, inked: boolean, width?: number): this {
    this.context.fillStyle = this.context.strokeStyle = inked ? '#fff' : '#000';
    if (width === undefined) this.context.fill(new Path2D(path));
    else {
      this.context.lineWidth = width;
      this.context.stroke(new Path2D(path));
    }
    return this;
  }

  fill(path: string): this {
    return this.mark(path, true);
  }

  cut(path: string): this {
    return this.mark(path, false);
  }

  line(path: string, width = 12): this {
    return this.mark(path, true, width);
  }

  groove(path: string, width = 10): this {
    return this.mark(path, false, width);
  }

  /** Fills a shape in front of what is there, with a gap around it. */
  over(path: string, gap = KEYLINE): this {
    return this.groove(path, gap).fill(path);
  }

  lineOver(path: string, width: number): this {
    return this.groove(path, width + KEYLINE).line(path, width);
  }

  /** Draws the left half and its mirror image. */
  both(draw: Drawing): this {
    draw(this);
    this.context.save();
    this.context.transform(-1, 0, 0, 1, BOX, 0);
    draw(this);
    this.context.restore();
    return this;
  }

  /** Draws a whole box with its middle at (x, y). A negative scale mirrors it. */
  at(x: number, y: number, scale: number, draw: Drawing, degrees = 0): this {
    this.context.save();
    this.context.translate(x, y);
    this.context.rotate((degrees * Math.PI) / 180);
    this.context.scale(scale, Math.abs(scale));
    this.context.translate(-BOX / 2, -BOX / 2);
    draw(this);
    this.context.restore();
    return this;
  }
}

/** The drawing's ink as one compact SVG path, which fills alike under either fill rule. */
export function trace(draw: Drawing): string {
  const size = BOX * OVERSAMPLING;
  const context = createCanvas(size, size).getContext('2d');
  context.fillRect(0, 0, size, size);
  context.scale(OVERSAMPLING, OVERSAMPLING);
  draw(new Pen(context));
  const { data } = context.getImageData(0, 0, size, size);
  const ink = Array.from({ length: size * size }, (_, index) => data[index * 4] / 255);
  return traceInk(ink, size, 0.5);
}
