// What the page of version 0.1 accepts from a server. Such pages stay in browsers' caches, so never change this.
import * as z from 'zod/mini';

const count = z.int().check(z.minimum(0));
const side = z.enum(['good', 'evil']);
const bySide = <Value extends z.ZodMiniType>(value: Value) => z.object({ good: value, evil: value });
const characters = z.array(z.string());

/** Any other answer is taken for a lost connection. */
export const answerV1 = z.union([
  z.object({ ok: z.literal(true) }),
  z.object({
    ok: z.literal(false),
    rebuff: z.object({
      code: z.enum(
        `malformed too-large too-fast too-many-games too-many-guesses too-many-connections outdated no-such-game
        bad-code not-seated not-now too-early offered-already too-long unavailable objection`.split(/\s+/),
      ),
    }),
  }),
]);

const reasons = 'flag no-moves quiet ring-destroyed ring-taken resigned agreed time abandoned'.split(' ');

/** Any other snapshot ends the visit. */
export const snapshotV1 = z.object({
  terms: z.object({
    mode: z.enum(['classic', 'powers', 'ring']),
    rules: z.object({
      shuttle: z.literal([0, 1, 2, 3, 5]),
      chase: z.boolean(),
      quiet: count,
      bow: z.enum(['duel', 'safe']),
      stakes: z.enum(['quest', 'all']),
    }),
    side: z.nullable(side),
    clock: z.nullable(z.object({ seconds: count, increment: count })),
    bigTable: z.boolean(),
  }),
  watch: z.string(),
  invitation: z.nullable(z.object({ game: z.string(), code: z.string() })),
  address: z.nullable(z.string()),
  round: count,
  stage: z.enum(['waiting', 'draw', 'setup', 'play', 'over']),
  you: z.nullable(z.object({ side: z.nullable(side), host: z.boolean(), army: z.nullable(characters) })),
  seats: bySide(
    z.nullable(
      z.object({ name: z.string().check(z.maxLength(80)), present: z.boolean(), ready: z.boolean() }),
    ),
  ),
  opened: z.nullable(z.object({ hand: z.enum(['left', 'right']), side })),
  view: z.nullable(
    z.object({
      eyes: z.enum(['good', 'evil', 'public', 'all']),
      tiles: z.string(),
      removed: bySide(characters),
      turn: z.nullable(side),
      result: z.nullable(z.object({ winner: z.nullable(side), reason: z.enum(reasons) })),
      ring: z.nullable(
        z.object({ bearer: z.nullable(z.enum(['frodo', 'sam'])), wears: count, mithril: z.boolean() }),
      ),
      quiet: count,
      repeat: z.nullable(count),
      repetition: bySide(z.object({ run: z.array(z.tuple([count, count])), chase: z.array(z.number()) })),
      ply: count,
    }),
  ),
  steps: z.array(z.looseObject({ action: z.looseObject({}), events: z.array(z.unknown()) })),
  clocks: z.nullable(bySide(z.number())),
  drawOffer: z.nullable(side),
  rematchOffer: z.nullable(side),
  claimAfter: z.number(),
  claimIn: z.nullable(z.number()),
  record: z.nullable(z.looseObject({ format: z.literal('lotr-stratego/game'), version: z.literal(1) })),
});
