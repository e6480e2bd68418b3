import * as z from 'zod/mini';
import {
  ARMY_SIZE,
  BEARERS,
  BOARD_REASONS,
  BOW_RULES,
  CHARACTERS,
  isObject,
  MAX_QUIET,
  MODES,
  parseRoster,
  SHUTTLE_COUNTS,
  SIDES,
  STAKES,
  TABLE_REASONS,
  type Step,
} from '../engine/index.ts';
import { featuresWith } from './features.ts';
import type { MatchProblem } from './match.ts';
import { MAX_NAME_UNITS } from './names.ts';
import { draftSchema, notesSchema } from './notes.ts';
import { RECORD_FORMAT, type GameRecord } from './record.ts';
import { STAGES } from './room.ts';
import {
  HANDS,
  ID_SHAPE,
  MAX_CLOCK_SECONDS,
  MAX_INCREMENT,
  ONLINE_PROBLEM_CODES,
  TOKEN_SHAPE,
} from './terms.ts';

const whole = (min: number, max: number): z.ZodMiniType<number, number> =>
  z.int().check(z.minimum(min), z.maximum(max));
const text = (max: number): z.ZodMiniString<string> => z.string().check(z.maxLength(max));
const bySide = <Value extends z.ZodMiniType>(value: Value): z.ZodMiniObject<{ good: Value; evil: Value }> =>
  z.object({ good: value, evil: value });

const count = whole(0, 2 ** 31);
const side = z.enum(SIDES);
const character = z.enum(CHARACTERS);
const id = z.string().check(z.regex(ID_SHAPE));
const name = text(MAX_NAME_UNITS);

const roster = bySide(z.partialRecord(character, count)).check(z.refine((json) => parseRoster(json).ok));

const terms = z.object({
  mode: z.enum(MODES),
  rules: z.object({
    shuttle: z.literal(SHUTTLE_COUNTS),
    chase: z.boolean(),
    quiet: whole(0, MAX_QUIET),
    bow: z.enum(BOW_RULES),
    stakes: z.enum(STAKES),
    roster: z.optional(roster),
  }),
  side: z.nullable(side),
  clock: z.nullable(z.object({ seconds: whole(1, MAX_CLOCK_SECONDS), increment: whole(0, MAX_INCREMENT) })),
  bigTable: z.boolean(),
});

/** What this version tells a server that it understands. */
export const FEATURES = featuresWith(
  Object.keys({ ...terms.shape, ...terms.shape.rules.shape }).filter((key) => key !== 'rules'),
);

export const orderSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('pick-hand'), hand: z.enum(HANDS) }),
  z.object({ type: z.literal('army'), army: draftSchema, handicap: z.optional(whole(0, ARMY_SIZE)) }),
  z.object({ type: z.literal('act'), ply: count, action: text(40) }),
  z.object({ type: z.literal('rename'), name }),
  z.object({ type: z.literal('notes'), notes: notesSchema }),
  z.object({ type: z.literal('free-seat'), side }),
  z.object({
    type: z.literal([
      'resign',
      'offer-draw',
      'decline-draw',
      'rematch',
      'decline-rematch',
      'claim',
      'offer-seat',
      'cancel',
    ]),
  }),
]);
export type Order = z.infer<typeof orderSchema>;

/** All that a page may send, as the event `ask`. Each is acknowledged with an `Answer`. */
export const askSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('create'), terms }),
  z.object({ type: z.literal('find'), code: text(32) }),
  z.object({
    type: z.literal('join'),
    game: id,
    /** Made by the page, so that a join whose answer was lost can be sent again. */
    token: z.string().check(z.regex(TOKEN_SHAPE)),
    name,
    /** At a big table: which of the two seats. */
    side: z.optional(side),
    moveCode: z.optional(text(32)),
  }),
  z.object({ type: z.literal('watch'), watch: id }),
  z.object({ type: z.literal('order'), id, round: count, order: orderSchema }),
  /** Asks for the steps that come before the action numbered `before`, counting from 0. */
  z.object({ type: z.literal('history'), round: count, before: count }),
  z.object({ type: z.literal('ping') }),
]);
export type Ask = z.infer<typeof askSchema>;

