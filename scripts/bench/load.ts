// Plays many games at once against one server process on loopback. Needs a build, and Linux for /proc.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import {
  DEFAULT_RULES,
  legalActions,
  makeAction,
  opposite,
  pick,
  seededRandom,
  tileAt,
} from '../../src/engine/index.ts';
import { startPostgres } from '../postgres.ts';
import { spawnServer } from '../server-process.ts';
import { startPair, WireClient, type Pair } from '../wire-client.ts';

const { values: flags } = parseArgs({
  options: {
    games: { type: 'string', default: '100,1000' },
    seconds: { type: 'string', default: '30' },
    /** Actions that each game is given before the measuring starts. */
    plies: { type: 'string', default: '0' },
    /** Instead: one game of this many actions, timed in tenths. */
    length: { type: 'string' },
    postgres: { type: 'boolean', default: false },
  },
});

const PERIOD_MS = 2000;
const AT_ONCE = 50;
const MAX_GAMES = 8000;
const TERMS = {
  mode: 'ring',
  rules: { ...DEFAULT_RULES, quiet: 0 },
  clock: { seconds: 3600, increment: 5 },
} as const;
const UNLIMITED = ['--games-per-hour', '--connections', '--messages-per-second'].flatMap((flag) => [
  flag,
  '1000000',
]);
const random = seededRandom(1);

function bounded(text: string, min: number, max: number): number {
  if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
  throw new Error(`"${text}" is not a whole number from ${min} to ${max}.`);
}

function cpuMs(pid: number): number {
  const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' ');
  return (Number(fields[11]) + Number(fields[12])) * 10;
}

const peakMegabytes = (pid: number): number =>
  Math.round(Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]) / 1024);

const rounded = (value: number): number => Number(value.toPrecision(3));
const percentile = (sorted: readonly number[], part: number): number =>
  rounded(sorted[Math.min(sorted.length - 1, Math.floor(sorted.length * part))]);

const newPair = (url: string): Promise<Pair> =>
  startPair({ good: new WireClient(url), evil: new WireClient(url) }, random, TERMS);

/** Gives the milliseconds from sending a random action to the opponent receiving it; `null` when the game is over. */
async function playOne(pair: Pair, peaceful = false): Promise<number | null> {
  const side = pair.good.latest?.view?.turn;
  if (!side) return null;
  const { view } = pair[side];
  const legal = legalActions(view);
  const quiet = peaceful ? legal.filter((action) => action.type === 'move' && !tileAt(view, action.to)) : [];
  const action = makeAction(pick(quiet.length > 0 ? quiet : legal, random));
  const sent = performance.now();
  const received = pair[opposite(side)].until((snapshot) => (snapshot.view?.ply ?? 0) > view.ply);
  const [answer, ms] = await Promise.all([
    pair[side].act(action),
    received.then(() => performance.now() - sent),
  ]);
  if (!answer.ok) throw new Error(`${action} was refused: ${JSON.stringify(answer)}`);
  return ms;
}

async function measureCrowd(url: string, pid: number, games: number): Promise<void> {
  const [seconds, plies] = [bounded(flags.seconds, 2, 600), bounded(flags.plies, 0, 2000)];
  const pairs: Pair[] = [];
  while (pairs.length < games) {
    const group = Array.from({ length: Math.min(AT_ONCE, games - pairs.length) }, async () => {
      const pair = await newPair(url);
      for (let ply = 0; ply < plies; ply++) await playOne(pair, true);
      return pair;
    });
    pairs.push(...(await Promise.all(group)));
  }
  const times: number[] = [];
  const [start, cpuBefore, ownBefore] = [performance.now(), cpuMs(pid), cpuMs(process.pid)];
  await Promise.all(
    pairs.map(async (_, index) => {
      // The schedule is fixed, so that a slow answer does not thin out the load.
      for (let due = start + random() * PERIOD_MS; due < start + seconds * 1000; due += PERIOD_MS) {
        await sleep(Math.max(0, due - performance.now()));
        let ms = await playOne(pairs[index]);
        while (ms === null) {
          pairs[index].good.close();
          pairs[index].evil.close();
          ms = await playOne((pairs[index] = await newPair(url)));
        }
        times.push(ms);
      }
    }),
  );
  const [elapsed, cpu] = [performance.now() - start, cpuMs(pid) - cpuBefore];
  times.sort((a, b) => a - b);
  const figures = {
    games,
    actionsPerSecond: Math.round((times.length / elapsed) * 1000),
    medianMs: percentile(times, 0.5),
    p99Ms: percentile(times, 0.99),
    maxMs: percentile(times, 1),
    peakMegabytes: peakMegabytes(pid),
    serverCpuMsPerAction: rounded(cpu / times.length),
    serverCores: rounded(cpu / elapsed),
    clientCores: rounded((cpuMs(process.pid) - ownBefore) / elapsed),
  };
  console.log(JSON.stringify(figures));
  for (const pair of pairs) for (const client of [pair.good, pair.evil]) client.close();
}

async function measureLength(url: string, pid: number, length: number): Promise<void> {
  const tenth = Math.ceil(length / 10);
  // A first game warms the compiler up, which would otherwise flatter the later actions.
  for (const [parts, reported] of [
    [3, false],
    [10, true],
  ] as const) {
    const pair = await newPair(url);
    for (let part = 1; part <= parts; part++) {
      const [times, cpuBefore] = [[] as number[], cpuMs(pid)];
      while (times.length < tenth) {
        const ms = await playOne(pair, true);
        if (ms === null) throw new Error('The game ended early.');
        times.push(ms);
      }
      const serverCpuMsPerAction = rounded((cpuMs(pid) - cpuBefore) / tenth);
      const medianMs = percentile(
        times.sort((a, b) => a - b),
        0.5,
      );
      if (reported) console.log(JSON.stringify({ upToAction: part * tenth, medianMs, serverCpuMsPerAction }));
    }
    for (const client of [pair.good, pair.evil]) client.close();
  }
}

const runs = flags.length
  ? [bounded(flags.length, 100, 50_000)]
  : flags.games.split(',').map((games) => bounded(games, 1, MAX_GAMES));
const postgres = flags.postgres ? await startPostgres() : null;
try {
  for (const size of runs) {
    const data = mkdtempSync(join(tmpdir(), 'stratego-load-'));
    const server = await spawnServer(
      ['--port', '0', '--data', data, ...UNLIMITED],
      await postgres?.createDatabase(),
    );
    try {
      await (flags.length ? measureLength : measureCrowd)(server.url, server.pid, size);
    } finally {
      await server.kill('SIGKILL');
      rmSync(data, { recursive: true, force: true });
    }
  }
} finally {
  await postgres?.stop();
}
