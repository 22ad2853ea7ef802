// Perchance's generators: a name opens a list, and its lines are indented under it.
import type { Part } from '../../document';
import { cleanText, type Row } from '../../rows';
import type { Warn } from '../../warnings';
import { callTo } from '../calls';
import { type Scope, weightAndWords, wordsOfLine } from './perchance-line';
import { type Line, type WeightedList, weightedParts } from './weighted';

interface Node {
  at: string;
  text: string;
  indent: number;
  children: Node[];
}

const NAME = /^[\p{L}_$][\p{L}\d_$]{0,79}$/u;
const PROPERTY = /^([\p{L}_$][\p{L}\d_$]{0,79}) ?= ?(?!>)(.*)$/u;
const FUNCTION = /^(async )?[\w$]+ ?\([^()]*\) ?=>/;
const DEEPEST = 20;

function outlineOf(text: string): Node[] {
  const root: Node = { at: '', text: '', indent: -1, children: [] };
  const trail = [root];
  for (const [index, line] of text.split('\n').entries()) {
    const words = cleanText(line.replace(/(^|\s)\/\/.*/, ''));
    if (!words) continue;
    const indent = (/^\s*/.exec(line)?.[0] ?? '').replaceAll('\t', '  ').length;
    while ((trail.at(-1)?.indent ?? -1) >= indent || trail.length > DEEPEST) trail.pop();
    const node = { at: `Line ${index + 1}`, text: words, indent, children: [] };
    trail.at(-1)?.children.push(node);
    trail.push(node);
  }
  return root.children;
}

const everyNode = (nodes: Node[]): Node[] =>
  nodes.flatMap((node) => [node, ...everyNode(node.children)]);

const isCode = ({ text }: Node): boolean => FUNCTION.test(text) || /^\$(?!output\b)/.test(text);

/** Any outline has names and indents, so something that only Perchance writes must be there too. */
function isGenerator(top: Node[]): boolean {
  const lists = top.filter(({ text, children }) => NAME.test(text) && children.length > 0);
  const isKnown = (node: Node) => NAME.test(node.text) || PROPERTY.test(node.text) || isCode(node);
  if (lists.length === 0 || top.filter(isKnown).length < top.length * 0.8) return false;
  const names = new Set(top.map(({ text }) => PROPERTY.exec(text)?.[1] ?? text));
  const lines = everyNode(top).map(({ text }) => text);
  const refers = (line: string) =>
    line.matchAll(/(?<!\[)\[([\p{L}\d_]+)[.\]]/gu).some(([, name = '']) => names.has(name));
  return (
    lines.some((line) => refers(line) || /\^[\d.]+$|\{[^{}|]*\|[^{}]*\}/.test(line)) ||
    names.has('output') ||
    (lists.length > 1 && lines.every((line) => /^\p{L}[^\d:]*$/u.test(line)))
  );
}

class Lists {
  readonly lists: WeightedList[] = [];
  readonly others: Row[] = [];
  private readonly scope: Scope;
  private readonly warn: Warn;
  /** Every word in square brackets. */
  readonly called: Set<string>;

  constructor(top: Node[], warn: Warn) {
    this.warn = warn;
    const pathsIn = (nodes: Node[], prefix: string): string[] =>
      nodes.flatMap(({ text, children }) => {
        const name =
          PROPERTY.exec(text)?.[1] ?? (children.length > 0 && weightAndWords(text).words);
        return name ? [prefix + name, ...pathsIn(children, `${prefix}${name}.`)] : [];
      });
    const kept = everyNode(top).flatMap(({ text }) => [
      ...text.matchAll(/[[,] ?(\w{1,80}) ?= ?(\w[\w.]{0,200})/g),
    ]);
    const code = everyNode(top).flatMap(({ text }) => text.match(/\[[^[\]]*/g) ?? []);
    this.called = new Set([
      'output',
      '$output',
      ...code.flatMap((one) => one.split(/[^\p{L}\d_]+/u)),
    ]);
    this.scope = {
      lists: new Set(pathsIn(top, '')),
      variables: new Map(kept.map(([, name = '', path = '']) => [name, path])),
    };
  }

  add(node: Node, prefix: string): void {
    const [, property, value = ''] = PROPERTY.exec(node.text) ?? [];
    const name = property ?? weightAndWords(node.text).words;
    const output = node.children.find(({ text }) => /^\$output ?=/.test(text));
    // Such as the size of the page's letters, or its description.
    const isSetting = (property || output) && !this.called.has(name);
    if (isCode(node) || isSetting || (!property && node.children.length === 0)) {
      for (const { at, text } of everyNode([node])) this.others.push({ at, cells: [text] });
      return;
    }
    const id = prefix + name.replace(/^\$/, '').replace(/[[\]`^|#/]/g, ' ');
    // The line may also be a row: of the list above it, or of its own.
    const at = prefix || property ? `${node.at}, the name` : node.at;
    const list: WeightedList = { at, id, lines: [] };
    this.lists.push(list);
    if (property) list.lines.push(this.lineOf({ ...node, text: value, children: [] }, list));
    for (const child of node.children) {
      if (child === output) this.warn(`${child.at}: a list’s own $output was left out.`);
      else if (isCode(child) || PROPERTY.test(child.text)) this.add(child, `${id}.`);
      else list.lines.push(this.lineOf(child, list));
    }
  }

  private lineOf(node: Node, list: WeightedList): Line {
    const remark = (what: string) => this.warn(`${node.at}: ${what}`);
    const { weight, words, isWorkedOut } = weightAndWords(node.text);
    if (isWorkedOut) remark('its odds depend on other rolls, so a weight of 1 was assumed.');
    const own = (text: string) => wordsOfLine(text, this.scope, remark);
    const facts = node.children.map(({ text }) => PROPERTY.exec(text));
    if (facts.every((fact) => fact !== null)) {
      const details = facts.map(([, name, value = '']) => `${name}: ${own(value)}`).join('; ');
      return { at: node.at, weight, text: details ? `${own(words)} (${details})` : own(words) };
    }
    const place = this.lists.length;
    this.add(node, `${list.id}.`);
    return { at: node.at, weight, text: callTo(this.lists[place]?.id ?? words) };
  }
}

/** "title = Inn signs", or a list of that one line. */
const titleIn = ({ text, children }: Node): string | undefined =>
  /^title(?: ?= ?|\n)([^[{\n]+)$/.exec(
    [text, ...children.map((child) => child.text)].join('\n'),
  )?.[1];

export function perchanceParts(text: string, warn: Warn): Part[] | null {
  if (!/^[\p{L}_$][^\n]{0,200}\n\s{0,9}[\t ]\S/mu.test(text)) return null;
  const top = outlineOf(text);
  if (!isGenerator(top)) return null;
  const read = new Lists(top, warn);
  const title = /\[title\b/.test(text) ? undefined : top.find((node) => titleIn(node));
  for (const node of top) if (node !== title) read.add(node, '');
  const main =
    read.lists.find(({ id }) => id === 'output') ??
    read.lists.find(({ id }) => !read.called.has(id));
  if (main && title) main.title = titleIn(title);
  return weightedParts(read.lists, read.others, warn);
}