export const problemSchema = z.union([
  z.object({ code: z.enum(ONLINE_PROBLEM_CODES), field: z.optional(z.string()) }),
  z.object({ code: z.literal('objection'), objection: z.custom<MatchProblem>(isObject) }),
]);

export const answerSchema = z.discriminatedUnion('ok', [
  z.object({
    ok: z.literal(true),
    game: z.optional(id),
    watch: z.optional(id),
    moveCode: z.optional(z.string()),
    /** The last of the steps that were asked for, as deflated JSON. */
    steps: z.optional(
      z.custom<ArrayBuffer | Uint8Array<ArrayBuffer>>(
        (bytes) => bytes instanceof ArrayBuffer || bytes instanceof Uint8Array,
      ),
    ),
  }),
  z.object({ ok: z.literal(false), rebuff: problemSchema }),
]);
export type Answer = z.infer<typeof answerSchema>;

const repetition = z.object({
  run: z.readonly(z.array(z.readonly(z.tuple([count, count])))),
  chase: z.readonly(z.array(z.number())),
});

/** A view with its tiles as text, which is a fifth of the size. See `packView`. */
const packedView = z.object({
  eyes: z.enum([...SIDES, 'public', 'all']),
  tiles: z.string(),
  removed: bySide(z.array(character)),
  turn: z.nullable(side),
  result: z.nullable(
    z.object({ winner: z.nullable(side), reason: z.enum([...BOARD_REASONS, ...TABLE_REASONS]) }),
  ),
  ring: z.nullable(
    z.object({
      bearer: z.nullable(z.enum(BEARERS)),
      wears: count,
      mithril: z.boolean(),
      at: z.optional(z.nullable(count)),
    }),
  ),
  quiet: count,
  repeat: z.nullable(count),
  repetition: bySide(repetition),
  ply: count,
});
export type PackedView = z.infer<typeof packedView>;

export const stepsSchema = z.array(
  z.custom<Step>((step) => isObject(step) && isObject(step.action) && Array.isArray(step.events)),
);
const record = z.custom<GameRecord>((json) => isObject(json) && json.format === RECORD_FORMAT);

/** All that the server tells one visitor, as the event `snapshot`. */
export const snapshotSchema = z.object({
  terms,
  watch: id,
  invitation: z.nullable(z.object({ game: id, code: z.string() })),
  /** Where other devices reach this server, when it knows. */
  address: z.nullable(z.string()),
  round: count,
  stage: z.enum(STAGES),
  /** `null` for a spectator. */
  you: z.nullable(z.object({ side: z.nullable(side), host: z.boolean(), army: z.nullable(draftSchema) })),
  /** While a code that moves this seat is good: the server wants its notes. */
  moving: z.optional(z.literal(true)),
  /** In a connection's first snapshot: what the browser that held this seat before has left. */
  notes: z.optional(notesSchema),
  /** Before the team draw, the host is listed as Good. `null` is a free seat. */
  seats: bySide(z.nullable(z.object({ name, present: z.boolean(), ready: z.boolean() }))),
  opened: z.nullable(z.object({ hand: z.enum(HANDS), side })),
  view: z.nullable(packedView),
  /** The steps that lead up to `view` and that this connection lacks. With paged history, only the latest. */
  steps: stepsSchema,
  clocks: z.nullable(bySide(z.number())),
  drawOffer: z.nullable(side),
  rematchOffer: z.nullable(side),
  claimAfter: z.number(),
  /** While the opponent is away: milliseconds until the game, or before it their seat, may be claimed. */
  claimIn: z.nullable(z.number()),
  record: z.nullable(record),
  /** With paged history, in place of `record`: the record without its actions, which the steps hold. */
  recordHead: z.optional(record),
});
export type Snapshot = z.infer<typeof snapshotSchema>;
