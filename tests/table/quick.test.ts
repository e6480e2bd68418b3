import { expect, it } from 'vitest';
import { armyOf, isMobile, MODES, powersOfSide, ROSTER, SIDES } from '../../src/engine/index.ts';
import { gameOptions, parseLaunch, startsGame } from '../../src/flow/launch.ts';
import { remoteRequestOf } from '../../src/flow/online.ts';
import { openSettings } from '../../src/storage/settings.ts';
import { memoryStorage } from '../../src/storage/key-value.ts';
import { newLocalGame, stateOf } from '../../src/table/local-game.ts';
import { isQuick, QUICK_ROSTER } from '../../src/table/quick.ts';

const tableAt = (search: string) => stateOf(newLocalGame('id', gameOptions(parseLaunch(search))));

it.each(SIDES)('gives %s sixteen tiles, thirteen that move, and all of its powers', (side) => {
  const army = armyOf(side, QUICK_ROSTER);
  expect([army.length, army.filter(isMobile).length]).toEqual([16, 13]);
  expect(new Set(army.flatMap((character) => ROSTER[character].powers))).toEqual(new Set(powersOfSide(side)));
});

it.each(MODES)('starts from the address in %s mode', (mode) => {
  const { views, rules } = tableAt(`?armies=quick&mode=${mode}&side=good&setup=auto&seed=1`);
  expect([views.public.tiles.length, views.public.removed, isQuick(rules)]).toEqual([32, [], true]);
});

it('is asked for by its parameter alone, online too, and never changes a scenario', () => {
  expect(startsGame(parseLaunch('?armies=quick'))).toBe(true);
  const search = '?armies=quick&opponent=online';
  const request = remoteRequestOf(new URLSearchParams(search), parseLaunch(search), '');
  expect(request).toMatchObject({ terms: { rules: { roster: QUICK_ROSTER } } });
  expect(tableAt('?armies=quick&scenario=skirmish').views.public.tiles).toHaveLength(28);
});

it('leaves armies full unless asked', () => {
  expect(openSettings(memoryStorage()).get().armies).toBe('full');
  expect(tableAt('?mode=ring&side=good&setup=auto').views.public.tiles).toHaveLength(80);
});
