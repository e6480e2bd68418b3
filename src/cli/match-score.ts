import { opposite, SIDES } from '../engine/index.ts';
import type { GameReport, Terms } from './match-game.ts';

const Z_95 = 1.96;

/** Wilson's 95% interval for a score between 0 and 1. Counting a draw as half a win only widens it. */
export function confidenceInterval(score: number, games: number): [low: number, high: number] {
  const spread = (Z_95 * Z_95) / games;
  const centre = (score + spread / 2) / (1 + spread);
  const margin = Math.sqrt(spread * score * (1 - score) + (spread * spread) / 4) / (1 + spread);
  return [Math.max(0, centre - margin), Math.min(1, centre + margin)];
}

const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;

/** The first player's wins, draws and losses. */
export function makeScore(reports: readonly GameReport[]): string {
  const wins = reports.filter(({ winner, first }) => winner === first).length;
  const draws = reports.filter(({ winner }) => winner === null).length;
  const score = (wins + draws / 2) / reports.length;
  const [low, high] = confidenceInterval(score, reports.length).map(percent);
  return `${wins} won, ${draws} drawn, ${reports.length - wins - draws} lost: ${percent(score)} (95% interval ${low} to ${high})`;
}

export function makeSummary({ players, mode }: Terms, reports: readonly GameReport[]): string {
  const count = (test: (report: GameReport) => boolean): number => reports.filter(test).length;
  const reasons = [...new Set(reports.map(({ reason }) => reason))].sort();
  const plies = reports.map((report) => report.plies).sort((a, b) => a - b);
  const total = plies.reduce((sum, length) => sum + length, 0) || 1;
  const times = players.map((name, index) => {
    const spent = reports.map(({ ms, first, plies }) => ms[index === 0 ? first : opposite(first)] * plies);
    return `${name} ${(spent.reduce((sum, ms) => sum + ms, 0) / total).toFixed(1)} ms`;
  });
  return [
    `${players[0]} against ${players[1]}, ${mode}, ${reports.length} games`,
    makeScore(reports),
    `Wins by side: ${SIDES.map((side) => `${side} ${count(({ winner }) => winner === side)}`).join(', ')}`,
    `Endings: ${reasons.map((reason) => `${reason} ${count((report) => report.reason === reason)}`).join(', ')}`,
    `Actions in a game: median ${plies[plies.length >> 1]}, from ${plies[0]} to ${plies.at(-1)}`,
    `Processor time for an action: ${times.join(', ')}`,
  ].join('\n');
}
