import { createHash, randomBytes, randomInt } from 'node:crypto';
import { SIDES, type Side } from '../engine/index.ts';
import { CODE_ALPHABET, CODE_LENGTH } from '../host/terms.ts';

export const randomId = (): string => randomBytes(10).toString('hex');

export const randomCode = (): string =>
  Array.from({ length: CODE_LENGTH }, () => CODE_ALPHABET[randomInt(CODE_ALPHABET.length)]).join('');

export const randomSide = (): Side => SIDES[randomInt(SIDES.length)];

/** Tokens and codes are stored only as digests, so that a copy of the database holds no seat. */
export const digest = (secret: string): string => createHash('sha256').update(secret).digest('base64url');

/** Names a game in the log without giving away its invitation. */
export const logName = (game: string): string => digest(game).slice(0, 8);

/** A driver's error can carry queries and connection settings, so only its words are logged. */
export const causeOf = (error: unknown): string =>
  error instanceof Error ? error.message || String((error as NodeJS.ErrnoException).code) : String(error);
