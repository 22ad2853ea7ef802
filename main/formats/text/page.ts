import { splitFrontMatter } from '../syntax/front-matter';
import type { Block, Part } from './document';
import { fromMarkdown } from './markup';
import { cleanText, type Row, trimmed } from './rows';
import { withPlainRolls } from './tables/rolls';

const RULE = /^(?:[-*_=─] ?){3}[-*_=─ ]*$|^(?:```|~~~)|^\{:.*\}$|^<!--.*-->$/;
const isTableRule = (line: string): boolean =>
  /^[-|:+= ]+$/.test(line) && /[|+]/.test(line) && line.includes('-');

/** Obsidian's name for the table or list above it. */
const BLOCK_ID = /^\^([\p{L}\d_-]{1,80})$/u;
const QUOTE = /^ {0,3}(?:> ?){1,9}(?!=|\d+(?![\d.)]))/;
const CALLOUT = /^ ?\[![^[\]]{1,80}\][-+]? ?(.*)/;

/** A callout's title is the caption of what it holds. */
function unquoted(line: string): string {
  const inside = line.replace(QUOTE, '');
  const title = inside === line ? undefined : CALLOUT.exec(inside)?.[1];
  return title === undefined ? inside : title.replaceAll('*', '').trim().replace(/.+/, '**$&**');
}

const linesOf = (text: string): string[] =>
  text.split('\n').map((line) => unquoted((/^[ \t]*/.exec(line)?.[0] ?? '') + cleanText(line)));

/** A pipe table marks a page as Markdown, whatever commas it also has. */
export const hasPipeTable = (text: string): boolean =>
  text.includes('|') &&
  linesOf(text).some((line) => isTableRule(line.trim()) && /--|^\|( ?:?-:? ?\|)+$/.test(line));

const cellsOf = (line: string): string[] =>
  line
    // Strictly, a bar within a link or a roll should be escaped too.
    .replace(/`dice[^`]{0,300}`|\[\[[^[\]]{0,400}\]\]/g, (span) => span.replace(/\\?\|/g, '\\|'))
    .replace(/^\||(?<!\\)\|$/g, '')
    .split(/(?<!\\)\|/)
    .map(fromMarkdown);

function lineOf(at: string, raw: string, spaced: boolean): Row {
  const line = cleanText(raw);
  const bullet = /^(?:[-*+] |[•◦▪‣●] ?)/.exec(line)?.[0];
  const body = line.slice(bullet?.length).replace(/ \^[a-z][\w-]{2,80}$/i, '');
  // A page's table of contents is a list of links into the page.
  const text = /^\[[^[\]]*\]\(#[^ ]*\)$/.test(body) && /^\[\d/.test(body) ? '' : fromMarkdown(body);
  const caption = /^([*_]{1,3})[^*_]+\1:?$/.test(line) ? 'caption' : undefined;
  const mark = /^(?: {2}|\t)/.test(raw) && !spaced ? 'indent' : caption;
  return { at, cells: [text], spaced, mark: bullet ? 'bullet' : mark };
}

/** Reads Markdown or plain text into headings, pipe tables and lines, with the markup gone. */
export function partsOf(text: string): Part[] {
  const lines = linesOf(text).map(withPlainRolls);
  const { properties, body } = splitFrontMatter(text);
  const start = lines.length - linesOf(body).length;
  const [, title = ''] = properties.find(([key]) => key === 'title' || key === 'name') ?? [];
  const trail = [fromMarkdown(title)];
  let part: Part = { heading: trail[0] ?? '', parent: '', blocks: [] };
  const parts = [part];
  let spaced = false;

  const add = (kind: Block['kind'], row: Row, apart = false) => {
    const block = part.blocks.at(-1);
    if (block?.kind === kind && !apart && !block.rows.at(-1)?.id) block.rows.push(row);
    else part.blocks.push({ kind, rows: [row] });
  };

  for (let index = start; index < lines.length; index++) {
    const raw = lines[index] ?? '';
    const [line, next] = [raw.trim(), lines[index + 1]?.trim() ?? ''];
    const [id, above] = [BLOCK_ID.exec(line)?.[1], part.blocks.at(-1)?.rows.at(-1)];
    if (id && above) above.id = id;
    if (id || /^[,;| \t]*$/.test(line) || RULE.test(line) || isTableRule(line)) {
      spaced ||= !isTableRule(line);
      continue;
    }
    const at = `Line ${index + 1}`;
    const last = part.blocks.at(-1);
    const hashes = /^#{1,6}(?= )/.exec(line)?.[0].length;
    const underlined = (spaced || !last) && /^(?:={3,}|-{3,})$/.test(next) && line.length <= 80;
    // In Foundry's import format, a ### line under the title describes the table.
    const describes = hashes === 3 && !spaced && parts.length === 1 && last?.rows.length === 1;
    const heads =
      isTableRule(next) &&
      line.includes('|') &&
      (spaced || last?.kind !== 'grid' || !next.includes('+'));
    const inTable = last?.kind === 'grid' && !spaced && line.includes('|');

    if ((hashes && !describes && !heads) || (underlined && !line.includes('|'))) {
      const depth = hashes ?? (next.startsWith('=') ? 1 : 2);
      const heading = fromMarkdown(line.slice(hashes).replace(/ #{1,6}$| \{#[\w-]{1,80}\}$/, ''));
      trail.length = depth;
      part = { heading, parent: trail.findLast(Boolean) ?? '', blocks: [] };
      trail[depth] = heading;
      parts.push(part);
    } else if (heads || inTable || /^\|.*\|$/.test(line)) {
      const first = heads && (spaced || last?.kind !== 'grid');
      add('grid', { at, cells: cellsOf(line), mark: first ? 'header' : undefined }, first);
    } else add('lines', lineOf(at, raw, spaced));
    spaced = false;
  }
  return parts.map(({ blocks, ...headings }) => ({
    ...headings,
    blocks: blocks
      .map(({ kind, rows }) => ({ kind, rows: trimmed(rows) }))
      .filter(({ rows }) => rows.length > 0),
  }));
}
