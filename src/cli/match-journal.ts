import { appendFileSync, existsSync, readFileSync, truncateSync } from 'node:fs';
import type { GameReport, Terms } from './match-game.ts';

const VERSION = 1;

const isReport = (value: Partial<GameReport> | null): value is GameReport =>
  Number.isInteger(value?.game) &&
  Number.isInteger(value?.plies) &&
  value?.winner !== undefined &&
  !!value.ms;

function parseLine(line: string): Partial<GameReport> | null {
  try {
    return JSON.parse(line) as Partial<GameReport> | null;
  } catch {
    return null;
  }
}

export const appendGame = (path: string, report: GameReport): void =>
  appendFileSync(path, `${JSON.stringify(report)}\n`);

/** The games already played, from a file of JSON lines: the match's terms, then one line a game. */
export function openJournal(
  path: string,
  { players, mode, rules, seed, paired, build }: Terms,
): GameReport[] {
  const header = JSON.stringify({
    format: 'lotr-stratego-match',
    version: VERSION,
    players,
    mode,
    rules,
    seed,
    paired,
    build,
  });
  const text = existsSync(path) ? readFileSync(path, 'utf8') : '';
  if (text === '') {
    appendFileSync(path, `${header}\n`);
    return [];
  }
  const [first, ...lines] = text.split('\n');
  if (first !== header || lines.length === 0)
    throw new Error(
      `${path} does not hold this match (same players, mode, rules, seed, pairing and build); name another file.`,
    );
  const unfinished = lines.pop() ?? '';
  const reports = lines.map((line, index) => {
    const report = parseLine(line);
    if (!isReport(report)) throw new Error(`line ${index + 2} of ${path} is not a game.`);
    return report;
  });
  // A line that was cut short by a crash is played again.
  if (unfinished) truncateSync(path, Buffer.byteLength(text) - Buffer.byteLength(unfinished));
  return reports;
}
