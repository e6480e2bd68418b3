import { createCanvas, loadImage } from '@napi-rs/canvas';
import { describe, expect, test, vi } from 'vitest';
import { prepareCanvas } from '../../scripts/art/canvas.ts';
import { charactersOf, makeRank, ROSTER, SIDES } from '../../src/engine/index.ts';
import { carve } from '../../src/scene/art/carve.ts';
import { signedDistances } from '../../src/scene/art/distance.ts';
import { EMBLEM_SHEETS } from '../../src/scene/art/emblems.ts';
import { makeFace } from '../../src/scene/art/faces.ts';
import { GOLD } from '../../src/scene/art/substances.ts';
import { finishNow } from '../../src/scene/art/work.ts';

prepareCanvas();
vi.stubGlobal('document', { createElement: () => createCanvas(1, 1) });

const TILES = SIDES.flatMap((side) => charactersOf(side).map((character) => ({ side, character })));
const sheets = { colour: await loadImage(`public/${EMBLEM_SHEETS.low}`), relief: null };

const facesIn =
  (language, mode, width = 45) =>
  (side, panel) =>
    finishNow(makeFace({ language, mode, width, sheets }, side, panel));
const same = (a, b) => a.paint.every((value, at) => value === b.paint[at]);

const disc = (context) => {
  context.beginPath();
  context.arc(32, 32, 20, 0, 2 * Math.PI);
  context.fill();
};

describe('carving', () => {
  test('a disc’s distance field is within half a pixel of the true one, short of its very middle', () => {
    const context = createCanvas(64, 64).getContext('2d');
    disc(context);
    const errors = [...signedDistances(context.getImageData(0, 0, 64, 64).data, 64, 64)].map(
      (distance, at) => {
        const radius = Math.hypot((at % 64) - 31.5, (at >> 6) - 31.5);
        return radius < 4 || radius > 30 ? 0 : Math.abs(distance - (20 - radius));
      },
    );
    expect(Math.max(...errors)).toBeLessThan(0.5);
  });

  test('a raised boss faces outwards all round, is level on top, and shades the ground beside it', () => {
    const { relief, cover, shade } = finishNow(
      carve({ box: [0, 0, 64, 64], cuts: [{ draw: disc, of: GOLD, rise: 6, bevel: 8 }] }, 1),
    );
    const slope = (x, y) =>
      [0, 1].map((axis) => Math.round((relief[(y * 64 + x) * 4 + axis] - 128) / 100) + 0);
    expect([slope(50, 32), slope(13, 32), slope(32, 13), slope(32, 50), slope(32, 32)]).toEqual([
      [1, 0],
      [-1, 0],
      [0, 1],
      [0, -1],
      [0, 0],
    ]);
    expect([cover[32 * 64 + 32], cover[32 * 64 + 53], shade[0]]).toEqual([255, 0, 0]);
    expect(shade[32 * 64 + 53]).toBeGreaterThan(20);
  });
});

describe('faces', () => {
  test('a badge shows exactly when the tile has a power in that mode', () => {
    const modes = ['classic', 'powers', 'ring'].map((mode) => facesIn('en', mode));
    for (const { side, character } of TILES) {
      const [classic, powers, ring] = modes.map((faceOf) => faceOf(side, character));
      expect(!same(classic, powers), character).toBe(ROSTER[character].powers.length > 0);
      expect(!same(powers, ring), character).toBe(character === 'frodo');
    }
  });

  test('in the Hunt a Ringwraith has the badge of Flight', () => {
    const faceOf = facesIn('en', 'ring');
    expect(same(faceOf('evil', 'winged-wraith'), faceOf('evil', 'ringwraith'))).toBe(false);
  });

  test('the name follows the language', () => {
    const [latvian, english] = [facesIn('lv', 'classic', 90), facesIn('en', 'classic', 90)];
    expect(same(latvian('good', 'sam'), english('good', 'sam'))).toBe(false);
    expect(same(latvian('good', 'frodo'), english('good', 'frodo'))).toBe(true);
  });

  test('on a face 37 pixels tall every rank is at least 11 pixels tall, in strong contrast', () => {
    const faceOf = facesIn('en', 'classic', 33);
    for (const { side, character } of TILES) {
      if (character === 'flag' || character === 'stronghold') continue;
      const green = ({ paint }, x, y) => paint[(y * 33 + x) * 4 + 1];
      const [face, ground] = [faceOf(side, character), green(faceOf(side, 'bare'), 22, 4)];
      const inked = (y) =>
        [2, 3, 4, 5, 6, 7, 8, 9, 10, 11].some((x) => Math.abs(green(face, x, y) - ground) > 110);
      const rank = makeRank(ROSTER[character].rank);
      expect([...Array(17).keys()].filter(inked).length, `${side} ${rank}`).toBeGreaterThanOrEqual(11);
    }
  });

  test('a back is the same whatever was carved before it', () => {
    const first = SIDES.map((side) => facesIn('en', 'classic', 54)(side, 'back'));
    for (const { side, character } of TILES) facesIn('lv', 'ring', 54)(side, character);
    SIDES.forEach((side, at) => expect(same(facesIn('lv', 'ring', 54)(side, 'back'), first[at])).toBe(true));
  });
});
