import * as z from 'zod/mini';
import { MODES, SIDES } from '../engine/index.ts';
import { check, newerThan, parseJson, type Checked } from './checked.ts';
import type { KeyValueStorage } from './key-value.ts';
import { ARMY_SIZES, LEVELS } from './saved-game.ts';

// How each game against the computer ended for the player. A result outlasts its game, and has a key of its own,
// so tabs never overwrite each other's and an import counts none twice.

const PREFIX = 'result:';
const VERSION = 1;
export const OUTCOMES = ['won', 'drawn', 'lost'] as const;

const RESULT = z.object({
  version: z.literal(VERSION),
  outcome: z.enum(OUTCOMES),
  level: z.literal(LEVELS),
  mode: z.enum(MODES),
  side: z.enum(SIDES),
  armies: z.enum(ARMY_SIZES),
  scenario: z.nullable(z.string()),
  /** In a battle of the campaign: the win, then each feat. */
  stars: z.array(z.boolean()),
});

export type GameResult = Readonly<z.infer<typeof RESULT>>;

export const parseResult = (json: unknown): Checked<GameResult> =>
  newerThan(VERSION, json) ?? check(RESULT, json);

/** `false` when that game has its result already. */
export function addResult(
  storage: KeyValueStorage,
  id: string,
  result: Omit<GameResult, 'version'>,
): boolean {
  if (storage.get(PREFIX + id) !== null) return false;
  storage.set(PREFIX + id, JSON.stringify({ version: VERSION, ...result }));
  return true;
}

/** By the id of the game. One that is damaged or from a newer version is left out, and stays as it is. */
export function readResults(storage: KeyValueStorage): Map<string, GameResult> {
  const results = new Map<string, GameResult>();
  for (const key of storage.keys(PREFIX)) {
    const json = parseJson(storage.get(key) ?? '');
    const result = json.ok ? parseResult(json.value) : json;
    if (result.ok) results.set(key.slice(PREFIX.length), result.value);
  }
  return results;
}

export const starCount = (stars: readonly boolean[]): number => stars.filter(Boolean).length;

/** The stars of the best try. */
export const bestStars = (results: readonly GameResult[], scenario: string): readonly boolean[] =>
  results
    .filter((result) => result.scenario === scenario)
    .reduce<readonly boolean[]>((best, { stars }) => (starCount(stars) > starCount(best) ? stars : best), []);
