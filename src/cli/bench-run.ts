import { generateArmy } from '../ai/armies.ts';
import { LEVELS, type Level } from '../ai/levels.ts';
import { decide } from '../ai/decide.ts';
import { Memory } from '../ai/memory.ts';
import { STYLES } from '../ai/styles.ts';
import { think } from '../ai/think.ts';
import { applyMove, coreOfView, listMoves, MAX_MOVES } from '../engine/core/index.ts';
import {
  createGame,
  fullArmy,
  MODES,
  play,
  seededRandom,
  shuffled,
  startingPosition,
  viewOf,
  type Mode,
  type Step,
  type View,
} from '../engine/index.ts';

const STARTS = 64;
const SAMPLE_EVERY = 23;

/** Processor time, so that a busy machine shows nearly the same figures as an idle one. */
function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

/** Repeats a job for about `seconds`, after a warm-up, and gives what it counted for each second. */
function rate(seconds: number, job: () => number): number {
  for (const end = cpuSeconds() + seconds / 4; cpuSeconds() < end;) job();
  const start = cpuSeconds();
  let count = 0;
  do count += job();
  while (cpuSeconds() < start + seconds);
  return count / (cpuSeconds() - start);
}

/** Whole games from shuffled armies, on the referee's own core: list every legal action, pick one, apply it. */
function playouts(mode: Mode, seconds: number): number {
  const random = seededRandom(1);
  const starts = Array.from({ length: STARTS }, () => {
    const armies = { good: shuffled(fullArmy('good'), random), evil: shuffled(fullArmy('evil'), random) };
    return coreOfView(viewOf(createGame(startingPosition(mode, armies)), 'all'));
  });
  const core = starts[0].clone();
  const moves = new Int32Array(MAX_MOVES);
  let games = 0;
  return rate(seconds, () => {
    core.copyFrom(starts[games++ % STARTS]);
    while (core.result === null) applyMove(core, moves[Math.floor(random() * listMoves(core, moves))]);
    return core.ply;
  });
}

/** Positions from all through a game of level 2 against itself. */
function samplePositions(mode: Mode): { view: View; history: Step[] }[] {
  const random = seededRandom(1);
  const armies = { good: generateArmy('good', mode, random), evil: generateArmy('evil', mode, random) };
  const samples = [];
  const history: Step[] = [];
  for (let game = createGame(startingPosition(mode, armies)); game.turn;) {
    const view = viewOf(game, game.turn);
    if (game.ply % SAMPLE_EVERY === 0) samples.push({ view, history: [...history] });
    const played = play(game, think({ view, history, level: 2, seed: 1 }));
    if (!played.ok) throw new Error(`the computer's action was refused: ${played.refusal.code}.`);
    history.push(played.step);
    game = played.game;
  }
  return shuffled(samples, random);
}

const figure = (value: number): string => Math.round(value).toLocaleString('en').padStart(12);

export function runBench(seconds: number, withLevels: boolean): void {
  console.log('Random playouts, moves a second');
  for (const mode of MODES) console.log(`  ${mode.padEnd(8)}${figure(playouts(mode, seconds))}`);
  console.log('Search, positions a second');
  for (const mode of MODES) {
    const samples = samplePositions(mode);
    let next = 0;
    const search = (level: Level): number => {
      const { view, history } = samples[next++ % samples.length];
      return decide(view, new Memory(view, history), STYLES[level], 1).work;
    };
    console.log(`  ${mode.padEnd(8)}${figure(rate(seconds, () => search(4)))}`);
    for (const level of withLevels ? LEVELS : []) {
      const start = cpuSeconds();
      samples.forEach(() => search(level));
      console.log(
        `    level ${level}: ${((1000 * (cpuSeconds() - start)) / samples.length).toFixed(1)} ms an action`,
      );
    }
  }
}
