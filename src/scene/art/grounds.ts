import type { Side } from '../../engine/index.ts';
import type { Carving, Cut } from './carve.ts';
import type { Context } from './ink.ts';
import {
  BLUE_ENAMEL,
  COALS,
  EMBER,
  GOLD,
  IRON,
  ironGrain,
  IVORY,
  ivoryGrain,
  SOOT,
  STEEL,
} from './substances.ts';

/** Faces are laid out in this box, and carved at whatever size is asked for. */
export const FACE = { width: 450, height: 500 } as const;
export const NAME_BAND = { top: 422, height: 68 } as const;

type Draw = Cut['draw'];
const [MIDDLE, CREST_Y] = [FACE.width / 2, 240];

const filled =
  (trace: Draw): Draw =>
  (context) => {
    context.beginPath();
    trace(context);
    context.fill();
  };

/** Draws a motif in each corner, with x and y running inwards. */
const inCorners =
  (motif: Draw): Draw =>
  (context) => {
    for (const corner of [0, 1, 2, 3]) {
      const [right, low] = [corner & 1, corner >> 1];
      context.save();
      context.translate(right * FACE.width, low * FACE.height);
      context.scale(1 - 2 * right, 1 - 2 * low);
      motif(context);
      context.restore();
    }
  };

function polygon(context: Context, ...points: (readonly [number, number])[]): void {
  points.forEach(([x, y], index) => (index ? context.lineTo(x, y) : context.moveTo(x, y)));
  context.closePath();
}

const roundPanel = (inset: number): Draw =>
  filled((context) => context.roundRect(inset, inset, FACE.width - 2 * inset, FACE.height - 2 * inset, 24));

function chamfered(left: number, top: number, right: number, bottom: number, cut: number): Draw {
  return filled((context) =>
    polygon(
      context,
      [left + cut, top],
      [right - cut, top],
      [right, top + cut],
      [right, bottom - cut],
      [right - cut, bottom],
      [left + cut, bottom],
      [left, bottom - cut],
      [left, top + cut],
    ),
  );
}

/** Rays about the crest, kept within `panel`. Each is drawn along +x. */
const rays =
  (count: number, panel: Draw, ray: (context: Context, index: number) => void): Draw =>
  (context) => {
    context.beginPath();
    for (let index = 0; index < count; index++) {
      context.save();
      context.translate(MIDDLE, CREST_Y);
      context.rotate((index / count) * 2 * Math.PI - Math.PI / 2);
      ray(context, index);
      context.restore();
    }
    context.fill();
    context.globalCompositeOperation = 'destination-in';
    panel(context);
  };

function leaf(context: Context, x: number, y: number, angle: number, length: number): void {
  context.save();
  context.translate(x, y);
  context.rotate(angle);
  context.beginPath();
  context.moveTo(0, 0);
  context.bezierCurveTo(length * 0.25, -length * 0.3, length * 0.65, -length * 0.16, length, 0);
  context.bezierCurveTo(length * 0.65, length * 0.16, length * 0.25, length * 0.3, 0, 0);
  context.fill();
  context.restore();
}

const mallornLeaves = inCorners((context) => {
  leaf(context, 30, 30, Math.PI / 4, 88);
  leaf(context, 42, 30, 0.14, 76);
  leaf(context, 30, 42, Math.PI / 2 - 0.14, 76);
});

const wire =
  (inset: number, width: number): Draw =>
  (context) => {
    context.lineWidth = width;
    context.beginPath();
    context.roundRect(inset, inset, FACE.width - 2 * inset, FACE.height - 2 * inset, 22);
    context.stroke();
  };

const { top, height } = NAME_BAND;
const goodBand = filled((context) => context.roundRect(8, top, FACE.width - 16, height + 2, [6, 6, 22, 22]));
const GOLD_WIRE: Cut = { draw: wire(9, 8), of: GOLD, rise: 3, bevel: 4 };
const sunburst = rays(28, roundPanel(22), (context) =>
  polygon(context, [120, -11], [330, -32], [330, 32], [120, 11]),
);

const boss = filled((context) => context.arc(MIDDLE, CREST_Y, 176, 0, 2 * Math.PI));

const evilBand = chamfered(14, top, FACE.width - 14, top + height, 20);
const emberLine: Draw = (context) => {
  chamfered(10, 10, FACE.width - 10, FACE.height - 10, 44)(context);
  context.globalCompositeOperation = 'destination-out';
  chamfered(16, 16, FACE.width - 16, FACE.height - 16, 40.5)(context);
};
const blades = rays(16, chamfered(24, 24, FACE.width - 24, FACE.height - 24, 40), (context, index) => {
  const reach = [226, 226, 232, 212, 210, 212, 236, 236, 244][Math.min(index, 16 - index)];
  polygon(context, [110, -30], [reach, 0], [110, 30]);
});
const rivets = inCorners(filled((context) => context.arc(58, 58, 13, 0, 2 * Math.PI)));
const EMBER_LINE: readonly Cut[] = [
  { draw: emberLine, of: COALS, rise: -1.5, bevel: 2 },
  { draw: emberLine, of: { ...EMBER, glow: 0.8 }, grow: -1.6, rise: 0, bevel: 1 },
];
const RIVETS: Cut = { draw: rivets, of: STEEL, rise: 9, bevel: 13 };

const box = [0, 0, FACE.width, FACE.height] as const;
const ivory = (...cuts: Cut[]): Carving => ({ box, ground: { of: IVORY, grain: ivoryGrain }, cuts });
const iron = (...cuts: Cut[]): Carving => ({ box, ground: { of: IRON, grain: ironGrain }, cuts });

export const NAME_BANDS: Readonly<Record<Side, readonly Cut[]>> = {
  good: [
    { draw: goodBand, of: GOLD, rise: 3, bevel: 3 },
    { draw: goodBand, of: BLUE_ENAMEL, grow: -5, rise: -2, bevel: 3 },
  ],
  evil: [
    { draw: evilBand, of: STEEL, rise: 5, bevel: 4, chiselled: true },
    { draw: evilBand, of: SOOT, grow: -5, rise: -3, bevel: 3 },
  ],
};

/** What lies under the ranks, names and medallions. */
export const GROUNDS: Readonly<Record<Side, Record<'bare' | 'blank' | 'back' | 'face', Carving>>> = {
  good: {
    bare: ivory(),
    blank: ivory(GOLD_WIRE),
    back: ivory(
      { draw: sunburst, rise: -4, bevel: 16 },
      GOLD_WIRE,
      { draw: boss, of: GOLD, rise: 7, bevel: 5 },
      { draw: boss, of: BLUE_ENAMEL, grow: -9, rise: -3, bevel: 4 },
      { draw: mallornLeaves, of: GOLD, grow: 3, rise: 6, bevel: 4 },
      { draw: mallornLeaves, of: BLUE_ENAMEL, grow: -2, rise: 2, bevel: 8 },
    ),
    face: ivory(GOLD_WIRE),
  },
  evil: {
    bare: iron(),
    blank: iron(...EMBER_LINE, RIVETS),
    back: iron(
      ...EMBER_LINE,
      { draw: blades, of: SOOT, grow: 4, rise: -2, bevel: 3 },
      { draw: blades, of: IRON, rise: 15, bevel: 24, chiselled: true },
      RIVETS,
    ),
    face: iron(...EMBER_LINE),
  },
};
