import { expect, it } from 'vitest';
import { decide } from '../../src/ai/decide.ts';
import { Memory } from '../../src/ai/memory.ts';
import { SearchNode } from '../../src/ai/search-node.ts';
import { suggest } from '../../src/ai/think.ts';
import { actionOf } from '../../src/engine/core/index.ts';
import { makeAction } from '../../src/engine/index.ts';
import { computerWords } from '../../src/text/computer.ts';
import { choice, quick, situation } from './support.ts';

const GOOD = 'a1 flag, b1 stronghold, a2 stronghold, j1 boromir, i1 arwen, h1 soldier';
const EVIL = 'a10 flag, b10 stronghold, a9 stronghold, j10 lurtz, j9 orc, i10 orc';
const evilActs = { turn: 'evil' };

/** Name, mode, the tiles in the fight, the right action, and the hint's reason. */
const CASES = [
  ['takes a weaker tile', 'classic', 'e5 aragorn', 'e6 ringwraith*', /^e5-e6$/, 'capture'],
  ['stabs with the Spy', 'classic', 'e5 eowyn', 'e6 witch-king*', /^e5-e6$/, 'capture'],
  ['runs from a stronger tile', 'classic', 'e5 aragorn*', 'e6 witch-king*', /^e5-(e4|f5)$/, 'escape'],
  ['takes a bait that nobody guards', 'classic', 'e5 aragorn*', 'e6 warg*, e9 witch-king*', /^e5-e6$/],
  ['leaves a guarded bait', 'classic', 'e5 aragorn*', 'e6 warg*, e7 witch-king*', /^(?!e5-e6)/],
  ['shoots over the Forbidden Zone', 'powers', 'c4 legolas*', 'e6 gothmog*', /^bow c4 e6$/, 'capture'],
  [
    'swings the Axe at all that it beats',
    'powers',
    'e7 gimli*',
    'd8 gothmog*, f8 sharku*, f6 saruman*',
    /^axe e7 d8 f8$/,
    'strike',
  ],
  ['rides down a tile two steps off', 'powers', 'e4 theoden*', 'f5 uruk-hai*', /^steed e4 f5$/, 'capture'],
  [
    'flies out of a trap',
    'powers',
    'a5 gandalf*, a4 stronghold, b5 stronghold',
    'a6 stronghold*',
    /^fly a5 /,
  ],
  ['flies home to stop a sapper', 'powers', 'j4 gandalf*', 'a4 orc*', /^fly j4 b4$/],
  [
    'rampages through a crowd',
    'powers',
    'd4 merry*, e4 pippin*, f4 sam*',
    'e5 berserker*',
    /^rampage e5$/,
    'strike',
    evilActs,
  ],
  ['climbs', 'ring', 'e10 frodo', 'e7 warg*', /^climb e10$/, 'climb'],
  ['wears the Ring to reach a gate', 'ring', 'e8 frodo*', 'e9 saruman*', /^ring e8 [d-g]10$/, 'quest'],
  [
    'fills the last gate',
    'ring',
    'b8 frodo*',
    'd9 gothmog, e10 sharku, f10 uruk-hai, g10 uruk-hai',
    /^d9-d10$/,
    'gates',
    evilActs,
  ],
] as const;

it.each(CASES)('%s', (_name, mode, good, evil, expected, code?, extra?) => {
  const request = situation(mode, `${good}, ${GOOD}`, `${evil}, ${EVIL}`, [], extra);
  expect(choice(request)).toMatch(expected);
  if (!code) return;
  const hint = suggest(request);
  expect(makeAction(hint.action)).toMatch(expected);
  expect(hint.reason.code).toBe(code);
  expect(computerWords.lv.hint(hint)).not.toBe(computerWords.en.hint(hint));
});

it('attacks again only when that pays', () => {
  const after = (next: string) =>
    choice(situation('powers', `e5 elf*, e4 ${next}*, ${GOOD}`, `e6 uruk-hai, ${EVIL}`, ['e6-e5'], evilActs));
  expect(after('merry')).toBe('e5-e4');
  expect(after('stronghold')).toBe('stop');
});

