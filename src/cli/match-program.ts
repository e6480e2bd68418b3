import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { isForbidden, isKnown, rankOf, tileAt, type Side, type Step, type View } from '../engine/index.ts';
import {
  BOARD_ORDER,
  COLOURS,
  inLines,
  makeMove,
  makeOutcome,
  parseMove,
  parseSetup,
  RANK_LETTERS,
} from './bot-protocol.ts';
import { Forfeit, type Seat } from './match-seat.ts';

const MS_PER_TICK = 10;

/** A process's processor time in milliseconds, where the system tells it. */
function cpuMsOf(pid: number | undefined): number | null {
  try {
    const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ').at(-1)?.split(' ') ?? [];
    return (Number(fields[11]) + Number(fields[12])) * MS_PER_TICK;
  } catch {
    return null;
  }
}

const boardLines = (view: View, side: Side): string[] =>
  inLines(
    BOARD_ORDER.map((square) => {
      const tile = tileAt(view, square);
      if (!tile) return isForbidden(square) ? '+' : '.';
      return tile.side === side && isKnown(tile) ? RANK_LETTERS[rankOf(tile.character)] : '#';
    }),
  );

/** A program that speaks the UCC 2012 protocol, with this process as its manager. */
export function programSeat(path: string, side: Side, timeoutSeconds: number): Seat {
  const child = spawn(path, [], { stdio: ['pipe', 'pipe', 'ignore'] });
  const failure = new Promise<never>((_, reject) =>
    child.on('error', (error) => reject(new Error(`cannot run ${path}: ${error.message}`))),
  );
  failure.catch(() => undefined);
  // A program that has exited shows as the end of its output.
  child.stdin.on('error', () => undefined);
  const kill = (): void => void child.kill('SIGKILL');
  process.on('exit', kill);
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const write = (...text: string[]): void => void child.stdin.write(`${text.join('\n')}\n`);
  let lastMove = '';
  let [cpuAtStart, cpu, waited] = [0, 0, 0];

  async function read(): Promise<string> {
    let timer: NodeJS.Timeout | undefined;
    const silence = new Promise<never>((_, reject) => {
      timer = setTimeout(
        () => reject(new Forfeit('forfeit', `no answer in ${timeoutSeconds} s`)),
        timeoutSeconds * 1000,
      );
    });
    const { done, value } = await Promise.race([failure, lines.next(), silence]).finally(() =>
      clearTimeout(timer),
    );
    if (done) throw new Forfeit('forfeit', 'it exited');
    return value;
  }

  const resultLine = (step: Step): string =>
    `${step.side === side || step.action.type !== 'move' ? lastMove : makeMove(step.action)} ${makeOutcome(step)}`;

  return {
    isProgram: true,
    async army() {
      write(`${COLOURS[side]} opponent 10 10`);
      const setup = [await read(), await read(), await read(), await read()];
      cpu = cpuAtStart = cpuMsOf(child.pid) ?? 0;
      const army = parseSetup(setup, side);
      if (!army) throw new Forfeit('forfeit', `bad setup "${setup.join(' ')}"`);
      return army;
    },
    async act(view, history) {
      const start = performance.now();
      // Its own last result is held back until now, so it has nothing to ponder on in our turn.
      write(
        ...(history.length === 0 ? ['START'] : history.slice(-2).map(resultLine)),
        ...boardLines(view, side),
      );
      lastMove = await read();
      waited += performance.now() - start;
      cpu = cpuMsOf(child.pid) ?? cpu;
      if (lastMove.trim() === 'SURRENDER') throw new Forfeit('resigned', 'it surrendered');
      const move = parseMove(lastMove);
      if (!move || move.rest.length > 0) throw new Forfeit('forfeit', `unreadable move "${lastMove}"`);
      return { type: 'move', from: move.from, to: move.to };
    },
    leave() {
      child.stdin.end('QUIT\n');
      kill();
      process.off('exit', kill);
      return cpu > 0 ? cpu - cpuAtStart : waited;
    },
  };
}
