// Everything behind `npm test`. `--long` adds the slowest tests, and other arguments are passed on to Vitest.
import { exec, execSync, spawnSync } from 'node:child_process';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { findChromium, findHeadlessShell } from './chromium.ts';
import { DEBIAN_PACKAGES, findOtherBrowser, OTHER_BROWSERS } from './other-browsers.ts';
import { installPostgres } from './postgres.ts';

const RESULTS = '.cache/test-results.json';

const given = process.argv.slice(2);
if (given.includes('--long')) process.env.LONG_TESTS = '1';

const mayUseApt = process.getuid?.() === 0 && existsSync('/etc/debian_version');
const aptInstall = (packages: string): string =>
  `apt-get update -qq && apt-get install -y -qq --no-install-recommends ${packages}`;

function install(what: string, command: string): void {
  console.log(`Installing ${what}: ${command}`);
  spawnSync(command, {
    shell: true,
    stdio: 'inherit',
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
  });
}

function installChromium(): void {
  if (!findChromium() && mayUseApt) install('Chromium', aptInstall('chromium'));
  if (process.env.CI && mayUseApt && !findHeadlessShell())
    install('its headless shell', aptInstall('chromium-headless-shell'));
  if (!findChromium()) install('Chromium', 'npx playwright-core install chromium');
  if (findChromium()) return;
  console.error('No Chrome or Chromium could be found or installed. Install one, or set CHROME_PATH to it.');
  process.exit(1);
}

const absentBrowsers = (): string[] => OTHER_BROWSERS.filter((name) => !findOtherBrowser(name));

/** Runs an npm script, and prints its output in one piece, since several run at once. */
const passes = (script: string): Promise<boolean> =>
  new Promise((resolve) =>
    exec(`npm run --silent ${script}`, (error, stdout, stderr) => {
      console.log(`${script}: ${error ? 'FAILED' : 'ok'}\n${stdout}${stderr}`.trimEnd());
      resolve(!error);
    }),
  );

// The checks start first, and run while the programs are installed.
const checking = Promise.all(['lint', 'types'].map(passes));
installChromium();
if (process.env.CI && absentBrowsers().length > 0)
  install('Firefox and WebKit', `${mayUseApt ? 'sh' : 'sudo -n sh'} -c '${aptInstall(DEBIAN_PACKAGES)}'`);
// Here, since two test files would trip over each other in apt. Without it, only its own tests fail.
try {
  installPostgres();
} catch (error) {
  console.error(String(error));
}
execSync('npm run --silent build', { stdio: 'inherit' });
const checks = await checking;

rmSync(RESULTS, { force: true });
const reporters = ['--reporter=default', '--reporter=json', `--outputFile.json=${RESULTS}`];
const vitest = spawnSync(
  process.execPath,
  ['node_modules/vitest/vitest.mjs', 'run', ...reporters, ...given.filter((flag) => flag !== '--long')],
  {
    stdio: 'inherit',
  },
);
const counts = JSON.parse(readFileSync(RESULTS, 'utf8')) as {
  numPassedTests: number;
  numFailedTests: number;
};
if (!process.env.CI && absentBrowsers().length > 0)
  console.log(
    `Left out: the game in ${absentBrowsers().join(' and ')}. To test it, install Debian's ${DEBIAN_PACKAGES}.`,
  );
if (!process.env.LONG_TESTS) console.log('Left out: the slowest tests. `npm test -- --long` runs them too.');
const failedChecks = checks.filter((passed) => !passed).length;
console.log(`${counts.numPassedTests} passed, ${counts.numFailedTests + failedChecks} failed`);
process.exit(vitest.status === 0 && failedChecks === 0 ? 0 : 1);
