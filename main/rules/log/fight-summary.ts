// What is kept of a fight that has ended. Like an event, it is worded when it is shown.
import { z } from 'zod';
import type { FightSummary } from '#shared/contract/combat';
import { combatantState } from '#shared/domain/fight';
import { count } from '#shared/words';
import { flag, int, text } from './parts';
import { describeEnd, fightResult } from './tracker';

const fate = z.enum([...combatantState.shape.standing.options, 'dead', 'left behind']);
export type Fate = z.infer<typeof fate>;

const character = z.object({ id: int, name: text, from: int, to: int, unhurt: flag });

const facts = z.object({
  type: z.literal('facts'),
  result: fightResult,
  rounds: int,
  /** `tendedTo` is the Hits that aid brought them to. */
  characters: z.array(character.extend({ fate, tendedTo: int.nullable() })),
  monsters: z.array(z.object({ name: text, fates: z.array(fate) })),
});
export type FightFacts = z.infer<typeof facts>;

/** Format 1 kept only the words. */
const plainText = z.object({
  type: z.literal('plainText'),
  result: text,
  characters: z.array(character.extend({ note: text })),
  monsters: z.array(text),
});

export const storedSummary = z.discriminatedUnion('type', [facts, plainText]);

const wordFor = (one: Fate): string => (one === 'up' ? 'standing' : one);

function noteOn({ fate, tendedTo }: FightFacts['characters'][number]): string {
  if (tendedTo !== null) return `tended, now ${count(tendedTo, 'Hit')}`;
  return fate === 'fled' ? 'withdrew' : wordFor(fate);
}

function tally({ name, fates }: FightFacts['monsters'][number]): string {
  const parts = [...Map.groupBy(fates, wordFor)].map(([word, some]) =>
    fates.length > 1 ? `${some.length} ${word}` : word,
  );
  return `${name}: ${parts.join(', ')}`;
}

export function describeSummary(summary: z.infer<typeof storedSummary>): FightSummary {
  if (summary.type === 'plainText') return summary;
  return {
    result: describeEnd(summary.result, summary.rounds),
    characters: summary.characters.map((one) => ({ ...one, note: noteOn(one) })),
    monsters: summary.monsters.map(tally),
  };
}
