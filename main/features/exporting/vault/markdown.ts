// Markdown as Obsidian reads it.

import { toMarkdown, type Unsafe } from 'mdast-util-to-markdown';
import { stringify } from 'yaml';
import { partedAtSecrets, replaceSecrets, SECRET } from '#shared/markup';

export type Block = string | false | null | undefined;

/** What Obsidian reads as tags, tables, struck or marked text, formulas, block ids, links and comments. */
const OBSIDIAN_MARKS: Unsafe[] = [
  ...[...'#|~$^]'].map((character) => ({ character })),
  { character: '=', after: '=' },
  { character: '=', before: '=' },
  { character: '%', after: '%|\\n' },
  { character: '%', before: '%|\\n' },
];

/** A line at a time, and without the spaces at its ends, which would be written as entities. */
export const escaped = (text: string): string =>
  text.replace(/\S(?:.*\S)?/g, (value) =>
    toMarkdown(
      { type: 'paragraph', children: [{ type: 'text', value }] },
      { unsafe: OBSIDIAN_MARKS },
    ).trimEnd(),
  );

/** Writes what is open and what is secret apart, so that each secret keeps its marks. */
export const aroundSecrets = (text: string, write: (words: string) => string): string =>
  partedAtSecrets(text)
    .map(({ words, isSecret }) => (isSecret ? SECRET + write(words) + SECRET : write(words)))
    .join('');

/** Text that shows as it was typed, whatever marks are in it, but for its secrets, which stay secret. */
export const literal = (text: string): string => aroundSecrets(text, escaped);

const hidden = (words: string): string => SECRET + words.replace(/%$/, '% ') + SECRET;

/** A secret left open would run on into the rest of the page, and turn its secrets inside out. */
export const withSecretsClosed = (markdown: string): string => replaceSecrets(markdown, hidden);

/** The whole of it as one secret. */
export const secret = (markdown: string): string =>
  markdown.trim() && hidden(`\n${markdown.replace(/%{2,}/g, '').trim()}\n`);

export const oneLine = (text: string): string => text.replace(/\s*\n\s*/g, ' ');

const CODE_OR_TAG = /^(```|~~~).*?^\1|`[^`\n]*`|\\.|<(?!https?:[^\s<>]*>)(?=[a-z/!?])/gims;

/** The window shows HTML in a note as text, and so should the vault. */
export const withoutHtml = (markdown: string): string =>
  markdown.replace(CODE_OR_TAG, (found) => (found === '<' ? '\\<' : found));

export const blocks = (...parts: Block[]): string =>
  parts
    .map((part) => (part ? part.trimEnd() : ''))
    .filter(Boolean)
    .join('\n\n');

export const list = (items: string[]): string =>
  items.map((item) => `- ${oneLine(item)}`).join('\n');

export const quote = (text: string): string => text.trim().replace(/^(?=[\s\S])/gm, '> ');

/** Nothing at all when there is nothing to put under the heading. */
export function section(title: string, ...parts: Block[]): string {
  const body = blocks(...parts);
  return body && `## ${title}\n\n${body}`;
}

export function table(head: string[], rows: (string | number)[][]): string {
  const cell = (value: string | number) => oneLine(`${value}`).replace(/(?<!\\)\|/g, '\\|');
  return [head, head.map(() => '---'), ...rows]
    .map((row) => `| ${row.map(cell).join(' | ')} |`)
    .join('\n');
}

export type Properties = Record<string, string | number | string[] | null>;

/** Every text is in quotes, so that "<" can be written as an escape and never begins a tag. */
export function frontMatter(properties: Properties): string {
  const filled = Object.entries(properties).filter(([, value]) => value !== null && value !== '');
  const yaml = stringify(Object.fromEntries(filled), {
    defaultKeyType: 'PLAIN',
    defaultStringType: 'QUOTE_DOUBLE',
    doubleQuotedAsJSON: true,
  });
  return `---\n${yaml.replaceAll('<', '\\u003c')}---`;
}
