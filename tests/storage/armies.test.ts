import { describe, expect, test } from 'vitest';
import { armyProblem, hasFirstMove, MODES, rankOf, SIDES } from '../../src/engine/index.ts';
import { deleteArmy, freeName, listArmies, mirrored, saveArmy } from '../../src/storage/armies.ts';
import { builtInArmies } from '../../src/storage/built-in-armies.ts';
import { armyPlans } from '../../src/text/army-plans.ts';
import { browser } from './support.ts';

describe.each(SIDES)('the built-in armies of %s', (side) => {
  const armies = builtInArmies(side).map(({ army }) => army);

  test('are eight, legal and able to move in every mode, mirrored or not', () => {
    expect(armies).toHaveLength(8);
    for (const army of [...armies, ...armies.map(mirrored)])
      for (const mode of MODES)
        expect([armyProblem(army, side, mode), hasFirstMove(army, side, mode)]).toEqual([null, true]);
  });

  test('differ in rank on more than half their squares, even from a mirror image', () => {
    for (const [index, army] of armies.entries())
      for (const other of armies.slice(index + 1).flatMap((later) => [later, mirrored(later)]))
        expect(
          army.filter((character, at) => rankOf(character) !== rankOf(other[at])).length,
        ).toBeGreaterThan(20);
  });
});

test('every plan has an army', () =>
  expect(SIDES.flatMap(builtInArmies).map(({ plan }) => plan)).toEqual(Object.keys(armyPlans.en)));

test('mirroring turns each row round', () => {
  const { army } = builtInArmies('good')[0];
  expect(mirrored(army).slice(30)).toEqual(army.slice(30).reverse());
});

test('armies are saved, renamed and deleted, and an unreadable one is left alone', () => {
  const storage = browser().tab();
  const army = { id: 'a', name: 'Wall', side: 'good' as const, army: builtInArmies('good')[0].army };
  storage.set('army:x', '{"version":2}');
  saveArmy(storage, army);
  saveArmy(storage, { ...army, id: 'b' });
  saveArmy(storage, { ...army, name: 'Gate' });
  expect(listArmies(storage).armies.map(({ name }) => name)).toEqual(['Gate', 'Wall']);
  deleteArmy(storage, 'a');
  expect(listArmies(storage)).toEqual({
    armies: [{ ...army, id: 'b' }],
    aside: [{ id: 'x', text: '{"version":2}', problem: { code: 'newer', version: 2, known: 1 } }],
  });
});

test('a name that is taken gets a number', () =>
  expect(freeName(' Wall ', ['Wall', 'Wall 2'])).toBe('Wall 3'));
