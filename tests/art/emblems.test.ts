import { createCanvas, loadImage, Path2D } from '@napi-rs/canvas';
import { expect, test } from 'vitest';
import { carve } from '../../scripts/art/emblems.ts';
import { knotsOf } from '../../scripts/art/clay/curves.ts';
import { DESIGNS } from '../../scripts/art/designs/armies.ts';
import { outlineOf } from '../../scripts/art/outline.ts';
import { charactersOf, POWERS, rankOf, SIDES } from '../../src/engine/index.ts';
import {
  crestPath,
  EMBLEM_GRID,
  EMBLEM_SHEETS,
  emblemCell,
  emblemPath,
  huntPath,
  powerPath,
} from '../../src/scene/art/emblems.ts';

const TILES = SIDES.flatMap((side) => charactersOf(side).map((character) => ({ side, character })));

function pixels(size, paint) {
  const context = createCanvas(size, size).getContext('2d');
  context.imageSmoothingQuality = 'high';
  paint(context);
  return [...context.getImageData(0, 0, size, size).data];
}

const inkOf = (path) =>
  pixels(32, (context) => (context.scale(1 / 16, 1 / 16), context.fill(new Path2D(path)))).filter(
    (_, at) => at % 4 === 3,
  );

function cellOf(sheet, side, character, size) {
  const [{ column, row }, cell] = [emblemCell(side, character), sheet.width / EMBLEM_GRID.columns];
  return pixels(size, (context) =>
    context.drawImage(sheet, column * cell, row * cell, cell, cell, 0, 0, size, size),
  );
}

const apart = (a, b) => a.reduce((sum, value, at) => sum + Math.abs(value - b[at]), 0) / a.length / 255;
const pairs = (items) => items.flatMap((a, index) => items.slice(index + 1).map((b) => [a, b]));
const sheetOf = (map) => loadImage(`public/${EMBLEM_SHEETS[map]}`);

test('all 35 flat emblems differ from one another at 32 pixels', () => {
  const inks = TILES.map(({ side, character }) => ({
    name: `${side} ${character}`,
    ink: inkOf(emblemPath(side, character)),
  }));
  expect(inks).toHaveLength(35);
  for (const [a, b] of pairs(inks))
    expect.soft(apart(a.ink, b.ink), `${a.name}, ${b.name}`).toBeGreaterThan(0.1);
});

test('all 35 carved emblems differ from one another at 30 pixels', async () => {
  const sheet = await sheetOf('low');
  const cells = TILES.map(({ side, character }) => ({
    name: `${side} ${character}`,
    cell: cellOf(sheet, side, character, 30),
  }));
  for (const [a, b] of pairs(cells)) {
    const changed = a.cell.filter(
      (_, at) => at % 4 === 0 && apart(a.cell.slice(at, at + 3), b.cell.slice(at, at + 3)) > 0.1,
    );
    expect.soft(changed.length / 900, `${a.name}, ${b.name}`).toBeGreaterThan(0.15);
  }
});

test('characters of one rank and side never share a field', () => {
  const marks = TILES.map(
    ({ side, character }) => `${side} ${rankOf(character)} ${DESIGNS[side][character].field}`,
  );
  expect(marks.filter((mark, at) => marks.indexOf(mark) !== at)).toEqual([]);
});

test('every power, crest and the Hunt has a sign of its own', () => {
  const signs = [...POWERS.map(powerPath), ...SIDES.map(crestPath), huntPath()].map(inkOf);
  for (const [a, b] of pairs(signs)) expect(apart(a, b)).toBeGreaterThan(0.1);
});

test('a character of the other army is refused by name', () => {
  expect(() => emblemPath('evil', 'frodo')).toThrow('The evil army has no frodo.');
  expect(() => emblemCell('good', 'orc')).toThrow('The good army has no orc.');
});

test('a slip in a curve is refused by name', () => {
  expect(() => knotsOf('1 2 3 4, 5 6 7')).toThrow('" 5 6 7" is not 4 numbers');
});

test('the committed outline and sheets are what the design carves to', async () => {
  const medallion = carve('evil', 'orc');
  expect(apart(inkOf(outlineOf(medallion, false)), inkOf(emblemPath('evil', 'orc')))).toBeLessThan(0.005);
  for (const [map, picture] of Object.entries(medallion.maps)) {
    const fresh = pixels(64, (context) => context.drawImage(picture, 0, 0, 64, 64));
    const sheet = await sheetOf(map);
    const [own, other] = ['orc', 'lurtz'].map((character) =>
      apart(fresh, cellOf(sheet, 'evil', character, 64)),
    );
    expect(own, map).toBeLessThan(other / 2);
  }
}, 60_000);
