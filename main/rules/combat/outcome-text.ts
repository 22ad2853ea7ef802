import { refuse } from '#shared/refusal';
import type { Outcome } from './attack';

const DEALT = /^(?:(?:hits?|h)(?: for)? ?)?(\d{1,4})(?: damage| hits?)?$/;
const MISSED = /^(?:m|miss|misses|missed|blocked)$/;
const TAKEN = /^(?:takes?|took|t) ?(\d{1,4})$/;

/** Reads "hit for 4", "4", "miss" and, when blows are traded, "takes 2" or "hit for 4, takes 2". */
export function readOutcome(text: string): Outcome {
  const outcome: Outcome = { dealt: null, taken: null };
  const parts = text
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .trim()
    .split(/ ?(?:,|\band\b) ?| (?=takes?\b)/);
  for (const part of parts) {
    const [dealt, taken] = [DEALT.exec(part), TAKEN.exec(part)];
    if (dealt && outcome.dealt === null) outcome.dealt = Number(dealt[1]);
    else if (taken && outcome.taken === null) outcome.taken = Number(taken[1]);
    else if (!MISSED.test(part)) refuse('Type the outcome as “hit for 4” or “miss”.', 'outcome');
  }
  return outcome;
}
