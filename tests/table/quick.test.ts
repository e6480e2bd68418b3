import { expect, it } from 'vitest';
import { armyOf, MODES, powersOfSide, ROSTER, SIDES } from '../../src/engine/index.ts';
import { gameOptions, parseLaunch, startsGame } from '../../src/flow/launch.ts';
import { remoteRequestOf } from '../../src/flow/online.ts';
import { openSettings } from '../../src/storage/settings.ts';
import { memoryStorage } from '../../src/storage/key-value.ts';
import { newLocalGame, stateOf } from '../../src/table/local-game.ts';
import { isQuick, QUICK_ROSTERS } from '../../src/table/quick.ts';

const tableAt = (search: string) => stateOf(newLocalGame('id', gameOptions(parseLaunch(search))));

it.each(MODES)('in %s mode gives each side sixteen tiles, among which every power appears', (mode) => {
  const armies = SIDES.map((side) => armyOf(side, QUICK_ROSTERS[mode]));
  expect(armies.map(({ length }) => length)).toEqual([16, 16]);
  expect(new Set(armies.flat().flatMap((character) => ROSTER[character].powers))).toEqual(
    new Set(SIDES.flatMap(powersOfSide)),
  );
});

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
