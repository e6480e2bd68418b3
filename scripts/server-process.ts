import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';

const COMMAND = join(import.meta.dirname, '../bin/lotr-stratego.js');

export interface ServerProcess {
  readonly url: string;
  readonly port: number;
  readonly pid: number;
  /** All that it has printed, on both streams. */
  output(): string;
  /** Resolves with the exit code, or `null` when the signal itself ended it. */
  kill(signal: NodeJS.Signals): Promise<number | null>;
}

/** Runs the built `serve` command, and resolves once it has printed its address. */
export function spawnServer(
  flags: readonly string[],
  databaseUrl = '',
  command = COMMAND,
): Promise<ServerProcess> {
  const child = spawn(process.execPath, [command, ...flags], {
    env: { ...process.env, DATABASE_URL: databaseUrl },
  });
  const ended = once(child, 'close');
  const reap = (): boolean => child.kill('SIGKILL');
  process.once('exit', reap);
  void ended.then(() => process.off('exit', reap));
  let output = '';
  return new Promise((resolve, reject) => {
    void ended.then(([code]) => reject(new Error(`serve ended with code ${code}: ${output}`)));
    child.stderr.on('data', (text) => (output += text));
    child.stdout.on('data', (text) => {
      output += text;
      const [, url, port] = /is at (http:\S+:(\d+)\/)/.exec(String(text)) ?? [];
      if (!url) return;
      resolve({
        url,
        port: Number(port),
        pid: child.pid ?? 0,
        output: () => output,
        kill: async (signal) => (child.kill(signal), (await ended)[0] as number | null),
      });
    });
  });
}
