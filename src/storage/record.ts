import * as z from 'zod/mini';
import {
  BOARD_REASONS,
  createGame,
  isObject,
  MODES,
  parseRules,
  SIDES,
  TABLE_REASONS,
  type Game,
  type Problem,
} from '../engine/index.ts';
import { matchOfRecord, recordOf } from '../host/match.ts';
import {
  positionOfStart,
  RECORD_FORMAT,
  RECORD_VERSIONS,
  versionFor,
  type GameRecord,
  type Start,
} from '../host/record.ts';
import { check, failed, newerThan, type Checked, type Failed } from './checked.ts';

export type { GameRecord };
export const RECORD_LIMIT = 2 * 2 ** 20;

const texts = z.array(z.string());
const places = z.array(z.nullable(z.string()));
const RECORD = z.object({
  version: z.literal(RECORD_VERSIONS),
  mode: z.enum(MODES),
  players: z.nullish(z.object({ good: z.nullish(z.string()), evil: z.nullish(z.string()) })),
  start: z.looseObject({}),
  actions: texts,
  result: z.nullish(
    z.object({ winner: z.nullable(z.enum(SIDES)), reason: z.enum([...BOARD_REASONS, ...TABLE_REASONS]) }),
  ),
  takebacks: z.optional(z.int().check(z.minimum(0))),
});
// Only the outline of a start is checked here. The engine judges its tiles when the record is replayed.
const ARMIES_START = z.object({
  armies: z.object({ good: places, evil: places }),
  revealed: z.optional(texts),
});
const POSITION_START = z.object({ position: z.looseObject({}) });

export const badStart = (problem: Problem): Failed => failed({ code: 'bad-start', problem });

/** Checks a record's shape, without playing it. Unknown keys are ignored. */
export function parseRecord(json: unknown): Checked<GameRecord> {
  if (!isObject(json) || json.format !== RECORD_FORMAT) return failed({ code: 'not-a-record' });
  const head = newerThan(Math.max(...RECORD_VERSIONS), json) ?? check(RECORD, json);
  if (!head.ok) return head;
  const { mode, players, actions, result, takebacks } = head.value;
  const start = check<unknown>(
    'position' in head.value.start ? POSITION_START : ARMIES_START,
    json.start,
    'start',
  );
  if (!start.ok) return start;
  const rules = parseRules(
    json.rules ?? (isObject(head.value.start.position) ? head.value.start.position.rules : null),
  );
  if (!rules.ok) return badStart(rules.problem);
  return {
    ok: true,
    value: {
      format: RECORD_FORMAT,
      version: versionFor(rules.value),
      mode,
      rules: rules.value,
      players: { good: players?.good ?? '', evil: players?.evil ?? '' },
      start: start.value as Start,
      actions,
      result: result ?? null,
      takebacks: takebacks ?? 0,
    },
  };
}

export interface OpenedRecord {
  /** In clean form, and with the result that its actions reach. */
  readonly record: GameRecord;
  /** After the last action. */
  readonly game: Game;
}

export function replayRecord(record: GameRecord): Checked<OpenedRecord> {
  const judged = matchOfRecord(record);
  if (judged.ok) {
    const { game } = judged.match;
    const clean = recordOf(judged.match, record.players);
    return game && clean ? { ok: true, value: { game, record: clean } } : failed({ code: 'not-started' });
  }
  const { problem } = judged;
  return failed(
    problem.code === 'refused'
      ? {
          code: 'illegal',
          at: problem.at,
          action: record.actions[problem.at],
          refusal: problem.refusal,
        }
      : problem,
  );
}

export function openRecord(json: unknown): Checked<OpenedRecord> {
  const parsed = parseRecord(json);
  return parsed.ok ? replayRecord(parsed.value) : parsed;
}

/** A record's game before its first action. */
export function startOf(record: GameRecord): Checked<Game> {
  const position = positionOfStart(record);
  return position.ok ? { ok: true, value: createGame(position.value) } : badStart(position.problem);
}
