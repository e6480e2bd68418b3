// Usage: npx tsx scripts/bench/records.ts
// Measures how opening a game grows with its length. Fails if time or memory grows faster than the length.
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { openRecording, type Recording } from '../../src/playback/recording.ts';
import { summaryOf, type Summary } from '../../src/replay/summary.ts';
import { matchOfRecord } from '../../src/host/match.ts';
import { loadGame, saveGame, saveOfRecord } from '../../src/storage/games.ts';
import { makeRecordFile, readRecord } from '../../src/storage/record-file.ts';
import { type GameRecord } from '../../src/storage/record.ts';
import { makeShareLink } from '../../src/storage/share-link.ts';
import { memoryStorage } from '../../src/storage/key-value.ts';
import { longGame } from './long-game.ts';

const LENGTHS = [500, 5000];
const ROUNDS = 9;
const COPIES = 20;
/** Room for noise. Quadratic growth would give 10 here. */
const WORST_GROWTH_PER_ACTION = 1.5;

setFlagsFromString('--expose-gc');
const collect = runInNewContext('gc') as () => void;

/** The median CPU time of one call, in milliseconds. */
function cpuTime(work: () => unknown, calls: number): number {
  const rounds = Array.from({ length: ROUNDS }, () => {
    const before = process.cpuUsage();
    for (let call = 0; call < calls; call++) work();
    const { user, system } = process.cpuUsage(before);
    return (user + system) / 1000 / calls;
  });
  return rounds.sort((a, b) => a - b)[ROUNDS >> 1];
}

/** The KiB that one result keeps alive. */
function retained(work: () => unknown): number {
  const used = (): number => {
    // Typed arrays are freed by the collection after the one that finds them.
    collect();
    collect();
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    return heapUsed + arrayBuffers;
  };
  const before = used();
  const kept = Array.from({ length: COPIES }, work);
  return (used() - before) / kept.length / 1024;
}

function prepareReplay(record: GameRecord): [Recording, Summary] {
  const recording = openRecording(record);
  return [recording, summaryOf(recording)];
}

async function measure(length: number): Promise<Record<string, number>> {
  const record = longGame(length);
  const file = Buffer.from(makeRecordFile(record));
  const storage = memoryStorage();
  let save = saveOfRecord('long', record, 'good', {});
  saveGame(storage, save);
  if (!readRecord(file).ok || !loadGame(storage, 'long').ok) throw new Error('The long game does not open.');
  const recording = openRecording(record);
  const calls = 25_000 / length;
  let ply = 0;
  return {
    'file, KiB': file.length / 1024,
    'share link, KiB': (await makeShareLink('http://localhost/', record)).length / 1024,
    'read a file, ms': cpuTime(() => readRecord(file), calls),
    'load a save, ms': cpuTime(() => loadGame(storage, 'long'), calls),
    'write a save, ms': cpuTime(
      () => saveGame(storage, (save = { ...save, revision: save.revision + 1 })),
      calls * 10,
    ),
    'prepare a replay, ms': cpuTime(() => prepareReplay(record), calls),
    'jump in a replay, ms': cpuTime(() => recording.viewAt((ply = (ply + 137) % length), 'all'), 200),
    'open game, KiB': retained(() => matchOfRecord(record)),
    'open replay, KiB': retained(() => prepareReplay(record)),
  };
}

const [short, long] = [await measure(LENGTHS[0]), await measure(LENGTHS[1])];
const rounded = (value: number): number => Number(value.toPrecision(3));
console.table(
  Object.keys(short).map((name) => ({
    measure: name,
    [`${LENGTHS[0]} actions`]: rounded(short[name]),
    [`${LENGTHS[1]} actions`]: rounded(long[name]),
    ratio: rounded(long[name] / short[name]),
  })),
);
const limit = (LENGTHS[1] / LENGTHS[0]) * WORST_GROWTH_PER_ACTION;
const steep = Object.keys(short).filter((name) => long[name] / short[name] > limit);
if (steep.length > 0) {
  console.error(`Grows faster than the game's length: ${steep.join('; ')}`);
  process.exitCode = 1;
}
