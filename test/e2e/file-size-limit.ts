// A full disk, as far as Linux can give one to a single app: no file of its may pass a size.
// `prlimit` is part of util-linux, which every distribution has.
import { execFileSync, spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';

/** The limit also binds Chromium's shared memory, so a campaign under it must outweigh any of that. */
export const BALLAST = 19e6;

const wording = (pid, bytes) => ['--pid', String(pid), `--fsize=${bytes ?? 'unlimited'}:`];

function groupOf(pid) {
  try {
    return Number(readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ').at(-1).split(' ')[2]);
  } catch {
    return null;
  }
}

/** For every process of the app, which Playwright starts as a group. Null lifts the limit. */
export function limitFiles(app, bytes) {
  const { pid } = app.electron.process();
  execFileSync('prlimit', wording(pid, bytes));
  // Any of the others may end meanwhile.
  for (const other of readdirSync('/proc'))
    if (/^\d+$/.test(other) && groupOf(other) === pid) spawnSync('prlimit', wording(other, bytes));
}

/** The app inherits the limit from this process. */
export async function startUnderLimit(app, bytes, ...args) {
  execFileSync('prlimit', wording(process.pid, bytes));
  try {
    await app.start(...args);
  } finally {
    execFileSync('prlimit', wording(process.pid, null));
  }
}
