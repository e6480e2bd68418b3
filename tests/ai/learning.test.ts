import { readdirSync, statSync } from 'node:fs';
import { expect, it } from 'vitest';
import { fit, meanLoss, pack, sparse } from '../../scripts/ai/descent.ts';
import { byNetwork, byRules, logLoss } from '../../scripts/ai/log-loss.ts';
import { prospectsOf, squaredError } from '../../scripts/ai/fit-seer.ts';
import { playFrom, startOf } from '../../scripts/ai/games.ts';
import { marginOf } from '../../scripts/ai/margin.ts';
import { Memory } from '../../src/ai/memory.ts';
import { Network, sizeOf, unpack } from '../../src/ai/network.ts';
import { read } from '../../src/ai/reading.ts';
import { CLAIMS } from '../../src/ai/reputation.ts';
import { STYLES } from '../../src/ai/styles.ts';
import { KINDS } from '../../src/ai/tables.ts';
import { kindFor } from '../../src/engine/core/index.ts';
import { parseSquare } from '../../src/engine/index.ts';
import { quick, situation } from './support.ts';

const { reader, seer, weights } = STYLES[5];

it('has weights that fit their networks, in under 300 KB', () => {
  for (const network of [reader, seer]) expect(network.weights).toHaveLength(sizeOf(network.shape));
  const sizes = readdirSync('src/ai/learned').map((name) => statSync(`src/ai/learned/${name}`).size);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(300_000);
});

it('learns what no straight line can, and keeps it when packed', () => {
  const shape = { inputs: 3, hidden: 16, outputs: 1 };
  const samples = [0, 1, 2, 3].map((bits) => ({
    ...sparse(Float32Array.of(1, bits & 1, bits >> 1)),
    gain: (bits & 1) ^ (bits >> 1),
  }));
  const network = fit(shape, samples, squaredError, { epochs: 2000, rate: 0.1, decay: 0 });
  expect(meanLoss(new Network(shape, unpack(pack(network))), samples, squaredError)).toBeLessThan(0.001);
});

it('keeps to the counts and the rules when it reads', () => {
  const { view, history } = situation('powers', 'a1 elf', 'e8 orc~, b8 warg~, a10 flag, j10 stronghold');
  const { odds } = read(view, 'evil', new Memory(view, history), reader);
  const chance = (start, character) => odds[parseSquare(start) * KINDS + kindFor(character)];
  expect(chance('e8', 'orc') + chance('b8', 'orc')).toBeCloseTo(1, 1);
  expect(chance('e8', 'orc') + chance('e8', 'warg')).toBeCloseTo(1);
  expect(chance('a10', 'orc')).toBeCloseTo(0);
});

it('suspects a guard beside a tile that could have fled and did not', () => {
  const evil = 'e6 warg*, e7 saruman~, b8 orc~, h8 lurtz~, a10 flag';
  const guardOdds = (bait: string): number => {
    const { view, history } = situation('classic', 'e5 gimli*, a1 flag', evil.replace('warg*', bait));
    const { odds } = read(view, 'evil', new Memory(view, history), reader);
    return odds[parseSquare('e7') * KINDS + kindFor('saruman')];
  };
  expect(guardOdds('warg*')).toBeGreaterThan(1.2 * guardOdds('warg*, f6 stronghold*'));
});

it('reads tiles and foresees battles in games that it was not taught', async () => {
  const style = quick(5, 1);
  const games = [];
  // One great battle can swamp a game, so a few are needed.
  for (let seed = 5001; seed <= 5008; seed++)
    games.push(await playFrom(startOf(seed), { good: style, evil: style }));
  expect(logLoss(games, byNetwork(reader)).all).toBeLessThan(logLoss(games, byRules).all);
  const samples = games.flatMap((game) => prospectsOf(game, reader, weights));
  const blind = samples.reduce((sum, { gain }) => sum + gain * gain, 0) / samples.length;
  expect(meanLoss(seer, samples, squaredError)).toBeLessThan(blind);
  const [game] = games;
  const margin = (winner) => marginOf({ ...game, winner }, reader);
  expect(margin('good') - margin('evil')).toBeCloseTo(1);
});

it('keeps a record of bluffs, and trusts the next threat less for it', () => {
  const evil = 'e8 warg, b8 saruman, i8 witch-king, j8 uruk-hai, h8 warg, g8 orc, f8 lurtz, a10 flag';
  const moves = ['j1-j2', 'e8-e7', 'j2-j3', 'e7-e6', 'e5-e6', 'b8-b7', 'j3-j4', 'b7-b6'];
  const { view, history } = situation('classic', 'e5 gandalf*, b5 gimli*, j1 soldier, a1 flag', evil, moves);
  const memory = new Memory(view, history);
  const threat = (): number => {
    const { odds } = read(view, 'evil', memory, reader);
    const at = parseSquare('b8') * KINDS;
    return odds[at + kindFor('saruman')] + odds[at + kindFor('witch-king')];
  };
  const caught = threat();
  const { kept, broken } = memory.reputation;
  expect(broken[CLAIMS]).toBe(1);
  kept.set(broken);
  broken.fill(0);
  expect(threat()).toBeGreaterThan(caught);
});
