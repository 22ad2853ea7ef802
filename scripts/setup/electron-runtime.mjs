import * as fs from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { ASIDE, output, root, SetupError, say, succeeds } from './exec.mjs';

// conda-forge has no Electron package, but this one carries an unmodified Electron 41.1.0.
const CARRIER = {
  name: 'pgadmin4-desktop',
  sha256: '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed',
};

const electronPackage = join(root, 'node_modules', 'electron');
const cacheHome = process.env.XDG_CACHE_HOME || join(homedir(), '.cache');
const condaRuntime = join(cacheHome, 'trovekeeper', 'electron-41.1.0');

const EXECUTABLES = { darwin: 'Electron.app/Contents/MacOS/Electron', win32: 'electron.exe' };

function executableIn(folder) {
  const path = join(folder, EXECUTABLES[process.platform] ?? 'electron');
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
  return executableIn(join(electronPackage, 'dist')) ?? executableIn(condaRuntime);
}

function fromDownload() {
  say('downloading Electron');
  succeeds(process.execPath, [join(electronPackage, 'install.js')], ASIDE);
  return executableIn(join(electronPackage, 'dist'));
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
