import { numberIn } from './numbers';

/** In thalers, at the old-school rates. */
const COINS: [name: string, worth: number][] = [
  ['pp|platinum', 5],
  ['gp|gold|g|gc|th|thalers?', 1],
  ['ep|electrum', 0.5],
  ['sp|silver|s', 0.1],
  ['cp|copper|c', 0.01],
];
const COIN = `(?:${COINS.map(([name]) => name).join('|')})(?: pieces?| coins?)?(?!\\p{L})`;
const AMOUNT = String.raw`(?<![\d.,]|\dd)\d[\d,.]{0,12}(?: \d{3})?`;
const SUM = new RegExp(`(${AMOUNT}) ?(${COIN})`, 'giu');

/** Such as "5 sp" or "1 gp, 5 sp". */
export const PRICE_PATTERN = `${AMOUNT} ?${COIN}(?:,? ${AMOUNT} ?${COIN}){0,3}`;
const PRICE = new RegExp(`^${PRICE_PATTERN}\\.?$`, 'iu');
const BARE = /^[$£€]? ?\d[\d,.'’ ]{0,15}$/;

const ONLY_COIN = new RegExp(`^(?=..)${COIN}$`, 'iu');

export const isCoin = (header: string): boolean => ONLY_COIN.test(header);

export const isPrice = (text: string): boolean => PRICE.test(text);

const worthOf = (text: string): number | undefined =>
  COINS.find(([name]) => new RegExp(`(?<!\\p{L})(?:${name})(?!\\p{L})`, 'iu').test(text))?.[1];

/** A bare number is in the coin that its header names. Null for "varies", "1d6 gp" or "2 gp a day". */
export function thalersIn(text: string, header: string): number | null {
  if (/^free$/i.test(text)) return 0;
  if (!isPrice(text) && !BARE.test(text)) return null;
  const sums = isPrice(text) ? [...text.matchAll(SUM)] : [[text, text, header]];
  const total = sums.reduce(
    (sum, [, amount = '', coin = '']) => sum + (numberIn(amount) ?? 0) * (worthOf(coin) ?? 1),
    0,
  );
  return Math.round(total * 100) / 100;
}
