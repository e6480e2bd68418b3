import * as z from 'zod/mini';
import { MODES } from '../engine/index.ts';
import { orderSchema } from '../host/messages.ts';
import { draftSchema } from '../host/notes.ts';
import { TOKEN_SHAPE } from '../host/terms.ts';
import type { KeyValueStorage } from '../storage/key-value.ts';

const PREFIX = 'seat:';
const VERSION = 1;
const HOUR_MS = 3_600_000;
const KEPT_MS = 365 * 24 * HOUR_MS;

const unsent = z.object({ id: z.string(), round: z.number(), order: orderSchema });
export type UnsentOrder = z.infer<typeof unsent>;

// Each part falls back alone, so that nothing but a bad token costs the seat.
const schema = z.object({
  token: z.string().check(z.regex(TOKEN_SHAPE)),
  updated: z.catch(z.number(), () => Date.now()),
  autoSetup: z.catch(z.boolean(), false),
  /** The round that `draft`, `handicap` and `guesses` belong to. */
  round: z.catch(z.number(), 0),
  draft: z.catch(z.nullable(draftSchema), null),
  handicap: z.catch(z.int().check(z.minimum(0)), 0),
  guesses: z.catch(z.record(z.string(), z.string()), {}),
  /** The id of the notes that came with the seat from another browser. */
  notesTaken: z.catch(z.string(), ''),
  /** Orders that the server has not answered, the oldest first. */
  unsent: z.catch(z.array(unsent), []),
  /** Once the game is over: since when, and whether a rematch is on offer. */
  ended: z.catch(z.nullable(z.object({ at: z.number(), offered: z.boolean() })), null),
  /** For the menu, while the game is unfinished. */
  listing: z.catch(z.nullable(z.object({ mode: z.enum(MODES), opponent: z.string() })), null),
});

/** What this browser keeps of a seat in an online game. The token is the seat. */
export type KeptSeat = Readonly<z.infer<typeof schema>>;

export const randomHex = (bytes: number): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (byte) =>
    byte.toString(16).padStart(2, '0'),
  ).join('');

export const freshSeat = (): KeptSeat => schema.parse({ token: randomHex(24) });

export function loadSeat(storage: KeyValueStorage, game: string): KeptSeat | null {
  try {
    return schema.parse(JSON.parse(storage.get(PREFIX + game) ?? ''));
  } catch {
    return null;
  }
}

/** `false` when the seat will not outlast the page. */
export const saveSeat = (storage: KeyValueStorage, game: string, seat: KeptSeat): boolean =>
  storage.set(PREFIX + game, JSON.stringify({ version: VERSION, ...seat, updated: Date.now() }));

/** The newest first. */
export const keptSeats = (storage: KeyValueStorage): (KeptSeat & { readonly game: string })[] =>
  storage
    .keys(PREFIX)
    .map((key) => key.slice(PREFIX.length))
    .flatMap((game) => {
      const seat = loadSeat(storage, game);
      return seat ? [{ ...seat, game }] : [];
    })
    .sort((a, b) => b.updated - a.updated);

/** The game that ended last, while a rematch is likely: for an hour, or for a day if one is on offer. */
export const gameToRematch = (storage: KeyValueStorage): string | null =>
  keptSeats(storage)
    .flatMap(({ game, ended }) => (ended ? { game, ...ended } : []))
    .filter(({ at, offered }) => Date.now() - at < (offered ? 24 : 1) * HOUR_MS)
    .sort((a, b) => b.at - a.at)
    .at(0)?.game ?? null;

export function dropOldSeats(storage: KeyValueStorage): void {
  for (const { game, updated } of keptSeats(storage))
    if (Date.now() - updated > KEPT_MS) storage.remove(PREFIX + game);
}
