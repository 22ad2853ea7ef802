import { type CallName, inputs, type Parsed } from '#shared/contract/index';
import type { Failed, Refused } from '#shared/contract/messages';
import { Refusal, refuse } from '#shared/refusal';
import { troubleOf } from '#store/trouble';

export function parseInput<Name extends CallName>(name: Name, input: unknown): Parsed<Name> {
  const parsed = inputs[name].input().safeParse(input ?? {});
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  return refuse(issue?.message ?? 'That cannot be read.', issue?.path.join('.'));
}

/** No error reaches the GM as anything but a sentence. */
export function resultOfError(error: unknown): Refused | Failed {
  const trouble = troubleOf(error);
  if (trouble) return { kind: 'failed', sentence: trouble.message, trouble: trouble.kind };
  if (error instanceof Refusal)
    return { kind: 'refused', sentence: error.message, ...error.details };
  console.error(error);
  return {
    kind: 'failed',
    sentence: 'Something went wrong inside Trovekeeper. The campaign is as it was.',
  };
}
