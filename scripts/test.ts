// Everything behind `npm test`. Arguments are passed on to Vitest.
import { exec, execSync, spawnSync } from 'node:child_process';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { findChromium } from './chromium.ts';
import { installPostgres } from './postgres.ts';

const RESULTS = '.cache/test-results.json';

function installChromium(): void {
  const mayUseApt = process.getuid?.() === 0 && existsSync('/etc/debian_version');
  const commands = [
    ...(mayUseApt ? ['apt-get update -qq && apt-get install -y -qq --no-install-recommends chromium'] : []),
    'npx playwright-core install chromium',
  ];
  for (const command of commands) {
    if (findChromium()) return;
    console.log(`Installing Chromium: ${command}`);
    spawnSync(command, {
      shell: true,
      stdio: 'inherit',
      env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
    });
  }
  if (findChromium()) return;
  console.error('No Chrome or Chromium could be found or installed. Install one, or set CHROME_PATH to it.');
  process.exit(1);
}

/** Runs an npm script, and prints its output in one piece, since several run at once. */
const passes = (script: string): Promise<boolean> =>
  new Promise((resolve) =>
    exec(`npm run --silent ${script}`, (error, stdout, stderr) => {
      console.log(`${script}: ${error ? 'FAILED' : 'ok'}\n${stdout}${stderr}`.trimEnd());
      resolve(!error);
    }),
  );

installChromium();
// Here, since two test files would trip over each other in apt. Without it, only its own tests fail.
try {
  installPostgres();
} catch (error) {
  console.error(String(error));
}
const checks = await Promise.all(['lint', 'types'].map(passes));
execSync('npm run --silent build', { stdio: 'inherit' });

rmSync(RESULTS, { force: true });
const reporters = ['--reporter=default', '--reporter=json', `--outputFile.json=${RESULTS}`];
const vitest = spawnSync(
  process.execPath,
  ['node_modules/vitest/vitest.mjs', 'run', ...reporters, ...process.argv.slice(2)],
  {
    stdio: 'inherit',
  },
);
const counts = JSON.parse(readFileSync(RESULTS, 'utf8')) as {
  numPassedTests: number;
  numFailedTests: number;
};
const failedChecks = checks.filter((passed) => !passed).length;
console.log(`${counts.numPassedTests} passed, ${counts.numFailedTests + failedChecks} failed`);
process.exit(vitest.status === 0 && failedChecks === 0 ? 0 : 1);
