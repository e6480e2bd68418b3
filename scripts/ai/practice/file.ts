// Games of trials are too large for JSON. Each is kept as its length in four bytes, and then in V8's own encoding.
import { appendFileSync, existsSync, readFileSync, truncateSync } from 'node:fs';
import { deserialize, serialize } from 'node:v8';
import { SIGNS } from '../../../src/ai/instinct/signs.ts';
import type { Practice } from './trials.ts';

const HEADER = 4;

export function storePractice(path: string, game: Practice): void {
  const body = serialize({ version: 1, signs: SIGNS, game });
  const header = Buffer.alloc(HEADER);
  header.writeUInt32LE(body.length);
  appendFileSync(path, Buffer.concat([header, body]));
}

/** A game that was cut short by a crash is cut off the file, so that more can follow. */
export function readPractice(path: string): Practice[] {
  const bytes = existsSync(path) ? readFileSync(path) : Buffer.alloc(0);
  const games: Practice[] = [];
  let at = 0;
  while (at + HEADER <= bytes.length && at + HEADER + bytes.readUInt32LE(at) <= bytes.length) {
    const body = bytes.subarray(at + HEADER, (at += HEADER + bytes.readUInt32LE(at)));
    const { version, signs, game } = deserialize(body) as { version: number; signs: number; game: Practice };
    if (version !== 1 || signs !== SIGNS)
      throw new Error(`${path} holds trials of another set of signs. Move it away to start afresh.`);
    games.push(game);
  }
  if (at < bytes.length && games.length === 0) throw new Error(`${path} holds no whole game of trials.`);
  if (at < bytes.length) truncateSync(path, at);
  return games;
}
