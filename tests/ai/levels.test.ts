import { describe, expect, it } from 'vitest';
import { LEVELS } from '../../src/ai/levels.ts';
import { Player } from '../../src/ai/player.ts';
import { makeAction, MODES, tileAt } from '../../src/engine/index.ts';
import { chooser, fullStart, playOut, quick, situation } from './support.ts';

const SEEDS = [1, 2, 3, 4, 5, 6];
const choices = ({ view, history }, level) =>
  SEEDS.map((seed) => makeAction(new Player(quick(level, 300), seed).act(view, history)));

/** Judged from the referee's events, not by the player's own tables. */
function thrownAway(view, { action, events }) {
  if (action.type === 'rampage') return false;
  return events.some(
    (event) =>
      event.type === 'battle' && event.fallen === 'attacker' && tileAt(view, event.defender.square).revealed,
  );
}

it.each(MODES)('throws no tile at a face-up enemy that beats it, in whole games of %s', (mode) => {
  const views = [];
  const watched = (level) => {
    const choose = chooser(quick(level, 100), level);
    return (view, history) => (views.push(view), choose(view, history));
  };
  const { history } = playOut(fullStart(mode, 3), { good: watched(1), evil: watched(2) }, 160);
  const attacksOnKnown = history.filter(({ events }, ply) =>
    events.some((event) => event.type === 'battle' && tileAt(views[ply], event.defender.square).revealed),
  );
  expect(attacksOnKnown.length).toBeGreaterThan(2);
  expect(history.filter((step, ply) => thrownAway(views[ply], step))).toEqual([]);
});

describe.each(LEVELS)('level %i', (level) => {
  it('leaves a face-up Stronghold alone, though the Flag is behind it and a draw is near', () => {
    const evil = 'a10 flag, a9 stronghold*, b10 stronghold*, j10 orc';
    const request = situation('classic', 'a8 rider*, a1 flag', evil, [], { quiet: 190 });
    expect(choices(request, level)).not.toContain('a8-a9');
  });

  it('attacks a stronger tile when it has nothing else', () => {
    const request = situation('classic', 'a1 elf, b1 flag', 'a2 saruman*, j10 flag');
    expect(choices(request, level)).toEqual(SEEDS.map(() => 'a1-a2'));
  });
});

/** In each, Éowyn could stab the Witch-king instead. */
const THREATS = [
  ['removes a tile that is next to it', 'classic', 'b2 boromir', 'a2 orc~', /^b2-a2$/],
  ['blocks a Warg that has a line to it', 'classic', 'b3 boromir', 'a7 warg*', /^b3-a3$/],
  ['keeps a Warg’s line blocked', 'classic', 'a3 boromir*', 'a7 warg*, b3 gothmog*', /^(?!a3-b3)/],
  ['shoots a tile that is next to it', 'powers', 'c3 faramir', 'a2 uruk-hai*', /^bow c3 a2$/],
] as const;

describe.each(LEVELS.slice(1))('for its Flag, level %i', (level) => {
  it.each(THREATS)('%s', (_name, mode, good, evil, expected) => {
    const request = situation(
      mode,
      `a1 flag, b1 stronghold, j5 eowyn, h1 arwen, ${good}`,
      `j10 flag, j6 witch-king*, h10 lurtz, ${evil}`,
    );
    for (const choice of choices(request, level)) expect(choice).toMatch(expected);
  });

  it('removes a sapper at the wall', () => {
    const good = 'a1 flag, b1 stronghold, a2 stronghold, b3 boromir, j5 aragorn, h1 arwen';
    const request = situation('classic', good, 'j10 flag, j6 gothmog*, h10 lurtz, a3 orc*');
    expect(choices(request, level)).toEqual(SEEDS.map(() => 'b3-a3'));
  });
});
