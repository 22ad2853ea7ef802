import type { Queries } from '#play/context';
import { isNamed, type Match, matchesFor } from '#records/search/finding';
import { textOf } from '#records/search/sources';
import { excerpt, marked, termsIn, termsOf } from '#records/search/words';
import type { Hit } from '#shared/contract/search';
import { withoutMarks } from '#shared/markup';
import type { Database } from '#store/database';
import { type Answer, answerer } from './answers';

const MOST_HITS = 30;

const QUESTION = /^(when|who|whom|whose|where|what|which|why|how)$/;
const SMALL_WORDS = new Set(
  `a an and are at by did do does for from had has have her his how in is it of on that the their
   this to was were what when where which who whom whose why with`.split(/\s+/),
);

/** A question is tried again without its small words, and then without each of the others. */
function* readings(terms: string[]): Generator<string[]> {
  yield terms;
  const telling = terms.filter((term) => !SMALL_WORDS.has(term));
  if (telling.length > 0 && telling.length < terms.length) yield telling;
  if (telling.length > 2) for (const term of telling) yield telling.filter((t) => t !== term);
}

interface Reading {
  terms: string[];
  matches: Match[];
}

function bestReading(db: Database, typed: string[]): Reading {
  let best: Reading = { terms: typed, matches: [] };
  for (const terms of readings(typed)) {
    const matches = matchesFor(db, terms, MOST_HITS);
    if (matches[0] && isNamed(matches[0].grade)) return { terms, matches };
    if (best.matches.length === 0) best = { terms, matches };
    // Words are dropped only when they leave nothing, or from what reads as a question.
    if (best.matches.length > 0 && !QUESTION.test(typed[0] ?? '')) break;
  }
  return best;
}

function hitOf(
  db: Database,
  { kind, document, grade }: Match,
  answer: Answer,
  terms: string[],
): Hit {
  const lines = withoutMarks(textOf(db, kind, document))
    .trim()
    .split(/\s*\n\s*/);
  const title = withoutMarks(document.name) || excerpt(lines.shift() ?? '', terms);
  const facts = answer.facts.flatMap((fact) => (fact ? withoutMarks(fact) : [])).join(' · ');
  const shown = termsIn(`${title} ${facts}`, terms);
  const unshown = terms.filter((term) => !shown.includes(term));
  const snippet = excerpt(lines.join(' · '), unshown);
  return {
    key: `${kind}:${document.id}`,
    kind: answer.kind,
    title: marked(title, terms),
    byName: isNamed(grade) && grade !== 'name and more',
    facts: marked(facts, terms),
    snippet: marked(unshown.length > 0 || facts === '' ? snippet : '', terms),
    target: answer.target,
  };
}

export const queries: Queries<'search.find'> = {
  'search.find'(ctx, { text }) {
    const typed = termsOf(text);
    if (typed.length === 0) return [];
    const { terms, matches } = bestReading(ctx.db, typed);
    const answerFor = answerer(ctx);
    return matches.flatMap((match) => {
      const answer = answerFor(match.kind, match.document);
      return answer ? hitOf(ctx.db, match, answer, terms) : [];
    });
  },
};
