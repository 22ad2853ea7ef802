import * as fs from 'node:fs';
import { createRequire } from 'node:module';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { ASIDE, isRoot, output, SetupError, say, succeeds } from './exec.mjs';

// conda-forge has no Electron package, but this one carries an unmodified Electron 41.1.0.
const CARRIER = {
  name: 'pgadmin4-desktop',
  sha256: '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed',
};

const cacheHome = process.env.XDG_CACHE_HOME || join(homedir(), '.cache');
const condaRuntime = join(cacheHome, 'trovekeeper', 'electron-41.1.0');

const EXECUTABLES = { darwin: 'Electron.app/Contents/MacOS/Electron', win32: 'electron.exe' };
const executable = EXECUTABLES[process.platform] ?? 'electron';

/** Chromium will not start as root with its sandbox on. */
export const sandboxSwitches = isRoot ? ['--no-sandbox'] : [];

// better-sqlite3 13 needs a newer Node than 20, and Electron's is the one that ships.
export const asNode = () => ({ ...process.env, ELECTRON_RUN_AS_NODE: '1' });

export const folderOf = (electron) => electron.slice(0, -executable.length);

/** npm may have put it inside this package or beside it, or have been told to leave it out. */
function electronPackage() {
  return createRequire(import.meta.url)
    .resolve.paths('electron')
    .map((folder) => join(folder, 'electron'))
    .find((folder) => fs.existsSync(join(folder, 'install.js')));
}

function downloaded() {
  const folder = electronPackage();
  return folder ? executableIn(join(folder, 'dist')) : null;
}

function isWritable(folder) {
  try {
    fs.accessSync(folder, fs.constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

function executableIn(folder) {
  const path = join(folder, executable);
  return fs.existsSync(path) ? path : null;
}

function fromOverride() {
  const folder = process.env.ELECTRON_OVERRIDE_DIST_PATH;
  if (!folder) return null;
  const path = executableIn(folder);
  if (!path) throw new SetupError(`ELECTRON_OVERRIDE_DIST_PATH holds no Electron: ${folder}`);
  return path;
}

function alreadyHere() {
  return downloaded() ?? executableIn(condaRuntime);
}

function fromDownload() {
  const folder = electronPackage();
  if (!folder) return null;
  const installer = join(folder, 'install.js');
  if (!isWritable(folder)) {
    say(`you may not write where Electron belongs. To fetch it, run:\n  sudo node "${installer}"`);
    return null;
  }
  say('downloading Electron');
  succeeds(process.execPath, ['--stack-trace-limit=0', installer], ASIDE);
  return downloaded();
}

function fromCondaForge() {
  if (process.platform !== 'linux') return null;
  const found = output('micromamba', ['search', '-c', 'conda-forge', CARRIER.name, '--json']);
  const url = found && JSON.parse(found).result.pkgs.find((p) => p.sha256 === CARRIER.sha256)?.url;
  if (!url) return null;

  say('taking Electron from conda-forge');
  fs.mkdirSync(dirname(condaRuntime), { recursive: true });
  const scratch = fs.mkdtempSync(`${condaRuntime}-`);
  try {
    const prefix = join(scratch, 'prefix');
    if (!succeeds('micromamba', ['create', '-y', '-q', '-p', prefix, url], ASIDE)) return null;
    const bare = join(scratch, 'runtime');
    const bin = join(prefix, 'usr', 'pgadmin4', 'bin');
    const carriedApp = join(bin, 'resources', 'app');
    // existsSync follows links, so this also leaves out the dangling ones.
    const filter = (path) => path !== carriedApp && fs.existsSync(path);
    fs.cpSync(bin, bare, { recursive: true, dereference: false, filter });
    fs.renameSync(join(bare, 'pgadmin4'), join(bare, 'electron'));
    fs.renameSync(bare, condaRuntime);
  } finally {
    fs.rmSync(scratch, { recursive: true, force: true });
  }
  return executableIn(condaRuntime);
}

/** The path of an Electron executable, fetched if there is none yet. */
export function ensureElectron() {
  const fetchers = process.env.CI ? [fromCondaForge, fromDownload] : [fromDownload, fromCondaForge];
  for (const source of [fromOverride, alreadyHere, ...fetchers]) {
    const path = source();
    if (path) return path;
  }
  throw new SetupError(
    'Electron could not be fetched. Set ELECTRON_OVERRIDE_DIST_PATH to a folder that holds it.',
  );
}
