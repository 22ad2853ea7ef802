// Obsidian's Fantasy Statblocks: YAML in a fence, or in a page's front matter.
import { splitFrontMatter } from '../syntax/front-matter';
import { parseYaml } from '../syntax/yaml';
import type { Block, Part } from './document';
import { areStats, type Entry } from './entries';
import { fieldOf } from './headers';
import { gridOf } from './json-parts';
import { isObject, valuesIn } from './json-values';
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

function valuesOfYaml(yaml: string): Entry['values'] {
  const value = parseYaml(yaml);
  return (isObject(value) ? valuesIn(value) : [])
    .filter(([label]) => !LOOKS.test(label))
    .map(([label, text]) => [
      fieldOf(label) === 'name' ? 'Monster' : label === 'subtype' ? 'Description' : label,
      text,
    ]);
}

/** A page in which each statblock has become a grid of one row. */
export function partsWithStatblocks(text: string, warn: Warn): Part[] {
  const statblocks: Entry['values'][] = [];
  const page = text.replace(FENCE, (whole, _, yaml: string) => {
    statblocks.push(valuesOfYaml(yaml.replace(/^(> ?)+/gm, '')));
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
  const values = yaml ? valuesOfYaml(yaml) : [];
  if (!areStats(values)) return parts;
  if (
    statblocks.length > 0 ||
    body.split('\n', 200).some((line) => isStatLine(line.replaceAll('*', '')))
  )
    warn('The stats in the page’s properties were left out, since its text gives them too.');
  else
    (parts.find(({ blocks }) => blocks.length > 0) ?? parts[0])?.blocks.unshift(
      gridOf([{ at: 'Line 1', values }]),
    );
  return parts;
}
