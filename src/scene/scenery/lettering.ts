import { BufferAttribute, BufferGeometry, CanvasTexture } from 'three';
import {
  ROSTER,
  SIDES,
  TILE_POWERS,
  charactersOf,
  type Mode,
  type Power,
  type Side,
} from '../../engine/index.ts';
import { places } from '../../text/board.ts';
import type { Language } from '../../text/catalog.ts';
import { names } from '../../text/names.ts';
import { powerPath } from '../art/emblems.ts';
import { engrave, stamp, textFont, titleFont, type Context } from '../art/ink.ts';
import { canvasOf } from '../render/canvas.ts';
import { BOARD_HALF, FRAME_HEIGHT, GATE_ARCHES, type Point } from './landmarks.ts';

/** Something written flat on the board. It is drawn around the origin, in hundredths of a square. */
interface Label {
  readonly at: Point;
  readonly width: number;
  readonly depth: number;
  /** Where it lies for Evil's seat, if that differs. */
  readonly forEvil?: Pick<Label, 'at' | 'depth'>;

  draw(context: Context): void;
}

const ON_FRAME = FRAME_HEIGHT + 0.004;
const ON_MAP = 0.003;
const GILT = '#f0d48e';
/** The size of the sheet that holds every label, in squares. */
const [SHEET_WIDTH, SHEET_DEPTH] = [10.2, 5.6];

const gild = (context: Context, draw: () => void): void =>
  engrave(context, GILT, 'rgba(0, 0, 0, 0.8)', 1.2, draw);

function coordinates(): Label[] {
  const label = (text: string, x: number, z: number): Label => ({
    at: [x, ON_FRAME, z],
    width: 0.36,
    depth: 0.36,
    draw(context) {
      context.font = /\d/.test(text) ? titleFont(24) : textFont(29);
      gild(context, () => context.fillText(text, 0, 7.5));
    },
  });
  return [...'abcdefghij'].flatMap((file, index) =>
    [-5.19, 5.19].flatMap((edge) => [
      label(file, index - 4.5, edge),
      label(String(index + 1), edge, 4.5 - index),
    ]),
  );
}

/** The powers that a side's tiles have, as engraved on its edge. */
export function engravedPowers(side: Side, mode: Mode): Power[] {
  const printed = TILE_POWERS.filter((power) =>
    charactersOf(side).some((character) => ROSTER[character].powers.includes(power)),
  );
  return side === 'good' && mode === 'ring' ? [...printed, 'ring'] : printed;
}

function powerStrip(
  powers: readonly Power[],
  language: Language,
  x: number,
  z: number,
  width: number,
): Label {
  const SIGN = 34;
  return {
    at: [x, ON_FRAME, z],
    width,
    depth: 0.36,
    draw(context) {
      const words = powers.map((power) => names[language].power[power]);
      context.font = titleFont(21);
      const natural = words.map((word) => context.measureText(word).width);
      const total = natural.reduce((sum, each) => sum + each);
      const squeeze = Math.min(1, (width * 100 - powers.length * (SIGN + 18)) / total);
      const gap = (width * 100 - total * squeeze) / powers.length - SIGN;
      context.textAlign = 'left';
      let left = gap / 2 - width * 50;
      powers.forEach((power, index) => {
        gild(context, () => {
          stamp(context, powerPath(power), left + 14, 0, 27);
          context.fillText(words[index], left + SIGN, 7.5, natural[index] * squeeze);
        });
        left += SIGN + natural[index] * squeeze + gap;
      });
    },
  };
}

function powerStrips(side: Side, mode: Mode, language: Language): Label[] {
  const powers = engravedPowers(side, mode);
  if (side === 'good') return [powerStrip(powers, language, 0, 5.5, 9.9)];
  // The causeway to the mountain crosses the middle of Evil's edge.
  return [
    powerStrip(powers.slice(0, 3), language, 2.58, -5.5, 4.7),
    powerStrip(powers.slice(3), language, -2.58, -5.5, 4.7),
  ];
}

function placeNames(language: Language): Label[] {
  const label = (text: string, x: number, z: number, width: number, size: number, pale = false): Label => ({
    at: [x, ON_MAP, z],
    width,
    depth: size / 70,
    draw(context) {
      context.font = titleFont(size);
      context.letterSpacing = `${size / 7}px`;
      context.lineJoin = 'round';
      context.lineWidth = size / 6;
      context.strokeStyle = pale ? 'rgba(20, 16, 10, 0.5)' : 'rgba(214, 204, 150, 0.3)';
      context.fillStyle = pale ? 'rgba(244, 226, 184, 0.72)' : 'rgba(40, 26, 10, 0.9)';
      context.strokeText(text, 0, size * 0.35, width * 94);
      context.fillText(text, 0, size * 0.35, width * 94);
    },
  });
  const words = places[language];
  return [
    label(words.shire, -3.5, 3.5, 1.9, 25),
    label(words.rohan, 0, 1.5, 1.9, 32),
    label(words.gondor, 2, 3.68, 1.9, 28),
    label(words.fangorn, -4, 1.5, 1.7, 21, true),
    label(words.lorien, 4, 1.5, 1.7, 21, true),
    label(words.anduin, 0, 0.26, 1.5, 21),
    label(words.marshes, -4, -0.72, 1.85, 17, true),
    label(words.mordor, 0, -2.5, 2.9, 44, true),
  ];
}

