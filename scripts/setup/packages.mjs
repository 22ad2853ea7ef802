import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ASIDE, root, SetupError, say, succeeds } from './exec.mjs';

const INSTALL = [
  'npm ci --include=dev --loglevel=error',
  // Otherwise npm calls node-gyp for better-sqlite3, which ships its binaries.
  '--ignore-scripts',
  // Under `prepare`, npm hands its own settings down.
  '--no-global --location=project --no-dry-run',
].join(' ');

export function ensurePackages() {
  const stamp = join(root, 'node_modules', '.installed-from');
  const lock = readFileSync(join(root, 'package-lock.json'));
  const wanted = createHash('sha256').update(lock).digest('hex');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === wanted) return;

  say('installing packages');
  // A shell is needed because npm is a .cmd file on Windows.
  if (!succeeds(INSTALL, [], { ...ASIDE, shell: true })) {
    throw new SetupError(
      'the packages could not be installed. Check the connection and try again.',
    );
  }
  writeFileSync(stamp, wanted);
}
