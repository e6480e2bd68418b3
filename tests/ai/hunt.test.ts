import { describe, expect, it } from 'vitest';
import { believe } from '../../src/ai/beliefs.ts';
import { Memory } from '../../src/ai/memory.ts';
import { Player } from '../../src/ai/player.ts';
import { STYLES } from '../../src/ai/styles.ts';
import { KINDS } from '../../src/ai/tables.ts';
import { suggest, think } from '../../src/ai/think.ts';
import { WEIGHTS } from '../../src/ai/weights.ts';
import { kindFor } from '../../src/engine/core/index.ts';
import { DEFAULT_RULES, makeAction, parsePosition, parseSquare } from '../../src/engine/index.ts';
import { computerWords } from '../../src/text/computer.ts';
import { army } from '../support/positions.ts';
import { choice, chooser, fullStart, playOut, quick, situation } from './support.ts';

const rules = { ...DEFAULT_RULES, stakes: 'hunt' };
const GOOD = 'a1 flag, b1 stronghold, a2 stronghold, j1 boromir, i1 arwen';
const EVIL = 'a10 flag, b10 stronghold, a9 stronghold, j10 lurtz, j9 orc';
const hunt = (turn, good, evil, ring = {}, actions = []) =>
  situation('ring', `${good}, ${GOOD}`, `${evil}, ${EVIL}`, actions, { rules, turn, ring });

const lies = (at) => ({ bearer: null, at, mithril: false });
const carried = (at) => ({ bearer: 'ringwraith', at, mithril: false });

/** Name, who acts, the tiles that matter, the Ring, the right action, and the hint's reason. */
const CASES = [
  ['a hobbit takes up the Ring', 'good', 'e4 merry', 'e9 ringwraith*', lies('f4'), /^e4-f4$/, 'fetch'],
  [
    'a hobbit goes back for a distant Ring',
    'good',
    'c3 merry~',
    'j8 gothmog*',
    lies('i3'),
    /^c3-d3$/,
    'fetch',
  ],
  ['the Witch-king flies onto it', 'evil', 'b3 merry*', 'i8 witch-king', lies('i4'), /^fly i8 i4$/, 'fetch'],
  ['Aragorn stands over it', 'good', 'f4 aragorn*', 'e9 ringwraith*', lies('e4'), /^f4-e4$/, 'stand-guard'],
  ['its guard makes way for a hobbit', 'good', 'e3 aragorn*, d3 merry*', 'j8 gothmog*', lies('e3'), /^e3-/],
  ['a Nazgûl delivers it', 'evil', 'c3 merry', 'e10 ringwraith*', carried('e10'), /^climb e10$/, 'deliver'],
  ['the carrier passes prey by', 'evil', 'e3 elf*, c3 merry', 'e4 ringwraith*', carried('e4'), /^e4-e5$/],
  [
    'a guard leaves its gate to the carrier',
    'evil',
    'c3 merry',
    'e9 ringwraith*, d9 stronghold, f9 stronghold, e10 gothmog, d10 sharku',
    carried('e9'),
    /^e10-f10$/,
    'carry',
  ],
  [
    'Gimli gives himself for the carrier, not for the other Ringwraith',
    'good',
    'e7 gimli*, c3 merry',
    'f7 ringwraith*, d7 ringwraith*',
    carried('f7'),
    /^(e7-f7|axe e7 (d7 )?f7)$/,
  ],
  [
    'Gandalf flies into the carrier’s way',
    'good',
    'f2 gandalf*',
    'e7 ringwraith*',
    carried('e7'),
    /^fly f2 f(8|9|10)$/,
  ],
  [
    'Sam keeps up with Frodo',
    'good',
    'e3 frodo*, i3 sam~',
    'e8 gothmog*, d10 uruk-hai*, e10 uruk-hai*, f10 uruk-hai*, g10 uruk-hai*',
    { wears: 0 },
    /^i3-h3$/,
    'escort',
  ],
  [
    'a Ringwraith strikes the blow himself, to take it at once',
    'evil',
    'e5 frodo*, c3 merry*',
    'e6 ringwraith, f5 gothmog*',
    { mithril: false },
    /^e6-e5$/,
  ],
] as const;

