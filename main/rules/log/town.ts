// Buying, hiring, and what is paid by the clock.
import { z } from 'zod';
import type { Span } from '#shared/domain/log';
import { describeTerms } from '#shared/town-words';
import { count, listOf, number } from '#shared/words';
import { event } from './define';
import { check, flag, int, named, roll, text } from './parts';
import { coin, link, storedHolder } from './treasury';
import { bad, checkRow, good, say, strong } from './words';

/** Whose purses the thalers came from. */
const paid = z.array(z.object({ from: storedHolder, thalers: int }));
export type Paid = z.infer<typeof paid>;

const total = (parts: Paid) => parts.reduce((sum, { thalers }) => sum + thalers, 0);

const payers = (parts: Paid): Span[] =>
  parts.flatMap(({ from, thalers }, i) => say`${i > 0 ? ' · ' : ''}${thalers} from ${link(from)}`);

/** Of several, the name is a plural. */
const goods = z.array(z.object({ name: text, quantity: int }));

export const listGoods = (all: z.infer<typeof goods>): string =>
  listOf(
    all.map(({ name, quantity }) =>
      quantity > 1 ? `${number(quantity)} ${name.charAt(0).toLowerCase()}${name.slice(1)}` : name,
    ),
  );

export const TOWN_EVENTS = {
  thalersRolled: event('roll', { who: named, roll }, ({ who, roll }) => [
    say`${who} sets out with ${coin(Math.max(0, roll.value))}`,
    say`${roll}`,
  ]),

  /** With no buyer, it was for everyone. */
  bought: event('note', { by: storedHolder.nullable(), goods, paid }, ({ by, goods, paid }) => [
    say`${by && by.id !== null ? link(by) : strong('The party')} buys ${listGoods(goods)} for ${coin(total(paid))}`,
    paid.every(({ from }) => from.id === (by?.id ?? null)) ? [] : payers(paid),
  ]),

  hired: event('status', { who: named, wage: int, share: int }, ({ who, ...terms }) => [
    say`${who} is hired for ${strong(describeTerms(terms))}`,
  ]),

  dismissed: event('status', { who: named }, ({ who }) => [say`${who} is dismissed`]),

  wagesPaid: event('note', { who: named, paid }, ({ who, paid }) => [
    say`${who} is paid ${coin(total(paid))} in wages`,
    payers(paid),
  ]),

  wentUnpaid: event(
    ({ stays }) => (stays ? 'note' : 'status'),
    { who: named, owed: int, stays: flag, ...check.shape },
    ({ who, owed, stays, ...made }) => [
      say`${who} is owed ${count(owed, 'thaler')}, and ${stays ? good('stays') : bad('leaves')}`,
      say`Morale ${checkRow(made)}`,
    ],
  ),

  sharePaid: event('note', { who: named, thalers: int }, ({ who, thalers }) => [
    say`${who} takes ${coin(thalers)} as a hireling’s share`,
  ]),

  /** Thalers below zero were paid out. */
  entryRecurred: event(
    'note',
    { holder: storedHolder, thalers: int, reason: text, times: int, paid, debt: int },
    ({ holder, thalers, reason, times, paid, debt }) => [
      say`${reason}${times > 1 ? ` × ${number(times)}` : ''}: ${coin(Math.abs(thalers))} ${thalers > 0 ? 'to' : 'from'} ${link(holder)}`,
      paid.some(({ from }) => from.id !== holder.id) ? payers(paid) : [],
      debt > 0 ? [bad(`${count(debt, 'thaler')} in debt`)] : [],
    ],
  ),
};
