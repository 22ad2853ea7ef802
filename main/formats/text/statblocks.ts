// Obsidian's Fantasy Statblocks: YAML in a fence, or in a page's front matter.
import { splitFrontMatter } from '../syntax/front-matter';
import { parseYaml } from '../syntax/yaml';
import type { Block, Part } from './document';
import { areStats, type Entry } from './entries';
import { fieldOf } from './headers';
import { gridOf, partsOfJson } from './json-parts';
import { isObject, valuesIn } from './json-values';
import { fromMarkdown } from './markup';
import { isStatLine } from './monsters/stat-line';
import { partsOf } from './page';
import { firstCell, runsOf } from './rows';
import { cutAtHeaders } from './sheet';
import type { Warn } from './warnings';

const FENCE = /^[> ]{0,9}(```+|~~~+) ?statblock *\n([\s\S]{0,30000}?)\n[> ]{0,9}\1 *$/gm;
/** Holds a statblock's place while the page around it is read. */
const STAND_IN = 'A statblock';
/** These say how the plugin draws a block, and nothing of the monster. */
const LOOKS =
  /^(layout|statblock|image|portrait|columns?\w*|forceColumns|dice|render|roll[-_]\w+|cssclass(es)?|obsidian\w+)$/i;

const NAME = /^(?:- | {0,8})name: /m;
const STAT = /^[- ]{0,8}(?:ac|hd|hp|hit_dice|armou?r_class): /m;
/** The parser takes a few seconds for each megabyte. */
const LONGEST_LIST = 2 ** 21;

/** The layouts of games whose armour class ascends. */
const ASCENDING = /shadowdark|5e|pathfinder|pf2|13th age/i;

function valuesOfBlock(value: unknown): Entry['values'] {
  const values = isObject(value) ? valuesIn(value) : [];
  const has = (name: RegExp, text = /./) =>
    values.some((pair) => name.test(pair[0]) && text.test(pair[1]));
  // Old-school GMs borrow those layouts too, and then give a THAC0 or both scales.
  const ascends = has(/^layout$/i, ASCENDING) && !has(/^thac0$/i) && !has(/^ac$/i, /\d ?[[(/] ?\d/);
  const renamed = (label: string) => {
    if (fieldOf(label) === 'armourClass' && ascends) return 'AAC';
    return fieldOf(label) === 'name' ? 'Monster' : label === 'subtype' ? 'Description' : label;
  };
  return values
    .filter(([label]) => !LOOKS.test(label))
    .map(([label, text]) => [renamed(label), text]);
}

/** A statblock that was pasted without its page, or a file of YAML that lists several. */
export function partsOfYaml(text: string, warn: Warn): Part[] | null {
  const start = text.slice(0, 4000);
  if (text.length > LONGEST_LIST || !NAME.test(start) || !STAT.test(start) || start.includes('```'))
    return null;
  const { value, isWhole } = parseYaml(text);
  const values = valuesOfBlock(value);
  // Of a key that is given twice, only the last is kept.
  if (!isWhole || (text.match(/^name: /gm)?.length ?? 0) > 1) return null;
  if (!areStats(values)) return partsOfJson(value, warn);
  return [{ heading: '', parent: '', blocks: [gridOf([{ at: 'Line 1', values }])] }];
}

/** A page in which each statblock has become a grid of one row. */
export function partsWithStatblocks(text: string, warn: Warn): Part[] {
  const statblocks: Entry['values'][] = [];
  const page = text.replace(FENCE, (whole, _, yaml: string) => {
    const { value, isWhole } = parseYaml(yaml.replace(/^(> ?)+/gm, ''));
    if (!isWhole)
      warn(`Statblock ${statblocks.length + 1} is not valid YAML, so a part of it may be missing.`);
    statblocks.push(valuesOfBlock(value));
    return `\n${STAND_IN} ${statblocks.length}${'\n'.repeat(whole.split('\n').length - 2)}`;
  });
  const valuesFor = (line: string) =>
    line.startsWith(`${STAND_IN} `)
      ? statblocks[Number(line.slice(STAND_IN.length)) - 1]
      : undefined;
  const expand = (block: Block): Block[] =>
    block.kind === 'grid'
      ? cutAtHeaders(block.rows).map((cut) => ({ ...block, ...cut }))
      : runsOf(block.rows, (row, _, run) =>
          Boolean(valuesFor(firstCell(row)) ?? valuesFor(firstCell(run[0]))),
        ).map((rows) => {
          const values = valuesFor(firstCell(rows[0]));
          return values && rows[0] ? gridOf([{ at: rows[0].at, values }]) : { ...block, rows };
        });
  const parts = partsOf(page).map((part) => ({ ...part, blocks: part.blocks.flatMap(expand) }));

  const { yaml, body } = splitFrontMatter(text);
  const values = yaml ? valuesOfBlock(parseYaml(yaml).value) : [];
  if (!areStats(values)) return parts;
  if (statblocks.length > 0 || body.split('\n', 200).some((line) => isStatLine(fromMarkdown(line))))
    warn('The stats in the page’s properties were left out, since its text gives them too.');
  else
    (parts.find(({ blocks }) => blocks.length > 0) ?? parts[0])?.blocks.unshift(
      gridOf([{ at: 'Line 1', values }]),
    );
  return parts;
}