it('unmasks a tile when that costs nothing', () => {
  expect(choice(situation('powers', `c4 aragorn*, ${GOOD}`, `c7 saruman, e6 witch-king~, ${EVIL}`))).toBe(
    'detect c4 e6',
  );
});

it('takes the only tile that can be the Flag', () => {
  expect(choice(situation('classic', 'a9 soldier, b9 gandalf, a1 flag', 'a10 flag, c9 saruman*'))).toBe(
    'a9-a10',
  );
});

it('sends a guard home ahead of a sapper, even past easier prey', () => {
  const good = 'a1 flag, b1 stronghold, a2 stronghold, e2 eomer~, j4 boromir~, i4 rider~';
  expect(choice(situation('classic', good, `a5 orc*, g2 haradrim*, j7 warg*, ${EVIL}`))).toBe('e2-d2');
});

it('takes a known Spy out of the line of a tile that may be a Warg', () => {
  const evil = 'e9 warg~, a10 flag, b8 witch-king*';
  expect(choice(situation('classic', `e2 eowyn*, ${GOOD}`, evil))).toMatch(/^e2-[df]2$/);
});

it('guards against a sapper who must dig through two walls', () => {
  const good =
    'a1 flag, b1 stronghold, a2 stronghold, a3 stronghold, b2 stronghold, c1 stronghold, e3 eomer~, j4 rider~';
  expect(choice(situation('classic', good, `a6 orc*, j7 gothmog*, ${EVIL}`))).toMatch(/^e3-(d3|e4)$/);
});

it('leaves a small prize beside hidden tiles, though the weaker of them would be its prey', () => {
  const evil = `e6 haradrim*, e7 saruman~, f6 uruk-hai~, b8 gothmog~, c8 sharku~, ${EVIL}`;
  expect(choice(situation('classic', `e5 gimli*, ${GOOD}`, evil))).not.toBe('e5-e6');
});

it('keeps ahead in a long race to its open Flag', () => {
  const good = 'a1 flag*, b1 stronghold*, j4 aragorn*, j1 soldier, e9 eomer*';
  expect(choice(situation('classic', good, `f8 ringwraith*, j7 uruk-hai*, ${EVIL}`))).toMatch(/^j4-(i4|j3)$/);
});

it.each(['*', '~'])(
  'brings a guard to the gap in its wall while a Warg (%s) is two slides from it',
  (state) => {
    const good = 'a1 flag, b1 stronghold, c3 soldier~, j4 aragorn*, h1 stronghold, j1 stronghold, i1 elf';
    const evil = `e8 warg${state}, j7 haradrim*, j10 flag, i10 stronghold, j9 stronghold`;
    expect(choice(situation('classic', good, evil))).toMatch(/^c3-(b3|c2)$/);
  },
);

it('mans the gates while Frodo is still far off, even past easier prey', () => {
  const evil = `d10 uruk-hai, e10 berserker, f8 haradrim, h9 gothmog~, i4 saruman*, ${EVIL}`;
  expect(choice(situation('ring', `b4 frodo*, j3 elf*, ${GOOD}`, evil, [], evilActs))).toMatch(
    /^(h9-(g9|h10)|f8-f9)$/,
  );
});

it('puts the hidden Spy behind a tile that the rank 10 is coming for', () => {
  const good = `e4 elf*, e2 eowyn~, ${GOOD}`;
  expect(choice(situation('classic', good, `e7 witch-king*, ${EVIL}`))).toBe('e2-e3');
});

it('credits the blow that removes a raider, so that a quiet move cannot put it off', () => {
  const good = 'a1 flag, b1 stronghold, a2 stronghold, b3 boromir~, j4 aragorn*';
  const { view, history } = situation('classic', good, `a3 orc*, ${EVIL}`);
  const { move, root, fights, plans } = decide(view, new Memory(view, history), quick(5), 1);
  expect(makeAction(actionOf(move))).toBe('b3-a3');
  const after = new SearchNode(root.core);
  fights.wage(root, move, after);
  expect(plans.defence.score(move, after)).toBeGreaterThan(10);
});
