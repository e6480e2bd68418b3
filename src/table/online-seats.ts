import * as z from 'zod/mini';
import { CHARACTERS, HOME_SQUARES, MODES } from '../engine/index.ts';
import { TOKEN_SHAPE } from '../host/terms.ts';
import type { KeyValueStorage } from '../storage/key-value.ts';

const PREFIX = 'seat:';
const VERSION = 1;
const KEPT_MS = 365 * 86_400_000;

// Each part falls back alone, so that nothing but a bad token costs the seat.
const schema = z.object({
  token: z.string().check(z.regex(TOKEN_SHAPE)),
  updated: z.catch(z.number(), 0),
  autoSetup: z.catch(z.boolean(), false),
  /** The round that `draft`, `handicap` and `guesses` belong to. */
  round: z.catch(z.number(), 0),
  draft: z.catch(
    z.nullable(z.readonly(z.array(z.nullable(z.enum(CHARACTERS))).check(z.length(HOME_SQUARES)))),
    null,
  ),
  handicap: z.catch(z.int().check(z.minimum(0)), 0),
  guesses: z.catch(z.record(z.string(), z.string()), {}),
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

export function dropOldSeats(storage: KeyValueStorage): void {
  for (const { game, updated } of keptSeats(storage))
    if (Date.now() - updated > KEPT_MS) storage.remove(PREFIX + game);
}
