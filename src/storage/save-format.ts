import * as z from 'zod/mini';
import { armyProblem, CHARACTERS, draftProblem, MODES, parseRules, SIDES } from '../engine/index.ts';
import { RECORD_VERSIONS } from '../host/record.ts';
import { check, newerThan, parseJson, type Checked } from './checked.ts';
import { badStart, parseRecord, replayRecord } from './record.ts';
import { LEVELS, OPPONENTS, type GameOptions, type SavedGame } from './saved-game.ts';

const character = z.enum(CHARACTERS);
const count = z.int().check(z.minimum(0));
const perSide = <Value>(value: z.ZodMiniType<Value>): z.ZodMiniType<{ good?: Value; evil?: Value }> =>
  z.object({ good: z.optional(value), evil: z.optional(value) });

const OPTIONS = z.object({
  mode: z.enum(MODES),
  rules: z.looseObject({}),
  opponent: z.enum(OPPONENTS),
  level: z.literal(LEVELS),
  side: z.nullable(z.enum(SIDES)),
  names: z.tuple([z.string(), z.string()]),
  seed: z.number(),
  scenario: z.nullable(z.string()),
  autoSetup: z.boolean(),
  faceToFace: z.boolean(),
  handicap: count,
  retriedFrom: z.optional(count),
});

// The upper bound is the last moment that a Date can hold.
const TIME = z.number().check(z.minimum(0), z.maximum(8.64e15));

const SAVE = z.object({
  version: z.literal(RECORD_VERSIONS),
  id: z.string(),
  revision: count,
  updated: TIME,
  options: z.looseObject({}),
  drafts: perSide(z.array(z.nullable(character))),
  handicaps: z.optional(perSide(count)),
  entrants: perSide(z.object({ army: z.array(z.nullable(character)), handicap: count })),
  record: z.nullable(z.looseObject({})),
  guesses: perSide(z.record(z.string(), z.string())),
});

export function parseOptions(json: unknown): Checked<GameOptions> {
  const options = check(OPTIONS, json, 'options');
  if (!options.ok) return options;
  const rules = parseRules(options.value.rules);
  return rules.ok ? { ok: true, value: { ...options.value, rules: rules.value } } : badStart(rules.problem);
}

export const parseTime = (json: unknown): Checked<number> => check(TIME, json, 'updated');

/** Checks a saved game's shape, without playing it. */
export function parseSave(json: unknown): Checked<SavedGame> {
  const save = newerThan(Math.max(...RECORD_VERSIONS), json) ?? check(SAVE, json);
  if (!save.ok) return save;
  const options = parseOptions(save.value.options);
  if (!options.ok) return options;
  const record = save.value.record && parseRecord(save.value.record);
  if (record && !record.ok) return record;
  return { ok: true, value: { ...save.value, options: options.value, record: record?.value ?? null } };
}

export function parseSaveText(text: string): Checked<SavedGame> {
  const json = parseJson(text);
  return json.ok ? parseSave(json.value) : json;
}

/** Checks that the armies are legal and that the record plays. */
export function replaySave(game: SavedGame): Checked<SavedGame> {
  const { mode, rules } = game.options;
  for (const side of SIDES) {
    const draft = game.drafts[side];
    const entrant = game.entrants[side];
    const problem =
      (draft && draftProblem(draft, side, mode, rules.roster)) ??
      (entrant && armyProblem(entrant.army, side, mode, rules.roster));
    if (problem) return badStart(problem);
  }
  if (!game.record) return { ok: true, value: game };
  const replayed = replayRecord(game.record);
  return replayed.ok ? { ok: true, value: { ...game, record: replayed.value.record } } : replayed;
}
