import { fork } from 'node:child_process';
import { accessSync, constants, statSync } from 'node:fs';
import { extname, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { playGame, type GameReport, type Terms } from './match-game.ts';
import { appendGame, openJournal } from './match-journal.ts';
import { entrantOf, loadBuild } from './match-players.ts';
import { makeScore, makeSummary } from './match-score.ts';
import { makeVerdict, verdictOf, type Hypotheses } from './match-sprt.ts';
import type { Answer, Order } from './match-worker.ts';

export interface Schedule {
  readonly games: number;
  readonly jobs: number;
  readonly out?: string;
  readonly sprt?: Hypotheses;
}

const INTERRUPTED = 130;

/** A program's name becomes its full path. */
function checkPlayer(name: string, { mode }: Terms): string {
  if (entrantOf(name) !== undefined) return name;
  try {
    accessSync(name, constants.X_OK);
    if (!statSync(name).isFile()) throw new Error('not a file');
  } catch {
    throw new Error(`"${name}" is not a level from 1 to 5, "random", or a program that can be run.`);
  }
  if (mode !== 'classic') throw new Error('other programs play only Classic; use --mode classic.');
  return resolve(name);
}

interface Referee {
  play(game: number): Promise<GameReport>;
  close(): void;
}

function inOwnProcess(terms: Terms): Referee {
  const child = fork(fileURLToPath(new URL(`./match-worker${extname(import.meta.url)}`, import.meta.url)));
  return {
    play: (game) =>
      new Promise((resolve, reject) => {
        const died = (): void => reject(new Error(`the process that played game ${game + 1} stopped.`));
        child.once('exit', died);
        child.once('message', (answer: Answer) => {
          child.off('exit', died);
          if ('report' in answer) resolve(answer.report);
          else reject(new Error(answer.error));
        });
        child.send({ terms, game } satisfies Order);
      }),
    close: () => void (child.connected && child.disconnect()),
  };
}

const inThisProcess = (terms: Terms): Referee => ({
  play: (game) => playGame(terms, game),
  close: () => undefined,
});

export async function runMatch(asked: Terms, { games, jobs, out, sprt }: Schedule): Promise<void> {
  if (!(await loadBuild(asked.build)).parseRules(asked.rules).ok)
    throw new Error(`the build in ${asked.build} does not know these rules.`);
  const terms: Terms = {
    ...asked,
    players: [checkPlayer(asked.players[0], asked), checkPlayer(asked.players[1], asked)],
  };
  const reports = (out ? openJournal(out, terms) : []).filter(({ game }) => game < games);
  const played = new Set(reports.map(({ game }) => game));
  const waiting = Array.from({ length: games }, (_, game) => game).filter((game) => !played.has(game));
  const referees = Array.from({ length: Math.min(jobs, waiting.length) }, () =>
    jobs === 1 ? inThisProcess(terms) : inOwnProcess(terms),
  );

  const isDecided = (): boolean => sprt !== undefined && verdictOf(reports, sprt) !== null;
  const stop = (): void => {
    if (reports.length > 0) console.log(makeSummary(terms, reports));
    console.error(
      out ? 'Stopped. The same command goes on from here.' : 'Stopped. With --out, a match can be resumed.',
    );
    process.exit(INTERRUPTED);
  };
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, stop);

  async function work(referee: Referee): Promise<void> {
    for (let game = waiting.shift(); game !== undefined && !isDecided(); game = waiting.shift()) {
      const report = await referee.play(game);
      reports.push(report);
      if (out) appendGame(out, report);
      const cause = report.reason === 'forfeit' ? `; game ${game + 1} was forfeited: ${report.cause}` : '';
      console.error(`${reports.length}/${games}  ${makeScore(reports)}${cause}`);
    }
  }
  await Promise.all(referees.map(work)).finally(() => referees.forEach((referee) => referee.close()));
  console.log(makeSummary(terms, reports));
  if (sprt) console.log(makeVerdict(reports, sprt));
}
