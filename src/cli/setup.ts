import { Option, type Command } from 'commander';
import { SIDES, type Side } from '../engine/roster.ts';
import { MODES, type Mode } from '../engine/rules.ts';
import { fileError, readInput } from './read-input.ts';

async function check(path: string, { side, mode }: { side: Side; mode: Mode }): Promise<void> {
  const { makeSetup, readSetup, SETUP_LIMIT } = await import('../storage/setup-file.ts');
  const { setupFileWords, setupProblemText } = await import('../text/armies.ts');
  const { hasFirstMove } = await import('../engine/index.ts');
  const read = readSetup(await readInput(path, SETUP_LIMIT), side, mode);
  if (!read.ok) throw fileError(path, setupProblemText('en', read.problem));
  if (read.mayBeUpsideDown) console.error(`warning: ${setupFileWords.en.upsideDown}`);
  if (!hasFirstMove(read.army, side, mode))
    console.error('warning: this army has no first move, so it would lose at once.');
  process.stdout.write(makeSetup(read.army));
}

export function addSetupCommand(program: Command): void {
  const setup = program.command('setup').description('work with setup files');
  setup
    .command('check')
    .description('read a setup file and print it in clean form, or say what is wrong')
    .argument('<file>', 'the setup file, or - for standard input')
    .addOption(new Option('--side <side>', 'whose army it is').choices(SIDES).makeOptionMandatory())
    .addOption(
      new Option('--mode <mode>', "ring also keeps Evil's Strongholds and Flag off the gates")
        .choices(MODES)
        .default('classic'),
    )
    .action(check);
  setup.allowExcessArguments().action(() => {
    throw new Error('the command is "setup check FILE --side good|evil".');
  });
}
