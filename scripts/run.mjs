// Every npm script comes through here, so that each works in a fresh clone with only Node.
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { asNode, ensureElectron } from './setup/electron-runtime.mjs';
import { ASIDE, explain, root, succeeds } from './setup/exec.mjs';
import { undoLinkToClone } from './setup/git-install.mjs';
import { ensureDisplay, ensureSystemPackages, lacksDisplay } from './setup/linux.mjs';
import { ensurePackages } from './setup/packages.mjs';
import { windowSwitches } from './setup/window.mjs';

const [task, ...extra] = process.argv.slice(2);

function bin(packageName, name = packageName) {
  const folder = join(root, 'node_modules', packageName);
  const { bin: bins } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  return join(folder, bins[name]);
}

function electron({ needsWindow = false } = {}) {
  const path = ensureElectron();
  ensureSystemPackages(path, { needsWindow });
  process.env.ELECTRON_EXEC_PATH = path;
  return path;
}

const node = (...args) => succeeds(process.execPath, args);

function withDisplay(program, args, options) {
  electron({ needsWindow: true });
  if (!lacksDisplay) return succeeds(program, args, options);
  return succeeds('xvfb-run', ['-a', '-s', '-screen 0 1600x1000x24', program, ...args], options);
}

const biome = (...args) => node(bin('@biomejs/biome', 'biome'), ...args);
const types = (project) => node(bin('typescript', 'tsc'), '-p', project);
const check = () =>
  biome('check', '--error-on-warnings') &&
  types('tsconfig.json') &&
  types('renderer/tsconfig.json');
const deadCode = () => node(bin('knip'), '--no-progress');
const build = (...args) =>
  succeeds(process.execPath, [bin('electron-vite'), 'build', '--logLevel', 'warn', ...args], ASIDE);
const vitest = (project, args) =>
  succeeds(electron(), [bin('vitest'), 'run', `--project=${project}`, ...args], { env: asNode() });
const unit = (args) => vitest('!soak', args);
const playwright = (args) =>
  withDisplay(process.execPath, [bin('@playwright/test', 'playwright'), 'test', ...args]);
// Windows can run side by side only where each can be given a virtual display.
const sideBySide = lacksDisplay ? ['--workers=2'] : [];
const e2e = (args) => build() && playwright([...sideBySide, ...args]);
const soak = () => vitest('soak', extra) && (extra.length > 0 || e2e(['--project=soak']));

function start() {
  ensureDisplay();
  const path = electron();
  const needed = windowSwitches(path, extra);
  return build() && succeeds(path, [...needed, root, ...extra]);
}

function dev() {
  const needed = windowSwitches(electron(), extra);
  return node(bin('electron-vite'), 'dev', '--', ...needed, ...extra);
}

function cli() {
  const program = join(root, 'out', 'main', 'cli.js');
  const builtAt = statSync(program, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  const isNewer = (folder) =>
    readdirSync(join(root, folder), { recursive: true }).some(
      (file) => statSync(join(root, folder, file)).mtimeMs > builtAt,
    );
  if (['main', 'shared', 'resources'].some(isNewer) && !build()) return false;
  return succeeds(electron(), [program, ...extra], { cwd: process.env.INIT_CWD, env: asNode() });
}

const bench = () =>
  build('--mode', 'bench') &&
  withDisplay(electron(), [join(root, 'out', 'main', 'bench.js'), ...extra], { env: asNode() });

async function desktopApp({ withInstaller }) {
  if (!build()) return false;
  const { packageApp } = await import('./package.mjs');
  const output = extra[0] ? resolve(process.env.INIT_CWD ?? '', extra[0]) : join(root, 'dist');
  await packageApp(ensureElectron(), { output, withInstaller });
  return true;
}

function prepare() {
  // npm will call again, when it packs the clone.
  if (undoLinkToClone()) return true;
  // It has installed the build's tools already, unless this is a global install from git.
  if (!existsSync(join(root, 'node_modules', 'electron-vite'))) ensurePackages();
  return build();
}

const tasks = {
  bench,
  start,
  cli,
  dev,
  build,
  prepare,
  package: () => desktopApp({ withInstaller: false }),
  installer: () => desktopApp({ withInstaller: true }),
  check,
  'dead-code': deadCode,
  format: () => biome('check', '--write', ...extra),
  unit: () => unit(extra),
  soak,
  e2e: () => e2e(extra),
  pictures: () => build() && playwright(['--config', 'scripts/pictures', ...extra]),
  ship: () => playwright(['--config', '.ci', ...extra]),
  test: () => check() && unit([]) && e2e(['--project=window']) && deadCode(),
};

await explain(async () => {
  if (task !== 'prepare') ensurePackages();
  if (!(await tasks[task]())) process.exitCode = 1;
});
