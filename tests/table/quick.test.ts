import { expect, it } from 'vitest';
import { armyOf, MODES, powersOfSide, ROSTER, SIDES } from '../../src/engine/index.ts';
import { gameOptions, parseLaunch, startsGame } from '../../src/flow/launch.ts';
import { remoteRequestOf } from '../../src/flow/online.ts';
import { openSettings } from '../../src/storage/settings.ts';
import { memoryStorage } from '../../src/storage/key-value.ts';
import { newLocalGame, stateOf } from '../../src/table/local-game.ts';
import { isQuick, QUICK_ROSTERS } from '../../src/table/quick.ts';

const tableAt = (search: string) => stateOf(newLocalGame('id', gameOptions(parseLaunch(search))));

it.each(MODES.flatMap((mode) => SIDES.map((side) => [mode, side])))(
  'in %s mode gives %s sixteen tiles, and all of its powers',
  (mode, side) => {
    const army = armyOf(side, QUICK_ROSTERS[mode]);
    expect(army).toHaveLength(16);
    expect(new Set(army.flatMap((character) => ROSTER[character].powers))).toEqual(
      new Set(powersOfSide(side)),
    );
  },
);

it.each(MODES)('starts from the address in %s mode', (mode) => {
  const { views, rules } = tableAt(`?armies=quick&mode=${mode}&side=good&setup=auto&seed=1`);
  expect([views.public.tiles.length, views.public.removed, isQuick(rules)]).toEqual([32, [], true]);
  expect(rules.roster).toEqual(QUICK_ROSTERS[mode]);
});

it('is asked for by its parameter alone, online too, and never changes a scenario', () => {
  expect(startsGame(parseLaunch('?armies=quick'))).toBe(true);
  const search = '?armies=quick&opponent=online&mode=classic';
  const request = remoteRequestOf(new URLSearchParams(search), parseLaunch(search), '');
  expect(request).toMatchObject({ terms: { rules: { roster: QUICK_ROSTERS.classic } } });
  expect(tableAt('?armies=quick&scenario=skirmish').views.public.tiles).toHaveLength(28);
});

it('leaves armies full unless asked', () => {
  expect(openSettings(memoryStorage()).get().armies).toBe('full');
  expect(tableAt('?mode=ring&side=good&setup=auto').views.public.tiles).toHaveLength(80);
});
