import type { Command } from 'commander';
import { fileError, readInput } from './read-input.ts';

async function replay(path: string): Promise<void> {
  const { makeReport, viewOf } = await import('../engine/index.ts');
  const { readRecord } = await import('../storage/record-file.ts');
  const { RECORD_LIMIT } = await import('../storage/record.ts');
  const { fileProblemText } = await import('../text/files.ts');
  const read = readRecord(await readInput(path, RECORD_LIMIT));
  if (!read.ok) throw fileError(path, fileProblemText('en', read.problem));
  process.stdout.write(`${JSON.stringify(makeReport(viewOf(read.value.game, 'all')))}\n`);
}

export function addReplayCommand(program: Command): void {
  program
    .command('replay')
    .description('check a game record and print its final position as referee would')
    .argument('<file>', 'the record, or - for standard input')
    .action(replay);
}
