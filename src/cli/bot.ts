import { randomInt } from 'node:crypto';
import { createInterface } from 'node:readline';
import type { Command } from 'commander';
import { chooseDraft } from '../ai/army-choice.ts';
import { LEVELS, type Level } from '../ai/levels.ts';
import { seededRandom, SIDES } from '../engine/index.ts';
import { BotBoard } from './bot-board.ts';
import { anySeed, wholeNumber } from './flags.ts';
import { COLOURS, makeMove, makeSetup } from './bot-protocol.ts';

interface Flags {
  readonly level?: Level;
  readonly seed?: number;
  readonly ms?: number;
}

const BOARD_LINES = 10;
/** The share of `--ms` that the search may use; the rest is for reading and answering. */
const SEARCH_SHARE = 0.95;

async function playGame(
  lines: AsyncIterator<string>,
  { ms, level = ms ? 5 : 4, seed = randomInt(2 ** 32) }: Flags,
): Promise<void> {
  const [{ Player }, { STYLES }] = await Promise.all([import('../ai/player.ts'), import('../ai/styles.ts')]);
  const read = async (): Promise<string | null> => {
    const { done, value } = await lines.next();
    return done || value.startsWith('QUIT') ? null : value.trim();
  };
  const greeting = await read();
  if (greeting === null) return;
  const side = SIDES.find((option) => new RegExp(`^${COLOURS[option]} .* 10 10$`).test(greeting));
  if (!side)
    throw new Error(
      `the first line must be "RED <opponent> 10 10" or the same with BLUE, not "${greeting}".`,
    );
  const army = chooseDraft(level, side, 'classic', seededRandom(seed)).filter(
    (character) => character !== null,
  );
  console.log(makeSetup(army, side).join('\n'));

  const board = new BotBoard(side, army);
  const player = new Player(STYLES[level], seed);
  for (let line = await read(); line !== null; line = await read()) {
    if (line !== 'START') board.follow(line);
    for (let row = 0; row < BOARD_LINES; row++) if ((await read()) === null) return;
    const deadline = performance.now() + (ms ?? 0) * SEARCH_SHARE;
    const action = player.actFreely(
      board.view,
      board.history,
      ms ? () => performance.now() >= deadline : undefined,
    );
    console.log(action?.type === 'move' ? makeMove(action) : 'SURRENDER');
    const result = await read();
    if (result === null) return;
    board.follow(result);
  }
}

export function addBotCommand(program: Command): void {
  program
    .command('bot')
    .description('play one Classic game over the UCC 2012 protocol, on standard input and output')
    .option(
      '--level <N>',
      'how well it plays, 1 to 5 (default: 4, or 5 with --ms)',
      wholeNumber(1, LEVELS.length),
    )
    .option('--seed <N>', 'fixes its army and its choices', anySeed)
    .option('--ms <N>', "milliseconds a move, in place of the level's budget", wholeNumber(1, 3_600_000))
    .action(async (flags: Flags) => {
      const input = createInterface({ input: process.stdin });
      try {
        await playGame(input[Symbol.asyncIterator](), flags);
      } finally {
        input.close();
        process.stdin.destroy();
      }
    });
}
