import { readFileSync } from 'node:fs';
import { Command } from 'commander';
import { addBenchCommand } from './bench.ts';
import { addBotCommand } from './bot.ts';
import { addMatchCommand } from './match.ts';
import { reportLostOutput } from './output.ts';
import { addRefereeCommand } from './referee.ts';
import { addReplayCommand } from './replay.ts';
import { addSetupCommand } from './setup.ts';
import { addServeCommand } from './serve.ts';

const manifest = new URL('../../package.json', import.meta.url);
const { version, description } = JSON.parse(readFileSync(manifest, 'utf8')) as Record<string, string>;

const program = new Command('lotr-stratego')
  .description(description)
  .version(version)
  .showSuggestionAfterError(false);

addServeCommand(program);
addRefereeCommand(program);
addBotCommand(program);
addMatchCommand(program);
addBenchCommand(program);
addSetupCommand(program);
addReplayCommand(program);

reportLostOutput();

try {
  await program.parseAsync();
} catch (error) {
  console.error(`error: ${error instanceof Error ? error.message : String(error)}`);
  process.exit(1);
}
