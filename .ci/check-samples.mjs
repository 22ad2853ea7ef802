// Imports every sample in a folder's expected.json through the command line, and checks its facts.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

const folder = resolve(process.argv[2]);
const samples = JSON.parse(readFileSync(join(folder, 'expected.json'), 'utf8'));
const scratch = mkdtempSync(join(tmpdir(), 'trovekeeper-'));
const run = join(import.meta.dirname, '..', 'scripts', 'run.mjs');

function faultsOf({ file, kind, count, first = {}, warns }, campaign) {
  const args = [run, 'cli', 'import', campaign, join(folder, file), '--json'];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8' });
  if (status !== 0) return [stderr.trim() || `exit status ${status}`];
  const { imported, warnings } = JSON.parse(stdout);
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

for (const [i, sample] of samples.entries()) {
  const faults = faultsOf(sample, join(scratch, `${i}.trove`));
  console.log(faults.length ? `FAIL ${sample.file}: ${faults.join('; ')}` : `ok   ${sample.file}`);
  if (faults.length) process.exitCode = 1;
}
rmSync(scratch, { recursive: true });
