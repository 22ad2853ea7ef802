import { z } from 'zod';
import { checkRows } from '../../limits';
import { fromHtml, isFoundryTable, withoutFoundryLinks } from '../markup';
import { cleanText } from '../rows';
import { quoted } from '../warnings';
import { readDie } from './die';
import type { Draft, DraftRow } from './draft';

const text = z.string().catch('');
const bound = z
  .union([
    z.number(),
    z
      .string()
      .regex(/^-?\d{1,9}$/)
      .transform(Number),
  ])
  .pipe(z.int());

const result = z.object({
  text,
  name: text,
  description: text,
  range: z.tuple([bound, bound]).nullable().catch(null),
  weight: z.int().min(1).catch(1),
  collection: text,
  documentCollection: text,
  documentUuid: text,
});
type Result = z.infer<typeof result>;

const rollTable = z.object({
  name: text,
  description: text,
  formula: text,
  results: z.array(z.unknown()),
});

function textOf(row: Result): string {
  const [name, text, details] = [row.name, row.text, row.description].map((html) =>
    withoutFoundryLinks(fromHtml(html)),
  );
  const title = name || text || '';
  const isCall = [row.collection, row.documentCollection, row.documentUuid].some(isFoundryTable);
  if (isCall && title && !title.includes('[[')) return `[[${title}]]`;
  return title && details && !details.startsWith(title) ? `${title}: ${details}` : details || title;
}

/** Null for anything but a Foundry RollTable, of any version. */
export function foundryDraft(value: unknown): Draft | null {
  const table = rollTable.safeParse(value).data;
  if (!table) return null;
  checkRows(table.results.length);
  const results = table.results.map((row) => result.safeParse(row).data);
  const ranged = results.some((row) => row?.range);
  if (!ranged && !results.some((row) => row?.text) && !table.formula) return null;

  const name = cleanText(table.name);
  const die = readDie(table.formula);
  const warnings = [];
  if (!die && table.formula.trim()) {
    warnings.push(
      `The formula ${quoted(table.formula)} cannot be rolled here, so the die follows from the rows.`,
    );
  }
  const description = withoutFoundryLinks(fromHtml(table.description));
  if (description && description !== name)
    warnings.push(`The table’s description, ${quoted(description)}, was left out.`);
  const rows: DraftRow[] = [];
  const weighted = results.some((row) => row && row.weight > 1);
  let total = 0;
  for (const [index, row] of results.entries()) {
    const at = name ? `Result ${index + 1} of ${quoted(name)}` : `Result ${index + 1}`;
    if (!row || (ranged && !row.range)) {
      warnings.push(`${at} has no range, and was left out.`);
      continue;
    }
    const [a, b] = row.range ?? [total + 1, total + row.weight];
    total = b;
    const key = ranged || weighted ? { low: Math.min(a, b), high: Math.max(a, b) } : null;
    rows.push({ at, key, text: textOf(row) });
  }
  // Foundry saves results in the order in which they were made.
  rows.sort((a, b) => (a.key?.low ?? 0) - (b.key?.low ?? 0));
  if (results.length === 0) warnings.push(`The table ${quoted(name)} has no results.`);
  return { at: 'The table', name, die, hint: null, rows, warnings };
}
