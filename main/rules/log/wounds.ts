import { z } from 'zod';
import { listAbilities } from '#shared/abilities/write';
import { storedAbilities } from '#shared/domain/ability';
import type { Roll } from '#shared/domain/dice';
import type { Span } from '#shared/domain/log';
import { count } from '#shared/words';
import { event } from './define';
import { int, named, roll, text } from './parts';
import { bad, say, sum } from './words';

function tableRow(thrown: Roll, belowZero: number): Span[] {
  if (belowZero === 0) return say`${thrown} on the wound table`;
  const label = belowZero === 1 ? 'Hit below zero' : 'Hits below zero';
  return sum(thrown, [{ label, value: belowZero }]);
}

const rolled = { who: named, roll, belowZero: int };

export const WOUND_EVENTS = {
  woundTaken: event(
    'wound',
    {
      ...rolled,
      wound: z.object({ name: text, abilities: storedAbilities }),
      days: roll.nullable(),
    },
    ({ who, roll, belowZero, wound, days }) => [
      say`${who} takes a critical wound: ${bad(wound.name)}`,
      tableRow(roll, belowZero),
      days ? say`${days} mends in ${count(Math.max(1, days.value), 'day')}` : [],
      say`${listAbilities(wound.abilities)}`,
    ],
  ),

  slain: event('death', { who: named }, ({ who }) => [say`${who} ${bad('dies')}`]),

  diedOfWound: event('death', rolled, ({ who, roll, belowZero }) => [
    say`${who} ${bad('dies')}`,
    tableRow(roll, belowZero),
  ]),
};
