import { readHtmlTable, wordsOfHtml } from '../syntax/html';
import { wordsOfMarkdown } from '../syntax/markdown';
import { cleanText } from './rows';

export const fromHtml = (text: string): string => cleanText(wordsOfHtml(text));

export const fromMarkdown = (line: string): string => cleanText(wordsOfMarkdown(line));

const FOUNDRY_LINK =
  /(?:@|&(?=Reference))([A-Z]\w{1,20})\[((?:[^[\]]|\[[^[\]]{0,40}\]){0,300})\](?:\{([^{}]*)\})?/g;
const FOUNDRY_ROLL =
  /\[\[\/(?:r|roll|gmr|br|sr|damage) ([^[\]#]{1,80})(?:\[\w*\])?(?:#[^[\]]*)?\]\]/g;

/** Foundry's links keep their labels. One to a table becomes a call of that table. */
export const withoutFoundryLinks = (text: string): string =>
  text
    .replace(FOUNDRY_LINK, (_, kind: string, target: string, label?: string) => {
      const last = target.slice(target.lastIndexOf('.') + 1);
      const isId = /^(?=.+[A-Z\d].*[A-Z\d])[a-zA-Z\d]{16}(?!\w)/.test(last);
      if (!label && isId) return '(a link in Foundry)';
      return isFoundryTable(`${kind}.${target}`) ? `[[${label || last}]]` : label || last;
    })
    .replace(/\]\]\{[^{}|]*\}/g, ']]')
    .replace(FOUNDRY_ROLL, (whole, formula: string) =>
      whole.startsWith('[[/damage') ? formula : `[[/r ${formula.trim()}]]`,
    );

/** Before version 13, only the name of a compendium says that it holds tables. */
export const isFoundryTable = (address: string): boolean =>
  /RollTable|[._-](roll-?)?tables?(\.[^.]*)?$/.test(address);

const asCell = (words: string): string =>
  cleanText(words).replaceAll('\n', ' ').replace(/[|<&]/g, '\\$&');

/** Markdown pages often hold their tables as HTML. */
export const withPipeTables = (text: string): string =>
  text.replace(/<table\b.*?(<\/table>|$)/gis, (html, end) => {
    const table = end ? readHtmlTable(html) : null;
    if (!table?.rows.length) return html;
    const lines = table.rows.map((cells) => `|${cells.map(asCell).join('|')}|`);
    lines.splice(table.hasHeader ? 1 : 0, 0, '|---|');
    return ['', asCell(table.caption), '', ...lines, ''].join('\n');
  });
