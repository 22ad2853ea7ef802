// What columns mean when a list is taken for one of goods, though they mean otherwise elsewhere.
import { isNothing, NAMING } from './entries';
import { type Field, fieldsOf, headerKey } from './headers';
import type { List } from './list';
import { isCoin } from './prices';

const OF_PEOPLE: Field[] = ['player', 'way', 'level', 'hitDice', 'hits', 'maxHits', 'physique'];
const OF_ACCOUNTS = /^(date|session|gamenight|balance|holder|xp)$/;

/** A column headed by a coin holds prices, unless the list is of people or is an account. */
export function asGoods(list: List): List {
  const { runsAcross, labels, body } = list;
  const fields = fieldsOf(labels);
  const has = (some: Field[]) => some.some((field) => fields.includes(field));
  const isAccount = labels.some((label) => OF_ACCOUNTS.test(headerKey(label)));
  if (runsAcross || isAccount || !has(NAMING) || has([...OF_PEOPLE, 'price'])) return list;
  const holdsSums = (column: number) => {
    const cells = body.map(({ cells }) => cells[column] ?? '').filter((cell) => !isNothing(cell));
    return 2 * cells.filter((cell) => /^\d/.test(cell)).length >= cells.length;
  };
  const priced = labels.map((label, column) => {
    if (isCoin(label) && holdsSums(column)) return `Price in ${label}`;
    return has(['item']) && /^(value|worth)$/i.test(label) && holdsSums(column) ? 'Price' : label;
  });
  const all = fieldsOf(priced);
  return all.includes('price') || has(['damage']) ? { ...list, labels: priced, fields: all } : list;
}
