import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { generateDraft } from '../../src/ai/armies.ts';
import { believe } from '../../src/ai/beliefs.ts';
import { Memory } from '../../src/ai/memory.ts';
import { KINDS } from '../../src/ai/tables.ts';
import { WEIGHTS } from '../../src/ai/weights.ts';
import { answer } from '../../src/cli/referee-answer.ts';
import {
  armyOf,
  armyProblem,
  CHARACTERS,
  countOf,
  createGame,
  DEFAULT_RULES,
  fullArmy,
  isMobile,
  makeSquare,
  MODES,
  seededRandom,
  shuffled,
  SIDES,
  startingPosition,
  viewOf,
} from '../../src/engine/index.ts';
import { judge, newMatch, recordOf } from '../../src/host/match.ts';
import { askSchema } from '../../src/host/messages.ts';
import { makeRecordFile, readRecord } from '../../src/storage/record-file.ts';
import { makeShareLink, readShareLink } from '../../src/storage/share-link.ts';
import { hiddenOf } from '../../src/ui/learn/guesses.ts';
import { chooser, playOut, quick } from '../ai/support.ts';
import { startFlow } from '../support/flow.ts';
import { SMALL } from '../support/rosters.ts';

const draftsFor = (mode, rules, random) =>
  Object.fromEntries(SIDES.map((side) => [side, generateDraft(side, mode, random, rules)]));

function anyRoster(random) {
  const counts = (side) => {
    const tiles = shuffled(fullArmy(side), random);
    const chosen = new Set([tiles.findIndex(isMobile), ...tiles.slice(0, random() ** 2 * 41).keys()]);
    const army = [...chosen].map((index) => tiles[index]);
    return Object.fromEntries(army.map((name) => [name, army.filter((other) => other === name).length]));
  };
  return { good: counts('good'), evil: counts('evil') };
}

it('any roster gets legal armies, nobody fallen, true beliefs and legal play', () =>
  fc.assert(
    fc.property(
      fc.nat(),
      fc.constantFrom(...MODES),
      fc.constantFrom('quest', 'hunt'),
      (seed, mode, stakes) => {
        const random = seededRandom(seed);
        const rules = { ...DEFAULT_RULES, stakes, roster: anyRoster(random) };
        const drafts = draftsFor(mode, rules, random);
        const position = startingPosition(mode, drafts, rules);
        const view = viewOf(createGame(position), 'public');
        expect(view.removed).toEqual([]);
        for (const side of SIDES) {
          expect(armyProblem(drafts[side], side, mode, rules.roster)).toBeNull();
          expect(hiddenOf(view, side)).toEqual(armyOf(side, rules.roster));
          const { odds } = believe(view, side, new Memory(view, []), WEIGHTS);
          CHARACTERS.forEach((character, kind) => {
            const expected = view.tiles.reduce((sum, { id }) => sum + odds[id * KINDS + kind], 0);
            expect(Math.abs(expected - countOf(side, character, rules.roster))).toBeLessThan(0.3);
          });
        }
        const players = { good: chooser(quick(5, 100), seed), evil: chooser(quick(5, 100), seed) };
        expect(playOut(position, players, 6).history.length > 0).toBe(view.turn !== null);
      },
    ),
    { seed: 2026, numRuns: 30 },
  ));

describe('a bad roster names its cause', () => {
  const request = { mode: 'classic', good: { a1: 'elf' }, evil: { j10: 'orc' } };
  it.each([
    [[], '"rules.roster" must be given'],
    [{ good: { elf: 1 } }, '"rules.roster.evil" must be given'],
    [{ good: { elf: 1, orc: 1 }, evil: { orc: 1 } }, '"rules.roster.good" is "orc"'],
    [{ good: { elf: 5 }, evil: { orc: 1 } }, '"rules.roster.good.elf" is 5'],
    [{ good: { elf: 1 }, evil: { flag: 1, orc: 0 } }, 'gives Evil no tile that can move'],
    [{ good: { sam: 1 }, evil: { orc: 1 } }, 'the army has 0'],
  ])('%j', (roster, cause) =>
    expect(answer({ ...request, rules: { roster } }).error.message).toContain(cause),
  );
});

it('a host takes only the roster’s army, and its record is version 2 in files and links', async () => {
  const drafts = draftsFor('ring', SMALL, seededRandom(1));
  let match = newMatch('ring', SMALL);
  const enter = (side, army) => judge(match, { type: 'army', side, army, handicap: 0 });
  expect(enter('good', fullArmy('good')).problem.problem.code).toBe('too-many');
  const short = drafts.good.with(drafts.good.indexOf('elf'), null);
  expect(enter('good', short).problem.problem).toEqual({ code: 'unplaced', side: 'good', count: 1 });
  for (const side of SIDES) match = enter(side, drafts[side]).match;
  const record = recordOf(judge(match, { type: 'resign', side: 'evil' }).match, { good: '', evil: '' });
  expect(record).toMatchObject({ version: 2, rules: SMALL });
  expect(readRecord(Buffer.from(makeRecordFile(record))).value.record).toEqual(record);
  const link = new URL(await makeShareLink('https://example.org/', record));
  expect((await readShareLink(link.hash)).value.record).toEqual(record);
});

it('a server is told the roster, and turns down an impossible one', () => {
  const create = (rules) =>
    askSchema.safeParse({
      type: 'create',
      terms: { mode: 'ring', rules, side: null, clock: null, bigTable: false },
    });
  expect(create(SMALL).data.terms.rules).toEqual(SMALL);
  expect(create({ ...SMALL, roster: { ...SMALL.roster, evil: { orc: 9 } } }).success).toBe(false);
});

it('a player sets a small army up anywhere in four rows, across a reload', async () => {
  let flow = await startFlow().start({ mode: 'ring', side: 'evil', rules: SMALL });
  expect(flow.context.frame.board.tiles).toHaveLength(17);
  flow.send({ type: 'setup.clear' });
  flow.send({ type: 'setup.hold', character: 'warg' });
  flow.tap('a7', 'j10');
  flow.send({ type: 'confirm' });
  expect(flow.state).toBe('game.setup.arranging');
  flow = await flow.reload();
  flow.send({ type: 'setup.fill' });
  flow.send({ type: 'confirm' });
  const { view } = (await flow.reload()).context;
  const wargs = view.tiles.filter((tile) => tile.character === 'warg');
  expect(wargs.map((tile) => makeSquare(tile.square))).toEqual(['a7', 'j10']);
  expect([view.tiles.length, view.removed.length]).toEqual([17, 0]);
});