/** A pointed arch on each of the four gate squares, alight when the Ring is in play. */
const gateArches = (mode: Mode): Label[] =>
  GATE_ARCHES.map(([x]) => ({
    at: [x, ON_MAP, -4.5],
    width: 0.94,
    depth: 0.94,

    draw(context) {
      const arch = new Path2D(
        'M-36 40V0Q-34 -26 0 -42Q34 -26 36 0V40M-25 40V2Q-24 -17 0 -29Q24 -17 25 2V40M-42 40H42',
      );
      context.fillStyle = mode === 'ring' ? 'rgba(255, 96, 16, 0.3)' : 'rgba(0, 0, 0, 0.2)';
      context.fill(arch);
      context.lineWidth = 4;
      engrave(context, mode === 'ring' ? '#ffb445' : '#a08d70', 'rgba(0, 0, 0, 0.7)', 1.5, () =>
        context.stroke(arch),
      );
    },
  }));

/** Firelight across the frame, from each gate square to its arch. It shows even when a tile is on the gate. */
const gateLanes = (): Label[] =>
  GATE_ARCHES.map(([x, , z]) => ({
    at: [x, ON_FRAME, (z - BOARD_HALF) / 2],
    width: 0.8,
    depth: 0.7,
    // Evil sees no arch to throw the light, so it shrinks to a sill, clear of the words.
    forEvil: { at: [x, ON_FRAME, -BOARD_HALF - 0.06], depth: 0.1 },
    draw(context) {
      const glow = context.createLinearGradient(-40, 0, 40, 0);
      [0, 0.2, 0.42, 0.2, 0].forEach((alpha, stop) =>
        glow.addColorStop(stop / 4, `rgba(214, 62, 6, ${alpha})`),
      );
      context.fillStyle = glow;
      context.fillRect(-40, -33, 80, 66);
    },
  }));

export interface Lettering {
  readonly texture: CanvasTexture;
  /** The same labels, turned to read from each seat. */
  readonly geometries: Readonly<Record<Side, BufferGeometry>>;
}

/** Draws every word on the board onto one sheet, so all of them cost a single draw. */
export function makeLettering(mode: Mode, language: Language, pixelsPerSquare: number): Lettering {
  const labels = [
    ...(mode === 'ring' ? gateLanes() : []),
    ...SIDES.flatMap((side) => powerStrips(side, mode, language)),
    ...coordinates(),
    ...placeNames(language),
    ...gateArches(mode),
  ];
  const context = canvasOf(
    Math.round(SHEET_WIDTH * pixelsPerSquare),
    Math.round(SHEET_DEPTH * pixelsPerSquare),
  );
  context.textAlign = 'center';

  const CORNERS = [
    [-0.5, -0.5],
    [-0.5, 0.5],
    [0.5, 0.5],
    [0.5, -0.5],
  ];
  const GUTTER = 0.08;
  let [left, top, bottom] = [0, 0, 0];
  const uvs = labels.flatMap((label) => {
    if (left + label.width > SHEET_WIDTH) [left, top] = [0, bottom + GUTTER];
    const [x, y] = [left + label.width / 2, top + label.depth / 2];
    left += label.width + GUTTER;
    bottom = Math.max(bottom, top + label.depth);
    context.save();
    context.translate(x * pixelsPerSquare, y * pixelsPerSquare);
    context.scale(pixelsPerSquare / 100, pixelsPerSquare / 100);
    label.draw(context);
    context.restore();
    return CORNERS.flatMap(([u, v]) => [
      (x + u * label.width) / SHEET_WIDTH,
      1 - (y + v * label.depth) / SHEET_DEPTH,
    ]);
  });

  const facing = (sign: number): BufferGeometry => {
    const placed = labels.map((label) => (sign < 0 ? { ...label, ...label.forEvil } : label));
    const positions = placed.flatMap(({ at: [x, y, z], width, depth }) =>
      CORNERS.flatMap(([u, v]) => [x + sign * u * width, y, z + sign * v * depth]),
    );
    return new BufferGeometry()
      .setAttribute('position', new BufferAttribute(Float32Array.from(positions), 3))
      .setAttribute('uv', new BufferAttribute(Float32Array.from(uvs), 2))
      .setIndex(labels.flatMap((_, index) => [0, 1, 2, 0, 2, 3].map((corner) => index * 4 + corner)));
  };
  return { texture: new CanvasTexture(context.canvas), geometries: { good: facing(1), evil: facing(-1) } };
}
