import { appendFileSync, mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { positionOf, startOf } from '../../scripts/ai/games.ts';
import { hindsightOf } from '../../scripts/ai/practice/critic.ts';
import { readPractice, storePractice } from '../../scripts/ai/practice/file.ts';
import { weighSigns } from '../../scripts/ai/practice/fit-lore.ts';
import { practise } from '../../scripts/ai/practice/trials.ts';
import { spar } from '../../scripts/ai/sparring.ts';
import { ASPECTS } from '../../src/ai/instinct/settings.ts';
import { AT, SIGNS } from '../../src/ai/instinct/signs.ts';
import { STYLES } from '../../src/ai/styles.ts';
import { createGame, playAll, seededRandom } from '../../src/engine/index.ts';
import { quick } from './support.ts';

const isLegal = (game) => playAll(createGame(positionOf(game)), game.actions).ok;
const hunt = practise(startOf(5003), quick(5, 1));

it('has a weight for each sign in each aspect', () => {
  expect(STYLES[5].lore).toHaveLength(ASPECTS * SIGNS);
});

it('plays legal trials, by a fair lot and with finite signs', () => {
  const { trials } = hunt;
  expect(isLegal(hunt)).toBe(true);
  expect(trials.length).toBeGreaterThan(hunt.actions.length / 2);
  const expected = trials.reduce((sum, { chance }) => sum + chance, 0);
  const taken = trials.filter(({ isTaken }) => isTaken).length;
  expect(Math.abs(taken - expected)).toBeLessThan(3 * Math.sqrt(expected));
  expect(trials.every(({ values, edge }) => [...values, edge].every(Number.isFinite))).toBe(true);
});

it('spars legally, though its tiles play parts with other powers', () => {
  expect(isLegal(spar(startOf(5005), quick(5, 1)))).toBe(true);
});

it('credits the sign that the lot shows to pay, and not one that only comes with good positions', () => {
  const random = seededRandom(1);
  const [pays, idle] = [AT.odds, AT.odds + 1];
  const verdicts = Array.from({ length: 4000 }, () => {
    const values = Float32Array.of(random() - 0.3, random());
    const isTaken = random() < 0.4;
    const trial = { places: Uint16Array.of(pays, idle), values, setting: 0, chance: 0.4, isTaken, edge: 0 };
    return { trial, weight: 1, gain: (isTaken ? 4 * values[0] : 0) + 3 * values[1] };
  });
  const weights = weighSigns(verdicts, 1);
  expect(Math.abs(weights[pays] - 4)).toBeLessThan(0.6);
  expect(Math.abs(weights[idle])).toBeLessThan(0.6);
});

it('looks back from the score', () => {
  expect([...hindsightOf(Float32Array.of(0.5, 0.25, 0.5), 1, 0.5)]).toEqual([0.5, 0.75, 1]);
});

it('goes on after a game that was cut short, and leaves a strange file alone', () => {
  const path = join(mkdtempSync(join(tmpdir(), 'trials-')), 'games.trials');
  storePractice(path, hunt);
  appendFileSync(path, Buffer.from([200, 0, 0, 0, 1, 2]));
  expect(readPractice(path)).toHaveLength(1);
  storePractice(path, hunt);
  expect(readPractice(path)).toEqual([hunt, hunt]);
  writeFileSync(path, 'not trials');
  expect(() => readPractice(path)).toThrow(/holds no whole game/);
});
