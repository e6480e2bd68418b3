import type * as z from 'zod/mini';
import { isObject } from '../engine/index.ts';
import type { FileProblem } from '../text/files.ts';

export type { FileProblem };
export type Failed = { readonly ok: false; readonly problem: FileProblem };
export type Checked<Value> = { readonly ok: true; readonly value: Value } | Failed;

/** Something stored that cannot be opened. It stays as it is until the player deletes it. */
export interface KeptAside {
  readonly id: string;
  readonly problem: FileProblem;
  readonly text: string;
}

export const failed = (problem: FileProblem): Failed => ({ ok: false, problem });

export function parseJson(text: string): Checked<unknown> {
  if (text.trim() === '') return failed({ code: 'empty' });
  try {
    return { ok: true, value: JSON.parse(text) };
  } catch (error) {
    const position = /position (\d+)/.exec((error as SyntaxError).message)?.[1];
    return failed({
      code: 'not-json',
      line: position ? text.slice(0, Number(position)).split(/\r\n?|\n/).length : null,
    });
  }
}

/** Asked before anything else, since a newer format may have any shape. */
export const newerThan = (known: number, json: unknown): Failed | null =>
  isObject(json) && typeof json.version === 'number' && json.version > known
    ? failed({ code: 'newer', version: json.version, known })
    : null;

/** Gives the value in the schema's shape, or names the first field that breaks it. */
export function check<Value>(schema: z.ZodMiniType<Value>, json: unknown, within = ''): Checked<Value> {
  const parsed = schema.safeParse(json, { reportInput: true });
  if (parsed.success) return { ok: true, value: parsed.data };
  const [issue] = parsed.error.issues;
  const key = [within, ...issue.path.map(String)].filter(Boolean).join('.');
  if (key === '') return failed({ code: 'not-a-record' });
  const allowed =
    issue.code === 'invalid_value' && issue.values.length < 12
      ? issue.values.map((value) => JSON.stringify(value)).join(', ')
      : undefined;
  return failed({ code: 'bad-field', key, found: issue.input, allowed });
}
