import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { DEFAULT_LIMITS, type Limits } from '../server/limits.ts';
import type { RunningServer } from '../server/server.ts';
import { wholeNumber } from './flags.ts';

interface Flags extends Limits {
  readonly port: number;
  readonly host: string;
  readonly data: string;
  readonly publicUrl?: string;
  readonly trustProxy?: boolean;
  readonly logLevel: string;
}

const LOG_LEVELS = ['silent', 'error', 'warn', 'info', 'debug'];
const SHUTDOWN_MS = 8000;

function webAddress(text: string): string {
  if (!/^https?:\/\//.test(text) || !URL.canParse(text))
    throw new InvalidArgumentError('It must be an address that begins with http:// or https://.');
  const { origin, pathname } = new URL(text);
  return origin + pathname.replace(/\/?$/, '/');
}

function explained(error: NodeJS.ErrnoException, { port, host }: Flags): Error {
  if (error.code === 'EADDRINUSE')
    return new Error(`port ${port} is already in use; choose another with --port.`);
  if (error.code === 'EACCES')
    return new Error(`port ${port} needs more rights; choose another with --port.`);
  if (['EADDRNOTAVAIL', 'ENOTFOUND', 'EAI_AGAIN', 'EINVAL'].includes(error.code ?? ''))
    return new Error(`"${host}" is not an address of this machine; check --host.`);
  return error;
}

async function announce({ url, networkUrls: [best, ...others] }: RunningServer): Promise<void> {
  console.log(`The game is at ${url}`);
  if (!best) return;
  const { default: QRCode } = await import('qrcode');
  console.log(`Phones and other computers can open ${best}`);
  console.log(await QRCode.toString(best, { type: 'terminal', small: true }));
  if (others.length > 0)
    console.log(`If they cannot, start with --public-url and one of: ${others.join(' ')}`);
}

function stopOnSignal(server: RunningServer): void {
  let stopping = false;
  for (const signal of ['SIGINT', 'SIGTERM'])
    process.on(signal, () => {
      // npm passes on the Ctrl+C that the terminal has already sent.
      if (stopping) return;
      stopping = true;
      setTimeout(() => process.exit(1), SHUTDOWN_MS).unref();
      void server.stop().then(() => process.exit(0));
    });
}

async function serve(flags: Flags, command: Command): Promise<void> {
  // As the default command, this one is handed any word that names no other.
  if (command.args.length > 0)
    throw new Error(`unknown command or argument '${command.args[0]}'; see --help.`);
  const dist = resolve(process.env.STRATEGO_DIST || fileURLToPath(new URL('../../dist', import.meta.url)));
  if (!existsSync(join(dist, 'index.html')))
    throw new Error(`${dist} holds no built page; run "npm run build".`);
  const { startServer } = await import('../server/server.ts');
  const { port, host, data, publicUrl, trustProxy, logLevel, ...limits } = flags;
  const databaseUrl = process.env.DATABASE_URL || undefined;
  const options = { port, host, data, dist, databaseUrl, publicUrl, trustProxy, logLevel, limits };
  const server = await startServer(options).catch((error: Error) => Promise.reject(explained(error, flags)));
  stopOnSignal(server);
  await announce(server);
}

export function addServeCommand(program: Command): void {
  const limit = (flag: string, about: string, key: keyof Limits): Option =>
    new Option(flag, about).argParser(wholeNumber(1, 1_000_000)).default(DEFAULT_LIMITS[key]);
  program
    .command('serve', { isDefault: true })
    .description('serve the game, with online play (the default command)')
    .allowExcessArguments()
    .option('--port <N>', 'port to listen on; 0 takes any free one', wholeNumber(0, 65_535), 8080)
    .option('--host <H>', 'address to listen on; 0.0.0.0 opens it to the network', '127.0.0.1')
    .option('--data <DIR>', 'folder for the SQLite database, unless DATABASE_URL is set', 'data')
    .option('--public-url <URL>', 'address for links and QR codes, if not the one found', webAddress)
    .option('--trust-proxy', 'take client addresses from X-Forwarded-For')
    .addOption(
      new Option('--log-level <LEVEL>', 'JSON lines on standard error').choices(LOG_LEVELS).default('info'),
    )
    .addOption(limit('--claim-after <SECONDS>', 'absence after which a game may be claimed', 'claimAfter'))
    .addOption(limit('--keep-days <N>', 'days for which an idle game is kept', 'keepDays'))
    .addOption(limit('--games-per-hour <N>', 'new games from one address', 'gamesPerHour'))
    .addOption(limit('--connections <N>', 'open connections from one address', 'connections'))
    .addOption(limit('--guesses-per-minute <N>', 'wrong codes from one address', 'guessesPerMinute'))
    .addOption(limit('--messages-per-second <N>', 'messages on one connection', 'messagesPerSecond'))
    .action(serve);
}
