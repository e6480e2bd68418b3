import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Command } from 'commander';

export function addServeCommand(program: Command): void {
  program
    .command('serve', { isDefault: true })
    .description('serve the game, with online play')
    .option('--port <N>', 'port to listen on; 0 takes any free one', '8080')
    .option('--host <H>', 'address to listen on', '127.0.0.1')
    .option('--data <DIR>', 'folder for the SQLite database', 'data')
    .action(async ({ port, host, data }: Record<string, string>) => {
      const { startServer } = await import('../server/server.ts');
      const dist = resolve(
        process.env.STRATEGO_DIST ?? fileURLToPath(new URL('../../dist', import.meta.url)),
      );
      const server = await startServer({ port: Number(port), host, data, dist }).catch((error) => {
        throw error.code === 'EADDRINUSE'
          ? new Error(`port ${port} is in use; choose another with --port.`)
          : error;
      });
      console.log(`The game is at ${server.url}`);
    });
}
