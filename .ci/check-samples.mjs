// Imports every sample in a folder's expected.json through the command line, and checks its facts.
import { execFile } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';

const folder = resolve(process.argv[2]);
const samples = JSON.parse(readFileSync(join(folder, 'expected.json'), 'utf8'));
const scratch = mkdtempSync(join(tmpdir(), 'trovekeeper-'));
const run = join(import.meta.dirname, '..', 'scripts', 'run.mjs');

async function faultsOf({ file, kind, count, first = {}, warns }, campaign) {
  const args = [run, 'cli', 'import', campaign, join(folder, file), '--json'];
  const answer = await promisify(execFile)(process.execPath, args).catch((error) => error);
  if (answer instanceof Error) return [answer.stderr?.trim() || answer.message];
  const { imported, warnings } = JSON.parse(answer.stdout);
  const made = imported.filter((item) => item.kind === kind);
  return [
    made.length === 0 && `no ${kind}`,
    count !== undefined && made.length !== count && `${made.length} of ${kind}, not ${count}`,
    warns && warnings.length === 0 && 'no warning',
    ...Object.entries(first).map(
      ([field, value]) =>
        made[0]?.[field] !== value && `${field} ${made[0]?.[field]}, not ${value}`,
    ),
  ].filter(Boolean);
}

async function check([i, sample]) {
  const faults = await faultsOf(sample, join(scratch, `${i}.trove`));
  console.log(faults.length ? `FAIL ${sample.file}: ${faults.join('; ')}` : `ok   ${sample.file}`);
  if (faults.length) process.exitCode = 1;
}

const waiting = [...samples.entries()];
// The first goes alone, because it may have to build the program.
await check(waiting.shift());
await Promise.all(
  Array.from({ length: availableParallelism() }, async () => {
    while (waiting.length > 0) await check(waiting.shift());
  }),
);
rmSync(scratch, { recursive: true });
