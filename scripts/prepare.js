// npm runs this before it packs, which includes an install from a git URL. It also runs it after a plain
// install in the checkout, where a build would only be repeated by `npm start` or `npm test`.
import { execSync } from 'node:child_process';
import { realpathSync, rmSync } from 'node:fs';

const { npm_command: command, npm_config_global: global, INIT_CWD: calledFrom = '.' } = process.env;
const isInCheckout = realpathSync(calledFrom) === realpathSync('.');

if (!(isInCheckout && ['ci', 'install'].includes(command) && global !== 'true')) {
  rmSync('lib', { recursive: true, force: true });
  // Standard output is left to npm, whose `pack --json` is read by programs.
  execSync('node scripts/install.js && npm run build', { stdio: ['ignore', 2, 2] });
}
