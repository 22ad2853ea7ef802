// What a name suggests that gear is used up as, and how it weighs. It is asked only as a name comes in.
import type { Gear } from '#shared/domain/gear';
import { openWords } from '#shared/markup';
import { AMMUNITION, type Bulk, type Supply } from '#shared/supply-terms';
import { isOneOf } from '#shared/terms';

/** First match wins, so "lamp oil" is oil. */
const WORDS_OF_SUPPLIES: [Supply, RegExp][] = [
  ['oil', /^((flask|pint|bottle|jar)s? of )?((lamp|lantern) )?oil( flasks?)?$/],
  ['lantern', /\b(lantern|lamp)s?( of .*)?$/],
  ['ration', /\brations?$|^(days?['’]? (of )?)?(food|provisions)$/],
  ['arrow', /\barrows?$/],
  ['bolt', /\b(bolt|quarrel)s?$/],
  ['powder', /^((charges?|shots?) of )?(gun|black )?powder( (charges?|and shot))?$|^shots?$/],
];

const ASIDES = /\(.*?\)|\+\d+/g;
const KEPT_SPELL = /\b(scroll|potion|spell|wand)s?\b/;

const plainly = (name: string): string => openWords(name).toLowerCase().replace(ASIDES, '').trim();

function supplyNamed(name: string): Supply | null {
  if (/\btorch(es)?\b/i.test(name)) return 'torch';
  const text = plainly(name);
  if (KEPT_SPELL.test(text)) return null;
  return WORDS_OF_SUPPLIES.find(([, words]) => words.test(text))?.[0] ?? null;
}

/** "Arrows" with no number are no single arrow, and so are not counted. */
export function guessSupply({ name, quantity }: Pick<Gear, 'name' | 'quantity'>): Supply | null {
  const supply = supplyNamed(name);
  return supply && quantity === 1 && isOneOf(AMMUNITION, supply) ? null : supply;
}

const COUNTED = [
  /^(?<name>.+?) ?\((?<amount>\d{1,5})(?: days?)?\)$/i,
  /^(?<name>.+?) [x×] ?(?<amount>\d{1,5})$/i,
  /^(?:an? )?(?:quiver|case) (?:of|with) (?<amount>\d{1,5}) (?<name>.+)$/i,
];

/** "Arrows (20)" and "quiver of 20 arrows" are "20 arrows". Anything else is left as it is. */
export function withNumberFirst(text: string): string {
  const { name, amount } = COUNTED.map((form) => form.exec(text)).find(Boolean)?.groups ?? {};
  return name && supplyNamed(name) ? `${amount} ${name}` : text;
}

const BEASTS = /\b(mules?|donkeys?|pon(y|ies)|(pack|war)?horses?|camels?|ox(en)?)$/;

/** Also what is worn, what holds the rest, and what is not carried at all. */
const SMALL = new RegExp(
  String.raw`\b(${[
    'ring|amulet|charm|talisman|brooch|necklace|pendant|signet|seal|symbol|spectacles',
    'gem|jewel|pearl|coin|key|lockpick|dice|whistle|needle|mirror|candle|chalk|tinderbox|flint',
    'potion|scroll|vial|phial|antidote|salts|bark|holy water|wand|map|letter|deed|ink|quill',
    'backpack|pack|sack|pouch|purse|quiver|saddle|belt|boot|glove|cloak|hat|robe|clothes',
    'townhouse|house|patron|crow|dog|cat',
  ].join('|')})s?( of .*)?$`,
);

export function guessBulk({ name, kind }: Pick<Gear, 'name' | 'kind'>): Bulk {
  if (kind !== 'item') return kind === 'knife' || kind === 'sling' ? 'small' : 'thing';
  const supply = supplyNamed(name);
  if (supply === 'lantern') return 'thing';
  if (supply) return isOneOf(AMMUNITION, supply) ? 'small' : 'bundle';
  if (BEASTS.test(plainly(name))) return 'mule';
  return SMALL.test(plainly(name)) ? 'small' : 'thing';
}
