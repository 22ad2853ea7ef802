import type { Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { inAscii } from '#shared/ascii-json';
import { READ_AS } from '#shared/import-choices';
import { Refusal, refuse } from '#shared/refusal';
import { version } from '../../package.json';
import type { Answer } from './answer';
import { VERBS } from './verbs';

const USAGE = [
  'Usage: trovekeeper [FILE.trove]       Opens the app',
  '       trovekeeper VERB … [--json]    Answers without a window',
  '       trovekeeper --help | --version',
  '',
  'Verbs:',
  ...Object.entries(VERBS).map(
    ([name, verb]) => `  ${`${name} ${verb.takes}`.padEnd(23)}${verb.does}`,
  ),
  '',
  `import takes --as KIND to say what a file holds: ${READ_AS.join(', ')}.`,
  'It takes --encoding NAME, such as windows-1250, for a file that is not in UTF-8.',
].join('\n');

function printed(answer: Answer, asJson: boolean) {
  if ('pieces' in answer) return answer.pieces;
  return [`${asJson ? inAscii(JSON.stringify(answer.json)) : answer.text}\n`];
}

/** Takes out `--as table` or `--as=table`. */
function withoutOption(args: string[], option: string): [string[], string?] {
  const at = args.findIndex((arg) => arg.split('=')[0] === option);
  if (at < 0) return [args];
  const [, joined] = args[at]?.split('=') ?? [];
  return [args.toSpliced(at, joined === undefined ? 2 : 1), joined ?? args[at + 1] ?? ''];
}

const verbIn = (name = '') => (Object.hasOwn(VERBS, name) ? VERBS[name] : undefined);

async function output(all: string[]) {
  let args = all;
  const values = (verbIn(all.find(verbIn))?.options ?? []).map((option) => {
    const [rest, value] = withoutOption(args, option);
    args = rest;
    return value;
  });
  // Read by hand, because an expression such as -1+d6 looks like an option to a parser.
  const flags = args.filter((arg) => /^--[a-z]/.test(arg));
  const [name, ...words] = args.filter((arg) => arg !== '--' && !flags.includes(arg));
  const unknown = flags.find((flag) => !['--json', '--help', '--version'].includes(flag));
  if (unknown) refuse(`There is no option ${unknown}.`);
  if (flags.includes('--help')) return [`${USAGE}\n`];
  if (flags.includes('--version')) return [`${version}\n`];

  const verb = verbIn(name);
  if (!verb) refuse(`Give one of these verbs: ${Object.keys(VERBS).join(', ')}.`);
  const answer = await verb.load();
  return printed(await answer(words, ...values), flags.includes('--json'));
}

/** Writes a verb's answer to `out`, or returns the sentence that says why there is none. */
export async function run(args: string[], out: Writable): Promise<string | undefined> {
  try {
    await pipeline(await output(args), out, { end: false });
    return undefined;
  } catch (error) {
    // A trouble with the campaign's file is a refusal that has a kind.
    if (error instanceof Refusal && !('kind' in error)) return error.message;
    const code = error instanceof Error && 'code' in error ? error.code : undefined;
    // The reader has had enough, as `head` soon does.
    if (code === 'EPIPE') return undefined;
    const { resultOfError } = await import('#campaign/results');
    const result = resultOfError(error);
    const isDamaged = result.kind === 'failed' && result.trouble === 'damaged';
    return isDamaged
      ? `${result.sentence} Open it in Trovekeeper to mend a copy.`
      : result.sentence;
  }
}
