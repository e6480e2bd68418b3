import type { Character, Side } from './roster.ts';
import type { Square } from './square.ts';

/** What is wrong with a position or an army. `src/text` turns it into a sentence. */
export type Problem =
  | { readonly code: 'not-object'; readonly key: string | null }
  | { readonly code: 'bad-value'; readonly key: string; readonly found: unknown; readonly allowed: string }
  | { readonly code: 'bad-square'; readonly side: Side; readonly found: string }
  | { readonly code: 'forbidden-square' | 'square-twice'; readonly square: Square }
  | { readonly code: 'bad-tile'; readonly square: Square; readonly found: unknown }
  | {
      readonly code: 'wrong-side';
      readonly square: Square;
      readonly side: Side;
      readonly character: Character;
    }
  | {
      readonly code: 'too-many';
      readonly side: Side;
      readonly character: Character;
      readonly count: number;
      /** Given when a roster sets it. */
      readonly allowed?: number;
    }
  | { readonly code: 'not-bearer'; readonly square: Square; readonly character: Character }
  | { readonly code: 'which-bearer' }
  | { readonly code: 'army-size'; readonly count: number }
  | { readonly code: 'unplaced'; readonly side: Side; readonly count: number }
  | { readonly code: 'no-fighter'; readonly side: Side }
  | { readonly code: 'on-gate'; readonly square: Square; readonly character: Character };

export type Parsed<Value> =
  { readonly ok: true; readonly value: Value } | { readonly ok: false; readonly problem: Problem };

export const failed = (problem: Problem): Parsed<never> => ({ ok: false, problem });

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** The values that a key may have, and how to say so. */
export interface Allowed {
  readonly test: (value: unknown) => boolean;
  readonly text: string;
}

export const oneOf = (values: readonly unknown[]): Allowed => ({
  test: (value) => values.includes(value),
  text: values.map((value) => JSON.stringify(value)).join(', '),
});

export const wholeNumber = (min: number, max: number): Allowed => ({
  test: (value) => typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max,
  text: `${min}…${max}`,
});

/** Reads the keys that `allowed` names, with `defaults` for absent ones. Other keys are ignored. */
export function parseFields<Value extends object>(
  json: unknown,
  key: string | null,
  allowed: Record<keyof Value, Allowed>,
  defaults: Partial<Value>,
): Parsed<Value> {
  if (!isObject(json)) return failed({ code: 'not-object', key });
  const value: Record<string, unknown> = { ...defaults };
  for (const [name, { test, text }] of Object.entries<Allowed>(allowed)) {
    if (json[name] !== undefined) value[name] = json[name];
    if (!test(value[name]))
      return failed({
        code: 'bad-value',
        key: key ? `${key}.${name}` : name,
        found: json[name],
        allowed: text,
      });
  }
  return { ok: true, value: value as Value };
}
