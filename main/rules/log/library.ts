import { z } from 'zod';
import { contentsOf } from '#shared/imports';
import { event } from './define';
import { int, named, roll, text } from './parts';
import { tableSteps, tellSteps } from './table-rolls';
import { acquiredBy, storedHolder } from './treasury';
import { say, strong } from './words';

/** How many of one kind, and the name of the first. */
const batch = z.object({
  kind: z.enum([
    'campaign',
    'holding',
    'region',
    'character',
    'monster',
    'spell',
    'item',
    'condition',
    'table',
    'note',
  ]),
  name: text,
  size: int,
});

export const LIBRARY_EVENTS = {
  tableRolled: event(
    'roll',
    { table: named, roll, written: text, text, steps: tableSteps },
    ({ table, roll, written, text, steps }) => [
      say`${table}: ${strong(text)}`,
      say`${roll} on ${roll.expression}${written === text ? '' : `: ${written}`}`,
      ...tellSteps(steps),
    ],
  ),

  libraryItemGiven: event(
    'note',
    { item: named, to: storedHolder, price: int, source: text, steps: tableSteps },
    ({ item, to, price, source, steps }) => [
      say`${item} ${acquiredBy(to, price)}`,
      say`${source}`,
      ...tellSteps(steps),
    ],
  ),

  imported: event('note', { batches: z.array(batch) }, ({ batches }) => {
    const things = batches.flatMap((batch) => Array.from({ length: batch.size }, () => batch));
    return [say`Imported ${strong(contentsOf(things))}`];
  }),
};
