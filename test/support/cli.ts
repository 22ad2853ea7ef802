import { PassThrough } from 'node:stream';
import { text } from 'node:stream/consumers';
import { run } from '../../main/cli/run';

/** Runs the command line in this process. `output` is left out when nothing was printed. */
export async function cli(...args) {
  const out = new PassThrough();
  const printed = text(out);
  const error = await run(args, out);
  out.end();
  return { output: (await printed).trimEnd() || undefined, error };
}
