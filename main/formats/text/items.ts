import { ITEM_KIND_NAMES, ITEM_KINDS, type ItemKind } from '#shared/items';
import { sameName } from '#shared/words';
import type { FoundItem } from '../found';
import { type Claim, FIT, type Reader } from './claims';
import { type Block, blocksOf } from './document';
import { type Entry, isYes, valueIn, warnOf, wordsOf } from './entries';
import { listClaims } from './entry-lists';
import { fieldOf } from './headers';
import { PRICE_PATTERN, thalersIn } from './prices';
import { firstCell, type Row } from './rows';
import { fitName, fitText, type Warn } from './warnings';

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

function buildItem(entry: Entry, warn: Warn): FoundItem {
  const [header = '', written = ''] =
    entry.values.find(([label, text]) => text && fieldOf(label) === 'price') ?? [];
  const price = thalersIn(written, header);
  const role = roleOf(entry);
  const isMagic =
    isYes(valueIn(entry, 'magic')) ||
    valueIn(entry, 'rarity') !== '' ||
    /magic/i.test(valueIn(entry, 'category'));
  const name = fitName(entry.name, warn).replace(/ ?: ?/g, ', ');
  const text = wordsOf(entry, [price !== null && 'price', role && 'category']);
  return {
    kind: 'item',
    role: role ?? (isMagic ? 'magic-items' : 'goods'),
    name,
    text: fitText(text, 1900, 'the description', warn),
    price: null,
    abilities: [],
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
  build: (entries, warn) => entries.map((entry) => buildItem(entry, warnOf(entry, warn))),
};
