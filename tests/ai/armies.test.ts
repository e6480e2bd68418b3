import { describe, expect, it } from 'vitest';
import { generateArmy, generateDraft } from '../../src/ai/armies.ts';
import {
  ADJACENT,
  armyProblem,
  DEFAULT_RULES,
  draftTiles,
  hasFirstMove,
  isGate,
  MODES,
  rankOf,
  ringsBetween,
  rowOf,
  seededRandom,
  SIDES,
} from '../../src/engine/index.ts';
import { QUICK_ROSTERS } from '../../src/table/quick.ts';

describe.each(MODES.flatMap((mode) => SIDES.map((side) => [mode, side] as const)))(
  '%s armies for %s',
  (mode, side) => {
    const armies = Array.from({ length: 20 }, (_, seed) => generateArmy(side, mode, seededRandom(seed)));

    it('are legal, can move, and all differ', () => {
      for (const army of armies) {
        expect(armyProblem(army, side, mode)).toBeNull();
        expect(hasFirstMove(army, side, mode)).toBe(true);
      }
      expect(new Set(armies.map(String)).size).toBe(armies.length);
      expect(generateArmy(side, mode, seededRandom(0))).toEqual(armies[0]);
    });

    it('keep the Flag on the back row, in varied places and mostly walled in', () => {
      const places = armies.map((army) => army.indexOf('flag'));
      expect(Math.min(...places)).toBeGreaterThanOrEqual(30);
      expect(new Set(places).size).toBeGreaterThan(2);
      const walled = armies.filter((army) => {
        const tiles = draftTiles(army, side);
        const flag = tiles.find((tile) => tile.character === 'flag');
        return tiles.every(
          (tile) => !ADJACENT[flag.square].includes(tile.square) || tile.character === 'stronghold',
        );
      });
      expect(walled.length).toBeGreaterThan(14);
    });
  },
);

it.each(MODES)('in a quick %s game, leaves a rank 2 no way to the Flag', (mode) => {
  const rules = { ...DEFAULT_RULES, roster: QUICK_ROSTERS[mode] };
  for (const side of SIDES)
    for (let seed = 0; seed < 20; seed++) {
      const tiles = draftTiles(generateDraft(side, mode, seededRandom(seed), rules), side);
      const flag = tiles.find((tile) => tile.character === 'flag');
      const wall = tiles.filter((tile) => ADJACENT[flag.square].includes(tile.square));
      expect(wall.filter((tile) => rankOf(tile.character) > 2)).toHaveLength(ADJACENT[flag.square].length);
    }
});

it('guards every gate with a tile that Frodo cannot beat', () => {
  for (let seed = 0; seed < 20; seed++) {
    const tiles = draftTiles(generateArmy('evil', 'ring', seededRandom(seed)), 'evil');
    for (const tile of tiles.filter(({ square }) => isGate(square)))
      expect(rankOf(tile.character)).toBeGreaterThanOrEqual(rankOf('frodo'));
  }
});

it('for the Hunt, keeps Frodo deep with Sam and a champion by him, and puts the Ringwraiths forward', () => {
  let [heirs, champions, forward] = [0, 0, 0];
  for (let seed = 0; seed < 20; seed++) {
    const tiles = SIDES.flatMap((side) =>
      draftTiles(generateArmy(side, 'ring', seededRandom(seed), 'hunt'), side),
    );
    const frodo = tiles.find((tile) => tile.character === 'frodo');
    const near = tiles
      .filter((tile) => ringsBetween(tile.square, frodo.square) <= 2)
      .map((tile) => tile.character);
    expect(rowOf(frodo.square)).toBeLessThanOrEqual(1);
    heirs += Number(near.includes('sam'));
    champions += Number(near.some((character) => [8, 9].includes(rankOf(character))));
    forward += tiles.filter(
      (tile) => tile.character === 'ringwraith' && rowOf(tile.square) < 8 && (tile.square % 10) % 4 < 2,
    ).length;
  }
  expect(Math.min(heirs, champions, forward / 2)).toBeGreaterThanOrEqual(17);
});
