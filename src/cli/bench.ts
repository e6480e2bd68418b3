import type { Command } from 'commander';
import { wholeNumber } from './flags.ts';

export function addBenchCommand(program: Command): void {
  program
    .command('bench')
    .description('measure random playouts and the search, for each second of processor time')
    .option('--ms <N>', 'how long to run each measurement', wholeNumber(1, 600_000), 2000)
    .option('--levels', 'also time each level')
    .action(async ({ ms, levels = false }: { ms: number; levels?: boolean }) => {
      const { runBench } = await import('./bench-run.ts');
      runBench(ms / 1000, levels);
    });
}
