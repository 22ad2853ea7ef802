import { Refusal, refuse } from '#shared/refusal';
import { duel, odds, type Verb } from './verbs';

const VERBS: Record<string, Verb> = { odds, duel };

const USAGE = [
  'Usage: trovekeeper VERB … [--json]',
  ...Object.entries(VERBS).map(
    ([name, verb]) => `  ${`${name} ${verb.takes}`.padEnd(18)}${verb.does}`,
  ),
].join('\n');

function answer(args: string[]): string {
  // Read by hand, because an expression such as -1+d6 looks like an option to a parser.
  const flags = args.filter((arg) => /^--[a-z]/.test(arg));
  const [name, ...words] = args.filter((arg) => arg !== '--' && !flags.includes(arg));
  const unknown = flags.find((flag) => flag !== '--json' && flag !== '--help');
  if (unknown) refuse(`There is no option ${unknown}.`);
  if (flags.includes('--help')) return USAGE;

  const verb = name !== undefined && Object.hasOwn(VERBS, name) ? VERBS[name] : undefined;
  if (!verb) refuse(`Give one of these verbs: ${Object.keys(VERBS).join(', ')}.`);
  const { json, text } = verb.run(words);
  return flags.includes('--json') ? JSON.stringify(json) : text;
}

export function run(args: string[]): { output?: string; error?: string } {
  try {
    return { output: answer(args) };
  } catch (error) {
    if (error instanceof Refusal) return { error: error.message };
    throw error;
  }
}
