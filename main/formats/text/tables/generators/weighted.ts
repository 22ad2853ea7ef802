// A generator's lists have a weight for each line where a table has keys.
import { NOTHING } from '#shared/domain/random-table';
import type { Part } from '../../document';
import { fromHtml } from '../../markup';
import type { Row } from '../../rows';
import type { Warn } from '../../warnings';
import { plainDice } from '../die';

export interface Line {
  at: string;
  weight: number;
  text: string;
}

export interface WeightedList {
  at: string;
  /** What other lists call it by. */
  id: string;
  title?: string;
  lines: Line[];
}

const MOST_FACES = 99_999;

const divisor = (a: number, b: number): number => (b === 0 ? a : divisor(b, a % b));

/** Whole numbers in the same proportions, or as near as the largest die allows. */
export function wholeWeights(weights: number[], most = MOST_FACES): number[] {
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  if (total <= most && weights.every(Number.isInteger)) return weights;
  const fine = weights.map((weight) => Math.max(1, Math.round(weight * 1000)));
  const unit = fine.reduce(divisor, 0);
  const scale = Math.min(1 / unit, Math.max(1, most - weights.length) / (total * 1000));
  return fine.map((weight) => Math.max(1, Math.round(weight * scale)));
}

function partOf({ at, id, title = '', lines }: WeightedList): Part {
  const rolled = lines.filter(({ weight }) => weight > 0);
  const weights = wholeWeights(rolled.map(({ weight }) => weight));
  let top = 0;
  const rows = rolled.map((line, index): Row => {
    const low = top + 1;
    top += weights[index] ?? 1;
    return { at: line.at, cells: [`${low} to ${top}`, fromHtml(line.text) || NOTHING] };
  });
  const header: Row = { at, cells: [plainDice(1, top).text, 'Result'], mark: 'header', id };
  return {
    heading: title,
    parent: '',
    blocks: [{ kind: 'grid', rows: [header, ...rows] }],
  };
}

/** A table for each list. `others` are in no list, and are there to be accounted for. */
export function weightedParts(lists: WeightedList[], others: Row[], warn: Warn): Part[] {
  for (const { at, weight } of lists.flatMap(({ lines }) => lines))
    if (weight === 0) warn(`${at} has a weight of 0, and was left out.`);
  const rest: Part = { heading: '', parent: '', blocks: [{ kind: 'data', rows: others }] };
  return [...lists.filter(({ lines }) => lines.some(({ weight }) => weight > 0)).map(partOf), rest];
}

/** What follows is often not known until it is rolled. */
export const articleBefore = (words: string): string =>
  /^\p{L}/u.test(words) ? (/^[aeiou]/i.test(words) ? 'an' : 'a') : 'a(n)';
