import { z } from 'zod';
import type { Roll } from '#shared/domain/dice';
import type { Span } from '#shared/domain/log';
import { number } from '#shared/words';
import { int, roll, text } from './parts';
import { bad, formOf, say } from './words';

const tableStep = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('dice'), roll }),
  z.object({ kind: z.literal('row'), table: text, roll, written: text }),
  z.object({ kind: z.literal('gap'), table: text, value: int }),
  z.object({ kind: z.enum(['missing', 'empty']), table: text, caller: text }),
  z.object({ kind: z.enum(['tooDeep', 'tooMany']), table: text, limit: int }),
]);
export type TableStep = z.infer<typeof tableStep>;

/** What followed the first roll on a table: its row's dice, other tables, and any trouble. */
export const tableSteps = z.array(tableStep);

function tellDice(roll: Roll): Span[] {
  const namesItself = roll.faces.length === 0 || formOf(roll) === 'sum';
  return namesItself ? say`${roll}` : say`${roll} for ${roll.expression}`;
}

function tellStep(step: TableStep): Span[] {
  if (step.kind === 'dice') return tellDice(step.roll);
  const table = `“${step.table}”`;
  switch (step.kind) {
    case 'row':
      return say`${step.roll} ${step.table}: ${step.written}`;
    case 'gap':
      return [bad(`${table} has no row for ${number(step.value)}, so it takes the nearest.`)];
    case 'missing':
      return [bad(`“${step.caller}” calls ${table}, but no table has that name.`)];
    case 'empty':
      return [bad(`“${step.caller}” calls ${table}, but it has no rows.`)];
    case 'tooDeep':
      return [bad(`Stopped at ${table}: tables can call each other at most ${step.limit} deep.`)];
    case 'tooMany':
      return [bad(`Stopped at ${table}: one roll can lead to at most ${step.limit} others.`)];
  }
}

export const tellSteps = (steps: TableStep[]): Span[][] => steps.map(tellStep);
