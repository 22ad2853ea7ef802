// A line as tokens. Whatever the reader looks for and does not find is what the editor can offer.
import { wordKey } from './words';

interface Token {
  /** As it was typed. */
  text: string;
  key: string;
  from: number;
}

/** Narrower than the dice parser, so that whatever is read here can be rolled. */
const TERM = String.raw`(?:[1-9]\d?)?d(?:6dmg|[2-9]!|[1-9]\d{0,2})(?!\d)|\d{1,4}(?!\d|d\d)`;
const AMOUNT = `(?:${TERM})(?: ?[-−–+*×] ?(?:${TERM})){0,5}`;
/** A quotation mark within it is doubled. */
export const QUOTED = '“(?:[^”]|””)+”|"[^"]+"';
const TOKEN = new RegExp(
  String.raw`${QUOTED}|${AMOUNT}|\d[\p{L}\d]*|\p{L}(?:[\p{L}\p{M}'’]|-(?=\p{L}))*|\S`,
  'giu',
);
const IS_AMOUNT = new RegExp(`^(?:${AMOUNT})$`, 'i');

const isArticle = (word: string): boolean => /^(an?|the|per)$/i.test(word);

function tokensOf(line: string): Token[] {
  return [...line.matchAll(TOKEN)].flatMap(({ 0: text, index: from }) => {
    const key = /^\p{L}/u.test(text) ? wordKey(text) : text.replace(/[−–]/g, '-');
    return isArticle(text) ? [] : { text, key, from };
  });
}

const phrases = new Map<string, Token[]>();

/** They show that the GM is saying more than a name, a trait or a kind of harm. */
const JOINING_WORDS = new Set(
  `against all also always and any are as at be but by can cannot each every except for from has have
   if in into is it its never no not of on only or so than that then they to unless until very when
   where which while who with without once twice recharge recharges`.split(/\s+/),
);

export class Cursor {
  private at = 0;
  private furthest = 0;
  private readonly line: string;
  private readonly tokens: Token[];
  /** What could have come after the line's last word. */
  readonly offers = new Set<string>();
  /** The library's. */
  readonly conditions: readonly string[];

  constructor(line: string, conditions: readonly string[]) {
    this.line = line;
    this.tokens = tokensOf(line);
    this.conditions = conditions;
  }

  get isDone(): boolean {
    return this.at === this.tokens.length;
  }

  /** The line from the first word that no reading got past. */
  get unread(): string {
    return this.line.slice(this.tokens[this.furthest]?.from ?? this.line.length);
  }

  private advance(by: number): void {
    this.at += by;
    this.furthest = Math.max(this.furthest, this.at);
  }

  private matches(phrase: string, offered: boolean): boolean {
    if (phrases.size > 2000) phrases.clear();
    const wanted = phrases.get(phrase) ?? tokensOf(phrase);
    phrases.set(phrase, wanted);
    const missing = wanted.findIndex(({ key }, i) => this.tokens[this.at + i]?.key !== key);
    if (missing < 0) this.advance(wanted.length);
    else if (offered && this.at + missing === this.tokens.length) {
      const last = wanted[missing - 1];
      this.offers.add(phrase.slice(last ? last.from + last.text.length : 0).trim());
    }
    return missing < 0;
  }

  /** Takes the phrase, or another way of saying it. Only the first is offered. */
  take(phrase: string, ...others: string[]): boolean {
    return this.matches(phrase, true) || this.allow(...others);
  }

  /** Takes words that the editor need not offer. */
  allow(...some: string[]): boolean {
    return some.some((phrase) => this.matches(phrase, false));
  }

  oneOf<Phrase extends string>(
    options: readonly Phrase[],
    others?: Partial<Record<Phrase, string[]>>,
  ): Phrase | undefined {
    return options.find((phrase) => this.take(phrase, ...(others?.[phrase] ?? [])));
  }

  offer(words: readonly string[]): void {
    if (this.isDone) for (const word of words) this.offers.add(word);
  }

  /** The first of these readings that succeeds. One that fails takes nothing. */
  first<T>(...readings: (() => T | false | undefined)[]): T | undefined {
    const { at } = this;
    for (const reading of readings) {
      const found = reading();
      if (found !== false && found !== undefined) return found;
      this.at = at;
    }
    return undefined;
  }

  /** A reading of the GM's own words. If it fails, they do not count as understood. */
  guess<T>(reading: () => T | false | undefined): T | undefined {
    const { furthest } = this;
    const found = this.first(reading);
    if (found === undefined) this.furthest = furthest;
    return found;
  }

  /** One or more, for as long as a separator is followed by another. */
  several<T>(reading: () => T | undefined, isSeparated: () => boolean): T[] | undefined {
    const all: T[] = [];
    let next = this.first(reading);
    while (next !== undefined) {
      all.push(next);
      next = this.first(() => isSeparated() && reading());
    }
    return all.length > 0 ? all : undefined;
  }

  /** Dice, or a plain number. */
  amount(): string | undefined {
    const text = this.tokens[this.at]?.text ?? '';
    if (!IS_AMOUNT.test(text)) return undefined;
    this.advance(1);
    return text.toLowerCase().replace(/ /g, '').replace(/[−–]/g, '-').replace(/×/g, '*');
  }

  count(): number | undefined {
    const spelt = ['one', 'two', 'three', 'four', 'five', 'six'].findIndex((n) => this.allow(n));
    if (spelt >= 0) return spelt + 1;
    return this.first(() => {
      const amount = this.amount() ?? '';
      return /^\d+$/.test(amount) && Number(amount);
    });
  }

  signed(): number | undefined {
    return this.first(() => {
      const sign = this.allow('+') ? 1 : this.allow('-') && -1;
      const size = sign && this.count();
      return sign && size ? sign * size : undefined;
    });
  }

  /** Any words at all, in quotation marks. */
  quotation(): string | undefined {
    const text = this.tokens[this.at]?.text ?? '';
    if (!/^[“"]./s.test(text)) return undefined;
    this.advance(1);
    return text.slice(1, -1).replaceAll('””', '”');
  }

  /** Up to `most` words of the GM's own, as they were typed. */
  name(most: number): string | undefined {
    const next = this.tokens.slice(this.at, this.at + most);
    const end = next.findIndex(
      ({ text }) =>
        !/^\p{L}/u.test(text) || IS_AMOUNT.test(text) || JOINING_WORDS.has(text.toLowerCase()),
    );
    const words = next.slice(0, end < 0 ? most : end).map(({ text }) => text);
    this.advance(words.length);
    return words.join(' ') || undefined;
  }
}
