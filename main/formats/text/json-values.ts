// JSON and YAML values, as the text that a sheet would hold.
import type { Entry } from './entries';
import { fieldOf, headerKey } from './headers';
import { fromHtml, withoutFoundryLinks } from './markup';
import { cleanText } from './rows';

export type Json = Record<string, unknown>;

/** A member of an array or an object. `key` is empty in an array. */
export interface Member {
  at: string;
  key: string;
  value: unknown;
}

export const MAX_DEPTH = 6;
/** Objects that only group the fields of whatever holds them. */
const GROUPS =
  /^(stats?|statblock|statistics|attributes|system|data|combat|details|fields|properties)$/;
/** Keys that say nothing of their values. */
const PLAIN = /^(name|title|text|desc(ription)?|results?|entry|entries|effect|content)$/i;

export const isObject = (value: unknown): value is Json =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** A trait or an action is a name and what it does, and each has a line of its own. */
export function textOf(value: unknown, depth = 0): string {
  if (value === null || value === undefined) return '';
  if (typeof value !== 'object') return cleanText(String(value));
  if (depth > MAX_DEPTH) return '';
  if (isObject(value) && 'value' in value) return textOf(value.value, depth + 1);
  if (isObject(value) && 'quantity' in value && 'unit' in value)
    return `${textOf(value.quantity, depth + 1)} ${textOf(value.unit, depth + 1)}`;
  const { name, ...rest } = isObject(value) ? value : {};
  if (typeof name === 'string')
    return [cleanText(name).replace(/[.:]$/, ''), textOf(rest, depth + 1).replaceAll('\n', ' ')]
      .filter(Boolean)
      .join(': ');
  const parts = Object.entries(value).flatMap(([key, inner]) => {
    const text = textOf(inner, depth + 1);
    return text ? [isObject(value) && !PLAIN.test(key) ? `${key} ${text}` : text] : [];
  });
  return parts.join(parts.some((part) => part.length > 60 || /: |\.$/.test(part)) ? '\n' : ', ');
}

/** An object's fields, with those of its groups among them. */
export const fieldsInObject = (object: Json, depth = 0): [string, unknown][] =>
  Object.entries(object).flatMap(([key, value]): [string, unknown][] =>
    isObject(value) && depth < 3 && GROUPS.test(headerKey(key))
      ? fieldsInObject(value, depth + 1)
      : [[key, value]],
  );

/** Foundry's rolls and links, such as [[/r 1d6]], become words. */
export const fromRichText = (html: string): string =>
  withoutFoundryLinks(fromHtml(html)).replace(/\[\[(?:\/r )?([^[\]]*)\]\]/g, '$1');

export const valuesIn = (object: Json): Entry['values'] =>
  fieldsInObject(object).map(([key, value]) => {
    const isRich = ['description', 'special', 'notes'].includes(fieldOf(key) ?? '');
    return [
      cleanText(key),
      isRich
        ? textOf(value).split('\n').map(fromRichText).filter(Boolean).join('\n')
        : textOf(value),
    ];
  });
