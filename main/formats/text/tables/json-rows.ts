import { checkColumns } from '../../limits';
import { isObject, type Member, textOf } from '../json-values';
import { cleanText, type Row, shareOf } from '../rows';
import { readKey } from './keys';
import { isRollHeader } from './titles';

/** A list of texts, of rows, or of objects with a roll, or an object keyed by rolls. */
export function rowsOfJson(members: Member[]): Row[] | null {
  const all = (test: (member: Member) => unknown) =>
    members.length > 1 && shareOf(members, test) >= 0.8;
  if (all(({ key, value }) => typeof value === 'string' && (!key || readKey(key)))) {
    return members.map(({ at, key, value }) => ({
      at,
      cells: key ? [key, textOf(value)] : [textOf(value)],
      mark: 'bullet',
    }));
  }
  if (
    all(
      ({ key, value }) =>
        !key && Array.isArray(value) && value.some((cell) => typeof cell === 'string'),
    )
  ) {
    return members.map(({ at, value }) => ({
      at,
      cells: Array.isArray(value) ? value.map((cell) => textOf(cell)) : [textOf(value)],
    }));
  }
  const tells = (label: string) =>
    isRollHeader(label) || /^(min|low|from|weight|result)$/i.test(label);
  if (!all(({ key, value }) => !key && isObject(value) && Object.keys(value).some(tells)))
    return null;
  const objects = members.map(({ at, value }) => ({ at, object: isObject(value) ? value : {} }));
  const header = [...new Set(objects.flatMap(({ object }) => Object.keys(object)))];
  checkColumns(header.length, 'The list');
  const cellOf = (value: unknown, label: string) =>
    isRollHeader(label) && Array.isArray(value)
      ? [value[0], value.at(-1)].map((end) => textOf(end)).join(' to ')
      : textOf(value);
  return [
    { at: `The keys of ${members[0]?.at}`, cells: header.map(cleanText), mark: 'header' },
    ...objects.map(({ at, object }) => ({
      at,
      cells: header.map((label) =>
        Object.hasOwn(object, label) ? cellOf(object[label], label) : '',
      ),
    })),
  ];
}
