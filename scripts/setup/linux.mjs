import { ASIDE, isRoot, output, SetupError, say, succeeds } from './exec.mjs';

const LIBRARIES = ['libgtk-3-0', 'libnss3', 'libasound2', 'libgbm1'];
const VIRTUAL_DISPLAY = ['xvfb', 'xauth'];

export const lacksDisplay =
  process.platform === 'linux' && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY;

export function ensureDisplay() {
  if (lacksDisplay) throw new SetupError('there is no display to open a window on.');
}

function install(packages) {
  const args = ['install', '-y', '-qq', '--no-install-recommends', ...packages];
  if (isRoot) {
    say(`installing ${packages.join(', ')}`);
    const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
    if (
      succeeds('apt-get', ['update', '-qq'], ASIDE) &&
      succeeds('apt-get', args, { ...ASIDE, env })
    )
      return;
  }
  throw new SetupError(
    `some system packages are missing. On Debian or Ubuntu run:\n  sudo apt-get install ${packages.join(' ')}`,
  );
}

/** Returns whether anything had to be installed. */
export function ensureSystemPackages(electron, { needsWindow = false } = {}) {
  if (process.platform !== 'linux') return false;
  const has = (program) => output('sh', ['-c', `command -v ${program}`]) !== null;
  const missing = [];
  if (output('ldd', [electron])?.includes('not found')) missing.push(...LIBRARIES);
  if (needsWindow && lacksDisplay && !(has('xvfb-run') && has('xauth'))) {
    missing.push(...VIRTUAL_DISPLAY);
  }
  if (missing.length > 0) install(missing);
  return missing.length > 0;
}
