// Every npm script comes through here, so that each works in a fresh clone with only Node.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { ensureElectron } from './setup/electron-runtime.mjs';
import { ASIDE, isRoot, root, SetupError, say, succeeds } from './setup/exec.mjs';
import { ensureSystemPackages, lacksDisplay } from './setup/linux.mjs';
import { ensurePackages } from './setup/packages.mjs';

const [task, ...extra] = process.argv.slice(2);
const sandbox = isRoot ? ['--no-sandbox'] : [];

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

// better-sqlite3 13 needs a newer Node than 20, and Electron's is the one that ships.
const asNode = () => ({ ...process.env, ELECTRON_RUN_AS_NODE: '1' });

function withDisplay(...args) {
  electron({ needsWindow: true });
  if (!lacksDisplay) return node(...args);
  return succeeds('xvfb-run', ['-a', '-s', '-screen 0 1600x1000x24', process.execPath, ...args]);
}

const biome = (...args) => node(bin('@biomejs/biome', 'biome'), ...args);
const types = (project) => node(bin('typescript', 'tsc'), '-p', project);
const check = () =>
  biome('check', '--error-on-warnings') &&
  types('tsconfig.json') &&
  types('renderer/tsconfig.json');
const build = (...args) =>
  electron() &&
  succeeds(process.execPath, [bin('electron-vite'), 'build', '--logLevel', 'warn', ...args], ASIDE);
const unit = (args) => succeeds(electron(), [bin('vitest'), 'run', ...args], { env: asNode() });
const e2e = (args) =>
  build() && withDisplay(bin('@playwright/test', 'playwright'), 'test', ...args);

function start() {
  if (lacksDisplay) throw new SetupError('there is no display to open a window on.');
  return build() && succeeds(electron(), [...sandbox, root, ...extra]);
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
  succeeds(electron(), [join(root, 'out', 'main', 'bench.js'), ...extra], { env: asNode() });

const tasks = {
  bench,
  start,
  cli,
  dev: () => electron() && node(bin('electron-vite'), 'dev', ...(isRoot ? ['--noSandbox'] : [])),
  build,
  check,
  format: () => biome('check', '--write', ...extra),
  unit: () => unit(extra),
  e2e: () => e2e(extra),
  test: () => check() && unit([]) && e2e([]),
};

try {
  ensurePackages();
  if (!tasks[task]()) process.exitCode = 1;
} catch (error) {
  if (!(error instanceof SetupError)) throw error;
  say(error.message);
  process.exitCode = 1;
}
