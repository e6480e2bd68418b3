import { createInterface } from 'node:readline';
import type { Command } from 'commander';

export function addRefereeCommand(program: Command): void {
  program
    .command('referee')
    .description('judge positions: one JSON request a line on standard input, one JSON answer a line')
    .action(async () => {
      const { answerLine } = await import('./referee-answer.ts');
      for await (const line of createInterface({ input: process.stdin, crlfDelay: Infinity }))
        process.stdout.write(`${JSON.stringify(answerLine(line))}\n`);
    });
}