it.each(CASES)('%s', (_name, turn, good, evil, ring, expected, code?) => {
  const request = hunt(turn, good, evil, ring);
  expect(choice(request)).toMatch(expected);
  if (!code) return;
  const hint = suggest(request);
  expect(makeAction(hint.action)).toMatch(expected);
  expect(hint.reason.code).toBe(code);
  expect(computerWords.lv.hint(hint)).not.toBe(computerWords.en.hint(hint));
});

it.each([
  ['b3 sam~, a3 merry~, i3 frodo~, j3 pippin~, a4 gimli*', 'a6', ['a6-a5', 'a4-a5'], /^fly e5 [ij]5$/],
  ['b3 frodo~, a3 merry~, i3 sam~, j3 pippin~, j4 gimli*', 'j6', ['j6-j5', 'j4-j5'], /^fly e5 [ab]5$/],
])(
  'the Witch-king sweeps the wing where a fallen Ringwraith had not been: %s',
  (good, scout, actions, expected) => {
    const evil = `e5 witch-king*, ${scout} ringwraith*, a10 flag, b10 stronghold, a9 stronghold`;
    expect(choice(situation('ring', good, evil, actions, { rules, turn: 'evil' }))).toMatch(expected);
  },
);

describe('from what did not happen', () => {
  function odds({ view, history }, side, start, character) {
    const beliefs = believe(view, side, new Memory(view, history), WEIGHTS);
    return beliefs.odds[parseSquare(start) * KINDS + kindFor(character)];
  }
  const after = (good, evil, actions, extra = {}) =>
    situation('ring', good, evil, actions, { rules, turn: 'evil', ...extra });

  it('Evil learns where Frodo is not, from its own hidden Nazgûl alone', () => {
    const seen = (mover) =>
      after('e4 merry~, a3 frodo~, j1 elf*', `e7 ${mover}, j10 warg`, ['e7-e6', 'j1-j2']);
    expect(odds(seen('ringwraith'), 'good', 'e4', 'frodo')).toBeLessThan(0.01);
    expect(odds(seen('gothmog'), 'good', 'e4', 'frodo')).toBeGreaterThan(0.3);
  });

  it('Good learns that a tile which came near Frodo is no Nazgûl', () => {
    const seen = (good) => after(good, 'e7 gothmog~, a7 ringwraith~', ['e7-e6']);
    expect(odds(seen('e4 frodo, a1 sam'), 'evil', 'e7', 'ringwraith')).toBeLessThan(0.01);
    expect(odds(seen('e4 sam, a1 frodo'), 'evil', 'e7', 'ringwraith')).toBeGreaterThan(0.3);
  });

  it('both learn who left the Ring lying, and who was not Sam', () => {
    const good = 'e5 frodo*, e3 elf~, a3 sam~';
    const fell = after(good, 'e6 gothmog, j10 warg', ['e6-e5', 'a3-a4'], { ring: { mithril: false } });
    expect(odds(fell, 'good', 'e3', 'sam')).toBeLessThan(0.01);
    const actions = ['e5-e6', 'f5-e5'];
    const trod = after('e5 frodo*, j1 elf', 'e6 gothmog, f5 orc~, a7 ringwraith~', actions, { turn: 'good' });
    expect(odds(trod, 'evil', 'f5', 'ringwraith')).toBeLessThan(0.01);
  });
});

it.each([
  ['evil', 'c3 elf*, b1 arwen', 'i7 ringwraith, d10 orc, e10 orc, f10 orc, g10 orc', 'ring-taken'],
  ['good', 'f2 merry', 'a7 warg*, b8 orc*', 'ring-destroyed'],
])('%s fetches a fallen Ring and takes it all the way', (winner, good, evil, reason) => {
  const start = parsePosition({
    mode: 'ring',
    rules,
    good: army(good),
    evil: army(evil),
    ring: lies('i4'),
  }).value;
  const players = { good: chooser(quick(4, 300), 1), evil: chooser(quick(4, 300), 1) };
  expect(playOut(start, players, 80).game.result).toEqual({ winner, reason });
});

it('gives the same action afresh as when it has followed the game', () => {
  const follower = new Player(STYLES[2], 7);
  const checked = (view, history) => {
    const action = follower.act(view, history);
    expect(think(structuredClone({ view, history, level: 2, seed: 7 }))).toEqual(action);
    return action;
  };
  const { history } = playOut(
    { ...fullStart('ring', 2), rules },
    { good: chooser(STYLES[1], 3), evil: checked },
    80,
  );
  expect(history.some(({ events }) => events.some(({ type }) => type === 'ring-felt'))).toBe(true);
});
