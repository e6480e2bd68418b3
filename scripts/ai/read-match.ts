import { readFileSync } from 'node:fs';
import type { GameReport, Terms } from '../../src/cli/match-game.ts';

/** Reads a file that `match --out` wrote. */
export function readMatch(path: string): { terms: Terms; games: GameReport[] } {
  const [header, ...lines] = readFileSync(path, 'utf8').trim().split('\n');
  return { terms: JSON.parse(header) as Terms, games: lines.map((line) => JSON.parse(line) as GameReport) };
}
