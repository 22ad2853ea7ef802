import { ITEM_KIND_NAMES, type ItemKind } from '#shared/items';
import { sameName } from '#shared/words';
import type { FoundItem } from '../found';
import { type Claim, FIT, type Reader } from './claims';
import { type Block, blocksOf } from './document';
import { type Entry, isNothing, isYes, undated, valueIn, warnOf, wordsOf } from './entries';
import { listClaims } from './entry-lists';
import { fieldOf } from './headers';
import { abilitiesFrom, linesIn } from './powers';
import { PRICE_PATTERN, thalersIn } from './prices';
import { firstCell, type Row } from './rows';
import { fitName, fitNumber, fitText, quoted, someOf, type Warn } from './warnings';

/** "Rope, 50 ft . . . 1 gp", "Lantern (10 gp): burns for an hour". */
const PRICED = new RegExp(
  String.raw`^(?<name>\p{L}.{0,78}?)(?<gap>[ .,:;=(…–—-]{1,80})(?<price>${PRICE_PATTERN})(?:\)?\.?$|(?:\)?(?:[.,:;]| [-–—])|\)) (?<text>.*))`,
  'isu',
);

/** The 20 of "Arrows 20 100 sp" may count arrows, or thousands. */
const TWO_NUMBERS = /^(\d{1,3}) ([1-9]\d\d ?\p{L}.*)$/u;

function entryIn(row: Row, groupsThousands: boolean): Entry & { doubt?: string } {
  const line = firstCell(row);
  const [head = '', ...tail] = line.split(': ');
  const {
    name = head,
    gap = '',
    price = '',
    text = '',
  } = PRICED.exec(line)?.groups ?? { text: tail.join(': ') };
  const [, number, sum = price] = (/^,? $/.test(gap) && TWO_NUMBERS.exec(price)) || [];
  const isCount = / (of|for|per|[x×])$/i.test(name);
  const isParted = number !== undefined && (isCount || !groupsThousands);
  const taken = isParted ? sum : price;
  return {
    at: row.at,
    name: isParted ? `${name}${gap}${number}` : name,
    values: [
      ['Price', taken],
      ['Description', text],
    ],
    written: [row],
    ...(number &&
      !isCount && { doubt: `${row.at}: the price in ${quoted(line)} was assumed to be ${taken}.` }),
  };
}

/** Lines that nearly all have a price are a price list, and the others are its titles. */
function claimOfLines({ rows }: Block): Claim<Entry> {
  const groupsThousands = rows.some((row) => /\d 0\d\d\b/.test(firstCell(row)));
  const entries = rows.map((row) => entryIn(row, groupsThousands));
  const warnings = entries.flatMap(({ doubt }) => doubt ?? []);
  const priced = entries.filter(
    (entry) => valueIn(entry, 'price') && entry.name.split(' ').length <= 8,
  );
  if (priced.length < 2 || priced.length < 0.7 * (rows.length - 1))
    return { rows, fit: FIT.faint, things: entries, warnings };
  return {
    rows: priced.flatMap(({ written = [] }) => written),
    fit: FIT.likely,
    things: priced,
    warnings,
  };
}

/** No magic is cheaper, so the "Rare" of anything that is says only how hard it is to buy. */
const CHEAPEST_MAGIC = 50;

/** Every kind but equipment turns up in Troves, so only what is plainly magic is anything else. */
function roleOf(entry: Entry, price: number | null): ItemKind {
  const category = valueIn(entry, 'category');
  if (sameName(category, ITEM_KIND_NAMES['great-items'])) return 'great-items';
  const isRare = /uncommon|rare|legendary|art[ie]fact/i.test(valueIn(entry, 'rarity'));
  const isMagic =
    isYes(valueIn(entry, 'magic')) ||
    /^(magic(al)?|wondrous)([ -](item|weapon|armou?r|sword)s?)?$/i.test(category) ||
    (isRare && (price ?? CHEAPEST_MAGIC) >= CHEAPEST_MAGIC);
  return isMagic ? 'magic-items' : 'equipment';
}

/** A price may have a column for each coin. */
function priceOf({ values }: Entry): number | null {
  const all = values.filter(([label, text]) => fieldOf(label) === 'price' && !isNothing(text));
  const parts = all.every(([label]) => /^price in /i.test(label)) ? all : all.slice(0, 1);
  const sums = parts.flatMap(([header, written]) => thalersIn(written, header) ?? []);
  if (sums.length === 0 || sums.length < parts.length) return null;
  return Math.round(100 * sums.reduce((total, sum) => total + sum)) / 100;
}

function buildItem(entry: Entry, warn: Warn): FoundItem {
  const [price, written] = [priceOf(entry), valueIn(entry, 'price')];
  if (price === null && written) warn(`${quoted(written)} is not one sum, so it has no price.`);
  const role = roleOf(entry, price);
  const isRole = sameName(valueIn(entry, 'category'), ITEM_KIND_NAMES[role]);
  const text = wordsOf(undated(entry, warn), [
    'special',
    Number.isInteger(price) && 'price',
    isRole && 'category',
  ]);
  return {
    kind: 'item',
    role,
    name: fitName(entry.name.replace(/ ?: ?/g, ', '), warn),
    text: fitText(text, 1900, 'the description', warn),
    price: price && fitNumber(Math.ceil(price), [0, 1_000_000_000], 'the price', warn),
    abilities: abilitiesFrom(linesIn(entry, 'special'), warn),
  };
}

export const itemReader: Reader<Entry> = {
  kind: 'item',
  claims: (document) => [
    ...listClaims(document, 'item'),
    ...blocksOf(document)
      .filter(({ kind }) => kind === 'lines')
      .map(claimOfLines),
  ],
  build(entries, warn) {
    const rounded = entries
      .filter((entry) => (priceOf(entry) ?? 0) % 1 > 0)
      .map(({ name }) => quoted(name));
    if (rounded.length > 0)
      warn(`Prices were rounded up to whole thalers for ${someOf(rounded, 3)}.`);
    return entries.map((entry) => buildItem(entry, warnOf(entry, warn)));
  },
};
