// Abulafia's wiki pages: ";name" opens a list, and each line under it is "weight,words".
import type { Part } from '../../document';
import { cleanText, type Row } from '../../rows';
import { quoted, type Warn } from '../../warnings';
import { callTo } from '../calls';
import { asRoll } from '../rolls';
import { articleBefore, type WeightedList, weightedParts } from './weighted';

const LIST = /^; ?([^;,[\]`^|]{1,80})$/;
const LINE = /^(\d{1,9}) ?, ?(.*)$/;
const WRAPPING = /^(<\/?sg(table|display)\b[^>]*>|\{\{(in|ex)ternal\|.*|\[\[Category:.*|)$/i;
const TEMPLATE = /\{\{([^{}:|]{1,40})[:|]([^{}]*)\}\}/;
const DEEPEST = 10;

function withoutTemplates(text: string, remark: Warn): string {
  let plain = text;
  for (let depth = 0; depth < DEEPEST && TEMPLATE.test(plain); depth++) {
    plain = plain.replace(new RegExp(TEMPLATE, 'g'), (_, name: string, words: string) => {
      if (/^(ia|an?)$/i.test(name)) return `${articleBefore(words)} ${words}`;
      if (!/^[ul]c(first)?$/i.test(name)) remark(`the template ${quoted(name)} was left out.`);
      return words;
    });
  }
  return plain;
}

/** "[Utility.LeftRight]" is a list on another page, and "[Tattoos.main]" is that page itself. */
function reference(name: string): string {
  const formula = /^(?:\w+\.)?(\d*d\d+(?:[-+*]\d+)?)$/i.exec(name)?.[1];
  return formula ? asRoll(formula) : callTo(name.replace(/\.main$/i, '').replace(/^.*\./, ''));
}

const inOwnWords = (text: string): string =>
  text
    .replace(/'{2,5}/g, '')
    .replace(/\[\[(?:[^[\]|]*\|)?([^[\]|]*)\]\]|\[https?:[^\s[\]]* ([^[\]]*)\]/g, '$1$2')
    .replace(/\[([^[\]`^|]{1,80})\]/g, (_, name: string) => reference(name));

export function abulafiaParts(text: string, warn: Warn): Part[] | null {
  if (!/^ ?;[^;,\n]+\n\s{0,9}\d+ ?,/m.test(text)) return null;
  const [lists, others]: [WeightedList[], Row[]] = [[], []];
  for (const [index, written] of text.split('\n').entries()) {
    const [at, line, list] = [`Line ${index + 1}`, cleanText(written), lists.at(-1)];
    const id = LIST.exec(line)?.[1];
    const [, weight, words = ''] = LINE.exec(line) ?? [];
    if (id) lists.push({ at, id, lines: [] });
    else if (list && weight) {
      const remark = (what: string) => warn(`${at}: ${what}`);
      const own = inOwnWords(withoutTemplates(words, remark));
      list.lines.push({ at, weight: Number(weight), text: own });
    } else if (!WRAPPING.test(line)) others.push({ at, cells: [line] });
  }
  return weightedParts(lists, others, warn);
}
