import { expect, it } from 'vitest';
import { gameOptions, parseLaunch, startsGame } from '../../src/flow/launch.ts';

it('reads a game from the address', () => {
  const launch = parseLaunch('?mode=powers&opponent=local&level=4&side=evil&setup=auto&seed=-7&other=1');
  expect(startsGame(launch)).toBe(true);
  expect(gameOptions(launch)).toMatchObject({
    mode: 'powers',
    opponent: 'local',
    level: 4,
    side: 'evil',
    autoSetup: true,
    seed: -7,
  });
});

it('leaves the menu up when the address only sets preferences', () => {
  expect(startsGame(parseLaunch('?lang=lv&quality=low&motion=off&seed=3&level=1'))).toBe(false);
});

it.each([
  'mode=chess',
  'level=6',
  'level=1.5',
  'seed=1e3',
  'seed=',
  'seed=99999999999999999999',
  'scenario=toString',
  'lang=de',
])('names the problem in %s, and starts no game', (parameter) => {
  const [name, value] = parameter.split('=');
  const launch = parseLaunch(`?side=good&${parameter}`);
  expect(launch.problem).toMatchObject({ code: 'bad-parameter', name, value });
  expect(startsGame(launch)).toBe(false);
});

it.each([
  ['?mode=ring', 'quest'],
  ['?stakes=hunt', 'hunt'],
  ['?mode=ring&stakes=all', 'all'],
  ['?mode=classic&stakes=hunt', 'quest'],
])('%s plays for the stakes %s', (search, stakes) => {
  const launch = parseLaunch(search);
  expect([startsGame(launch), gameOptions(launch).rules.stakes]).toEqual([true, stakes]);
});
