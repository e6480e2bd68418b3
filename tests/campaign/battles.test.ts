import { readdirSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { layoutOf, markerSquare, rulesOfBattle } from '../../src/campaign/battle.ts';
import { BATTLE_NAMES, BATTLES } from '../../src/campaign/battles.ts';
import { starsOf } from '../../src/campaign/feats.ts';
import { SCENARIOS } from '../../src/campaign/scenarios.ts';
import {
  createGame,
  GATES,
  isForbidden,
  parsePosition,
  playAll,
  rankOf,
  tileAt,
  viewOf,
} from '../../src/engine/index.ts';
import { gameOptions, parseLaunch } from '../../src/flow/launch.ts';
import { loadGame } from '../../src/storage/games.ts';
import { readResults } from '../../src/storage/results.ts';
import { newLocalGame, stateOf } from '../../src/table/local-game.ts';
import { readProgress } from '../../src/ui/campaign/progress.ts';
import { startFlow } from '../support/flow.ts';
import { army } from '../support/positions.ts';

const gameAt = (search: string) => newLocalGame('id', gameOptions(parseLaunch(search)));

it('lists every battle file, each on a square of its own', () => {
  expect(readdirSync('src/campaign/battles').sort()).toEqual(BATTLE_NAMES.map((name) => `${name}.ts`).sort());
  const squares = Object.values(BATTLES).map(markerSquare);
  expect(new Set(squares.filter((square) => !isForbidden(square))).size).toBe(BATTLE_NAMES.length);
});

describe.each(BATTLE_NAMES)('%s', (name) => {
  const battle = BATTLES[name];

  it('deals all of its tiles, legally and differently each time', () => {
    const layouts = Array.from({ length: 20 }, (_, seed) => layoutOf(battle, seed));
    for (const layout of layouts) {
      const start = parsePosition({ ...layout, rules: rulesOfBattle(battle) });
      expect(viewOf(createGame(start.value), 'public')).toMatchObject({ removed: [], turn: battle.side });
    }
    expect(
      new Set(
        layouts.map((layout) =>
          JSON.stringify(Object.entries(layout.good).concat(Object.entries(layout.evil)).sort()),
        ),
      ).size,
    ).toBeGreaterThan(17);
  });

  it('names only its own tiles in its feats', () => {
    const { roster } = rulesOfBattle(battle);
    const [own, enemy] = battle.side === 'good' ? [roster.good, roster.evil] : [roster.evil, roster.good];
    for (const feat of battle.feats) {
      expect(Object.keys(own)).toEqual(expect.arrayContaining([feat.by ?? [], feat.tiles ?? []].flat()));
      if (feat.target) expect(enemy[feat.target]).toBeGreaterThanOrEqual(feat.count);
    }
  });

  it('keeps its side, level and armies whatever the address says', () => {
    const state = stateOf(gameAt(`?scenario=${name}&level=5&side=good&mode=classic&armies=quick`));
    expect(state).toMatchObject({
      mine: [battle.side],
      level: battle.level,
      mode: battle.mode,
      stage: 'play',
    });
  });
});

describe('a feat', () => {
  const start = {
    mode: 'powers',
    turn: 'good',
    good: army('e4 gimli, a1 sam, j1 merry'),
    evil: army('e5 orc, f5 orc, j2 lurtz, a2 flag'),
  };
  const { steps, game } = playAll(createGame(parsePosition(start).value), ['axe e4 e5 f5', 'j2-j1', 'a1-a2']);
  const outcome = { history: steps, result: game.result };

  it.each([
    [{ type: 'keep', tiles: ['gimli', 'sam'] }, { tiles: ['gimli', 'merry'] }],
    [{ type: 'lose-at-most', count: 1 }, { count: 0 }],
    [{ type: 'fell', target: 'orc', count: 2 }, { by: 'sam' }],
    [{ type: 'sweep', by: 'gimli', count: 2 }, { count: 3 }],
    [{ type: 'end-by', reason: 'flag' }, { reason: 'no-moves' }],
  ])('%j is done, and with %j is not', (feat, harder) =>
    expect(starsOf({ side: 'good', feats: [feat, { ...feat, ...harder }] }, outcome)).toEqual([
      true,
      true,
      false,
    ]),
  );

  it('counts only with a win', () =>
    expect(starsOf({ side: 'evil', feats: [{ type: 'keep', tiles: ['lurtz'] }] }, outcome)).toEqual([
      false,
      false,
    ]));
});

it('saves a battle, deals it anew for another try, and keeps its stars', async () => {
  const flow = startFlow();
  await flow.start({ scenario: 'weathertop', opponent: 'computer', seed: 1 });
  const startOf = () => loadGame(flow.storage, flow.context.shown.id).game.record.start;
  const first = startOf();
  flow.command({ type: 'resign', side: 'good' });
  flow.command({ type: 'rematch' });
  expect(startOf()).not.toEqual(first);
  expect(readProgress(flow.storage)).toMatchObject({ earned: 0, next: 'weathertop' });

  const position = { ...first.position, evil: { e5: 'flag', j10: 'orc' } };
  const options = gameOptions({ scenario: 'weathertop' });
  await flow.open({ type: 'new', options, from: { start: { position }, actions: [] } });
  flow.tap('e4', 'e5');
  expect([...readResults(flow.storage).values()].at(-1).stars).toEqual([true, false, true]);
  expect(readProgress(flow.storage)).toMatchObject({ earned: 2, next: 'moria' });
});

describe('The Last March', () => {
  it.each(['', '&level=1', '&level=4&opponent=local'])('starts as it was released with "%s"', (more) =>
    expect(gameAt(`?scenario=last-march${more}`).match.start).toEqual({
      position: SCENARIOS['last-march'].position,
    }),
  );

  it('has a guard who outranks Frodo on every gate above level 1', () => {
    const view = viewOf(gameAt('?scenario=last-march&level=2').match.game, 'all');
    expect(GATES.map((gate) => rankOf(tileAt(view, gate).character) > rankOf('frodo'))).not.toContain(false);
  });
});
