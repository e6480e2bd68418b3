import { describe, expect, it } from 'vitest';
import { generateArmy } from '../../src/ai/armies.ts';
import {
  ADJACENT,
  armyProblem,
  draftTiles,
  hasFirstMove,
  isGate,
  MODES,
  rankOf,
  seededRandom,
  SIDES,
} from '../../src/engine/index.ts';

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

it('guards every gate with a tile that Frodo cannot beat', () => {
  for (let seed = 0; seed < 20; seed++) {
    const tiles = draftTiles(generateArmy('evil', 'ring', seededRandom(seed)), 'evil');
    for (const tile of tiles.filter(({ square }) => isGate(square)))
      expect(rankOf(tile.character)).toBeGreaterThanOrEqual(rankOf('frodo'));
  }
});
