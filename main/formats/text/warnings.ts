import { listOf, number } from '#shared/words';

export type Warn = (sentence: string) => void;

const cut = (text: string, max: number): string =>
  `${text
    .slice(0, max - 1)
    .replace(/[\ud800-\udbff]$/, '')
    .trimEnd()}…`;

export const shortened = (text: string, max: number): string =>
  text.length > max ? cut(text, max) : text;

export const quoted = (text: string): string => `“${shortened(text, 50).replaceAll('\n', ' ')}”`;

/** "3, 5 and 8", or the first few and how many more. */
export const someOf = (items: string[], most = 8): string =>
  listOf(
    items.length > most ? [...items.slice(0, most), `${number(items.length - most)} more`] : items,
  );

export function fitText(text: string, max: number, what: string, warn: Warn): string {
  if (text.length > max) warn(`${what} was cut to ${number(max)} characters.`);
  return shortened(text, max);
}

export const fitName = (name: string, warn: Warn, what = 'the name'): string =>
  fitText(name.replaceAll('\n', ' '), 80, what, warn);

export function fitNumber(value: number, [min, max]: [number, number], what: string, warn: Warn) {
  const fitted = Math.min(max, Math.max(min, Math.round(value)));
  if (fitted !== value) warn(`${what} ${number(value)} became ${number(fitted)}.`);
  return fitted;
}
