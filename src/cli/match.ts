import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { DEFAULT_RULES, MODES, parseRules, type Rules } from '../engine/index.ts';
import { anySeed, wholeNumber } from './flags.ts';
import type { Terms } from './match-game.ts';
import type { Schedule } from './match-run.ts';
import type { Hypotheses } from './match-sprt.ts';

function hypotheses(text: string): Hypotheses {
  const [low, high, ...rest] = text.split(',').map((part) => Number(part) / 100);
  if (low > 0 && low < high && high < 1 && rest.length === 0) return [low, high];
  throw new InvalidArgumentError('It must be two scores in percent, the lower first, such as 50,55.');
}

function houseRules(text: string): Rules {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    json = text;
  }
  const rules = parseRules(json);
  if (rules.ok) return rules.value;
  const { problem } = rules;
  throw new InvalidArgumentError(
    problem.code === 'bad-value'
      ? `${problem.key} must be ${problem.allowed}.`
      : 'It must be JSON, such as {"bow":"safe"}.',
  );
}

export function addMatchCommand(program: Command): void {
  const player =
    'a level from 1 to 5, a level with a budget such as 4@50000 or 5@15ms, "random", or the path of a UCC 2012 program';
  program
    .command('match')
    .description('play computer against computer, and print the score of the first')
    .argument('<first>', player)
    .argument('<second>', 'the same, for its opponent')
    .addOption(new Option('--mode <M>', 'the game').choices(MODES).default('classic'))
    .option('--games <N>', 'how many; the players change sides after each', wholeNumber(1, 1_000_000), 20)
    .option('--seed <N>', 'fixes our armies and choices', anySeed, 1)
    .addOption(
      new Option('--rules <JSON>', 'house-rule switches')
        .argParser(houseRules)
        .default(DEFAULT_RULES, 'the usual ones'),
    )
    .option('--paired', 'plays each pair of armies twice, with the players changing sides')
    .option(
      '--sprt <LOW,HIGH>',
      'stops once the score is told to be one or the other, in percent',
      hypotheses,
    )
    .option('--build <FOLDER>', 'the second player comes from that other build of this game', (path) =>
      resolve(path),
    )
    .option('--jobs <N>', 'games played at once', wholeNumber(1, 256), availableParallelism())
    .option('--out <FILE>', 'keeps each game as it ends; the same command resumes from it')
    .option('--timeout <SECONDS>', 'silence after which a program loses', wholeNumber(1, 86_400), 30)
    .action(async (first: string, second: string, flags: Omit<Terms, 'players'> & Schedule) => {
      const { runMatch } = await import('./match-run.ts');
      const { mode, rules, seed, timeout, paired, build } = flags;
      await runMatch({ players: [first, second], mode, rules, seed, timeout, paired, build }, flags);
    });
}
