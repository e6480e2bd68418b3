import * as z from 'zod/mini';
import { armyProblem, CHARACTERS, SIDES, type Army, type Side } from '../engine/index.ts';
import { cleanName } from '../host/names.ts';
import { check, newerThan, parseJson, type Checked, type KeptAside } from './checked.ts';
import { badStart } from './record.ts';
import type { KeyValueStorage } from './key-value.ts';

const ARMY_VERSION = 1;
export const NAME_LIMIT = 60;
// A key for each army, so that two tabs never write over each other's.
const PREFIX = 'army:';

export interface NamedArmy {
  readonly id: string;
  readonly name: string;
  readonly side: Side;
  readonly army: Army;
}

const STORED = z.object({
  version: z.literal(ARMY_VERSION),
  name: z.string(),
  side: z.enum(SIDES),
  army: z.array(z.enum(CHARACTERS)),
});

function parseArmy(id: string, text: string): Checked<NamedArmy> {
  const json = parseJson(text);
  if (!json.ok) return json;
  const stored = newerThan(ARMY_VERSION, json.value) ?? check(STORED, json.value, 'army');
  if (!stored.ok) return stored;
  const { name, side, army } = stored.value;
  const problem = armyProblem(army, side, 'classic');
  return problem ? badStart(problem) : { ok: true, value: { id, name, side, army } };
}

/** The player's own armies, by name. */
export function listArmies(storage: KeyValueStorage): { armies: NamedArmy[]; aside: KeptAside[] } {
  const armies: NamedArmy[] = [];
  const aside: KeptAside[] = [];
  for (const key of storage.keys(PREFIX)) {
    const [id, text] = [key.slice(PREFIX.length), storage.get(key) ?? ''];
    const parsed = parseArmy(id, text);
    if (parsed.ok) armies.push(parsed.value);
    else aside.push({ id, text, problem: parsed.problem });
  }
  armies.sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));
  return { armies, aside };
}

/** `false` when storage is full or blocked. */
export const saveArmy = (storage: KeyValueStorage, { id, name, side, army }: NamedArmy): boolean =>
  storage.set(PREFIX + id, JSON.stringify({ version: ARMY_VERSION, name, side, army }));

export const deleteArmy = (storage: KeyValueStorage, id: string): void => storage.remove(PREFIX + id);

export const watchArmies = (storage: KeyValueStorage, listener: () => void): (() => void) =>
  storage.watch((key) => key.startsWith(PREFIX) && listener());

/** Left for right. The lanes and the gates are symmetric, so a legal army stays legal. */
export const mirrored = (army: Army): Army => army.map((_, index) => army[index + 9 - 2 * (index % 10)]);

/** `wanted`, or `wanted 2`, `wanted 3`… when that is taken. */
export function freeName(wanted: string, taken: readonly string[]): string {
  const stem = cleanName(wanted, NAME_LIMIT);
  let name = stem;
  for (let count = 2; taken.includes(name); count++) name = `${stem} ${count}`;
  return name;
}
