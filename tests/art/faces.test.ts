import { createCanvas } from '@napi-rs/canvas';
import { describe, expect, test } from 'vitest';
import { prepareCanvas } from '../../scripts/art/canvas.ts';
import { charactersOf, ROSTER, SIDES } from '../../src/engine/index.ts';
import { paintBack, paintFace } from '../../src/scene/art/faces.ts';

prepareCanvas();

const TILES = SIDES.flatMap((side) => charactersOf(side).map((character) => ({ side, character })));

function pixels(width, height, paint) {
  const context = createCanvas(width, height).getContext('2d');
  paint(context);
  return [...context.getImageData(0, 0, width, height).data];
}

const apart = (a, b) => a.reduce((sum, value, at) => sum + Math.abs(value - b[at]), 0) / a.length / 255;
const face = (side, character, language, mode, width = 80) =>
  pixels(width, width * 1.25, (context) =>
    paintFace(context, side, character, language, mode, width, width * 1.25),
  );

describe('faces', () => {
  test('a badge shows exactly when the tile has a power in that mode', () => {
    for (const { side, character } of TILES) {
      const [classic, powers, ring] = ['classic', 'powers', 'ring'].map((mode) =>
        face(side, character, 'en', mode, 40),
      );
      expect(apart(classic, powers) > 0, character).toBe(ROSTER[character].powers.length > 0);
      expect(apart(powers, ring) > 0, character).toBe(character === 'frodo');
    }
  });

  test('the name follows the language', () => {
    expect(face('good', 'sam', 'lv', 'classic')).not.toEqual(face('good', 'sam', 'en', 'classic'));
    expect(face('good', 'frodo', 'lv', 'classic')).toEqual(face('good', 'frodo', 'en', 'classic'));
  });

  test('on a 30-pixel tile the rank is at least 11 pixels tall, in strong contrast', () => {
    for (const [side, character] of [
      ['good', 'gimli'],
      ['good', 'rider'],
      ['evil', 'orc'],
      ['evil', 'saruman'],
    ]) {
      const data = pixels(30, 38, (context) =>
        paintFace(context, side, character, 'en', 'classic', 30, 37.5),
      );
      const green = (x, y) => data[(y * 30 + x) * 4 + 1];
      const ground = green(25, 5);
      const inked = (y) => [2, 3, 4, 5, 6, 7, 8, 9, 10, 11].some((x) => Math.abs(green(x, y) - ground) > 100);
      expect([...Array(17).keys()].filter(inked).length, character).toBeGreaterThanOrEqual(11);
    }
  });

  test('painting stays inside its cell of an atlas, and a back is always the same', () => {
    const inAtlas = (paint) => pixels(60, 70, (context) => (context.translate(10, 10), paint(context)));
    const back = (context) => paintBack(context, 'evil', 40, 50);
    expect(inAtlas(back)).toEqual(inAtlas(back));
    for (const paint of [back, (context) => paintFace(context, 'good', 'stronghold', 'lv', 'ring', 40, 50)])
      expect(inAtlas(paint).filter((alpha, at) => at % 4 === 3 && alpha > 0)).toHaveLength(40 * 50);
  });
});
