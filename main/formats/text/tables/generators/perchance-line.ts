// One line of a Perchance list, whose square brackets hold code and whose curly ones hold choices.
import { quoted, type Warn } from '../../warnings';
import { callTo } from '../calls';
import { asRoll, dieBetween } from '../rolls';
import { articleBefore, wholeWeights } from './weighted';

export interface Scope {
  /** "animal", and "animal.bird" for a list within it. */
  lists: Set<string>;
  /** The list that each variable was drawn from. */
  variables: Map<string, string>;
}

const HARMLESS = /^(selectOne|evaluateItem|(upper|lower|title|sentence)Case|joinItems\(.*)$/;
const MOST_CHOICES = 26;

export function weightAndWords(line: string) {
  const odds = /(?<!\\)\^(?:(\d{0,9}\.?\d{1,9})(?:\/([1-9]\d{0,8}))?|(\[[^^]*\]))$/.exec(line);
  const [, weight = 1, share = 1, code] = odds ?? [];
  return {
    weight: Number(weight) / Number(share),
    words: odds ? line.slice(0, odds.index).trimEnd() : line,
    isWorkedOut: code !== undefined,
  };
}

/** The longest list that the path begins with, and what is then done to it. */
function listIn(path: string, { lists }: Scope): { id: string; methods: string[] } | null {
  const steps = path.split('.', 20);
  const length = steps.findLastIndex((_, at) => lists.has(steps.slice(0, at + 1).join('.'))) + 1;
  return length > 0 ? { id: steps.slice(0, length).join('.'), methods: steps.slice(length) } : null;
}

function fromCode(code: string, scope: Scope, remark: Warn): string {
  const formula = /^dice\(["']([\dd+\-* ]{2,30})["']\)$/.exec(code)?.[1];
  if (formula) return asRoll(formula.replaceAll(' ', ''));
  // It only sets variables.
  if (/, ?(""|'')$/.test(code)) return '';
  const path = code.replace(/^\w+ ?= ?(?!=)/, '');
  const [head = '', ...rest] = path.split('.');
  const kept = scope.lists.has(head) ? undefined : scope.variables.get(head);
  const isPath = /^[\p{L}\d_$]+(\.[\p{L}\d_]+(\([^()]*\))?)*$/u.test(path);
  const list = isPath && listIn([kept ?? head, ...rest].join('.'), scope);
  if (!list) {
    if (isPath && !kept) return callTo(head);
    remark(`the code ${quoted(code)} cannot be run here, and stays as words.`);
    return `\`(${code.replaceAll('`', "'").replace(/[{[]/g, '(').replace(/[}\]]/g, ')')})\``;
  }
  if (kept) remark(`${quoted(head)} keeps an earlier roll, and here is rolled afresh.`);
  let times = 1;
  for (const method of list.methods.filter((one) => !HARMLESS.test(one))) {
    const many = /^select(?:Many|Unique)\((\d\d?)\)$/.exec(method)?.[1];
    if (many) times = Number(many);
    else remark(`${quoted(method)} cannot be done here, and was left out.`);
  }
  return callTo(list.id, times);
}

function choicesOf(options: string[]): string {
  const read = options.map(weightAndWords).filter(({ weight }) => weight > 0);
  const weights = wholeWeights(
    read.map(({ weight }) => weight),
    // Only plain words are repeated freely, so that choices within choices cannot multiply.
    options.some((option) => option.includes('\uE001')) ? read.length + 3 : 100,
  );
  const all = read.flatMap(({ words }, at) => Array(weights[at]).fill(words));
  return all.length > 1 ? `\uE001${all.join('\uE002')}\uE003` : all.join('');
}

function fromBraces(inside: string, after: string): string {
  const [, low, high] = /^(-?\d{1,5})-(-?\d{1,5})$/.exec(inside) ?? [];
  if (low && high) return `[[${dieBetween(Number(low), Number(high))}]]`;
  if (inside === 's') return '(s)';
  if (inside === 'a') return articleBefore(after.trimStart());
  if (inside === 'A') return articleBefore(after.trimStart()).replace('a', 'A');
  if (inside.startsWith('import:')) return callTo(inside.slice('import:'.length));
  if (!/^([a-z]-[a-z]|[A-Z]-[A-Z])$/.test(inside)) return choicesOf(inside.split('|'));
  const [first, last] = [inside.charCodeAt(0), inside.charCodeAt(2)];
  const letters = Array.from({ length: MOST_CHOICES }, (_, at) => first + at);
  return choicesOf(letters.filter((code) => code <= last).map((c) => String.fromCharCode(c)));
}

const ESCAPES: Record<string, string> = { s: ' ', t: ' ', n: '\n' };
const BRACES = /(?<!\\)\{([^{}]{1,2000})\}/g;
const DEEPEST = 4;

export function wordsOfLine(line: string, scope: Scope, remark: Warn): string {
  let text = line.replace(/(?<!\\)\[((?:[^[\]]|\[[^[\]]{0,80}\]){1,500})\]/g, (_, code: string) =>
    fromCode(code.trim(), scope, remark),
  );
  // A choice that has been read wears private marks, so that the one around it is read next.
  for (let depth = 0; depth < DEEPEST && text.includes('{'); depth++) {
    text = text.replace(BRACES, (whole, inside: string, at: number, all: string) =>
      fromBraces(inside, all.slice(at + whole.length, at + whole.length + 3)),
    );
  }
  return text
    .replace(/[\uE001-\uE003]/g, (mark) => '{|}'.charAt(mark.charCodeAt(0) - 0xe001))
    .replace(/\\(.)/g, (_, letter: string) => ESCAPES[letter] ?? letter);
}
