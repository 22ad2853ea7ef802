import { ITEM_KIND_NAMES, ITEM_KINDS, type ItemKind } from '#shared/items';
import { sameName } from '#shared/words';
import type { FoundItem } from '../found';
import { type Claim, FIT, type Reader } from './claims';
import { type Block, blocksOf } from './document';
import { type Entry, isYes, valueIn, warnOf, wordsOf } from './entries';
import { listClaims } from './entry-lists';
import { fieldOf } from './headers';
import { abilitiesFrom, linesIn } from './powers';
import { PRICE_PATTERN, thalersIn } from './prices';
import { firstCell, type Row } from './rows';
import { fitName, fitNumber, fitText, quoted, someOf, type Warn } from './warnings';

/** "Rope, 50 ft . . . 1 gp", "Lantern (10 gp): burns for an hour". */
const PRICED = new RegExp(
  String.raw`^(?<name>\p{L}.{0,78}?)[ .,:;=(…–—-]{1,80}(?<price>${PRICE_PATTERN})(?:\)?\.?$|(?:\)?(?:[.,:;]| [-–—])|\)) (?<text>.*))`,
  'isu',
);

function entryIn(row: Row): Entry {
  const line = firstCell(row);
  const [head = '', ...tail] = line.split(': ');
  const {
    name = head,
    price = '',
    text = '',
  } = PRICED.exec(line)?.groups ?? { text: tail.join(': ') };
  return {
    at: row.at,
    name,
    values: [
      ['Price', price],
      ['Description', text],
    ],
    written: [row],
  };
}

/** Lines that nearly all have a price are a price list, and the others are its titles. */
function claimOfLines({ rows }: Block): Claim<Entry> {
  const entries = rows.map(entryIn);
  const priced = entries.filter(
    (entry) => valueIn(entry, 'price') && entry.name.split(' ').length <= 8,
  );
  if (priced.length < 2 || priced.length < 0.7 * (rows.length - 1))
    return { rows, fit: FIT.faint, things: entries };
  return { rows: priced.flatMap(({ written = [] }) => written), fit: FIT.likely, things: priced };
}

function roleOf(entry: Entry): ItemKind | undefined {
  const written = valueIn(entry, 'category');
  return ITEM_KINDS.find(
    (kind) => sameName(kind, written) || sameName(ITEM_KIND_NAMES[kind], written),
  );
}

function priceOf(entry: Entry): number | null {
  const [header = '', written = ''] =
    entry.values.find(([label, text]) => text && fieldOf(label) === 'price') ?? [];
  return thalersIn(written, header);
}

function buildItem(entry: Entry, warn: Warn): FoundItem {
  const [price, role, written] = [priceOf(entry), roleOf(entry), valueIn(entry, 'price')];
  if (price === null && written) warn(`${quoted(written)} is not one sum, so it has no price.`);
  const isMagic =
    isYes(valueIn(entry, 'magic')) ||
    valueIn(entry, 'rarity') !== '' ||
    /magic/i.test(valueIn(entry, 'category'));
  const text = wordsOf(entry, ['special', Number.isInteger(price) && 'price', role && 'category']);
  return {
    kind: 'item',
    role: role ?? (isMagic ? 'magic-items' : 'equipment'),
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
