import { refuse } from '#shared/refusal';

const MAX_DICE = 1000;
const MAX_SIDES = 100_000;
const MAX_NUMBER = 1_000_000_000;
const MAX_LENGTH = 200;

const COMPARISONS = ['>=', '<=', '>', '<', '='] as const;

export interface Pool {
  kind: 'pool';
  count: number;
  sides: number;
  reroll?: { face: number; once: boolean };
  explode?: true;
  keep?: { count: number; highest: boolean };
  successes?: { compare: (typeof COMPARISONS)[number]; target: number };
  /** `taro`: all alike add and roll over. `dmg`: the highest, +1 for each other 5 or 6. */
  tally?: 'taro' | 'dmg';
}

/** A Fate die shows −1, 0 or +1. */
export const FATE_DIE = { sides: 3, shift: -2 };

export type Operator = '+' | '-' | '*' | '/';

export type Expression =
  | Pool
  | { kind: 'digits'; count: number; digits: number }
  | { kind: 'fate'; count: number }
  | { kind: 'number'; value: number }
  | { kind: 'binary'; operator: Operator; left: Expression; right: Expression };

class Reader {
  private at = 0;
  private dice = 0;
  private readonly text: string;

  constructor(text: string) {
    this.text = text;
  }

  whole(): Expression {
    const expression = this.sum();
    if (this.at < this.text.length) this.unexpected();
    return expression;
  }

  private take<T extends string>(...tokens: readonly T[]): T | undefined {
    const token = tokens.find((candidate) => this.text.startsWith(candidate, this.at));
    this.at += token?.length ?? 0;
    return token;
  }

  private number(): number | undefined {
    const digits = /^\d+/.exec(this.text.slice(this.at))?.[0];
    if (digits === undefined) return undefined;
    this.at += digits.length;
    if (Number(digits) > MAX_NUMBER) refuse('Numbers in a roll can be at most 1,000,000,000.');
    return Number(digits);
  }

  private numberAfter(token: string, example: string): number {
    return this.number() ?? refuse(`“${token}” needs a number after it, as in ${example}.`);
  }

  private unexpected(): never {
    const rest = this.text.slice(this.at);
    if (rest === '') refuse('The roll stops short. Finish it with a number or a die.');
    return refuse(`“${rest.slice(0, 12)}” is not dice notation. Try something like 2d6+1.`);
  }

  private chain(operators: Operator[], operand: () => Expression): Expression {
    let left = operand();
    for (let operator = this.take(...operators); operator; operator = this.take(...operators)) {
      left = { kind: 'binary', operator, left, right: operand() };
    }
    return left;
  }

  private sum(): Expression {
    return this.chain(['+', '-'], () => this.chain(['*', '/'], () => this.atom()));
  }

  private atom(): Expression {
    const sign = this.take('+', '-');
    if (sign) {
      return {
        kind: 'binary',
        operator: sign,
        left: { kind: 'number', value: 0 },
        right: this.atom(),
      };
    }
    if (this.take('(')) {
      const inner = this.sum();
      if (this.take(')')) return inner;
      if (this.at === this.text.length) refuse('A bracket is opened but never closed.');
      this.unexpected();
    }
    const count = this.number();
    if (this.take('d')) return this.die(count ?? 1);
    return count === undefined ? this.unexpected() : { kind: 'number', value: count };
  }

  private die(count: number): Expression {
    if (count < 1) refuse('Roll at least one die.');
    this.dice += count;
    if (this.dice > MAX_DICE) refuse('One roll can have at most 1,000 dice.');
    if (this.take('f')) return { kind: 'fate', count };

    const padded = this.text[this.at] === '0';
    const sides = this.take('%') ? 100 : this.number();
    if (sides === undefined) refuse(`Say how many sides the dice have, as in ${count}d6.`);
    if (sides < 1 || sides > MAX_SIDES) refuse('A die has from 1 to 100,000 sides.');
    if (!padded && (sides === 66 || sides === 666))
      return { kind: 'digits', count, digits: String(sides).length };

    const pool: Pool = { kind: 'pool', count, sides };
    for (let change = this.modifier(pool); change; change = this.modifier(pool)) {
      if (Object.keys(change).some((key) => key in pool)) {
        refuse('These dice are given the same kind of modifier twice.');
      }
      Object.assign(pool, change);
    }
    checkPool(pool);
    return pool;
  }

  private modifier(pool: Pool): Partial<Pool> | undefined {
    const tally = this.take('taro', 'dmg');
    if (tally) return { tally };
    if (this.take('!')) return { explode: true };

    const keep = this.take('kh', 'kl', 'dh', 'dl');
    if (keep) {
      const named = this.number() ?? 1;
      const count = keep.startsWith('k') ? named : pool.count - named;
      return { keep: { count, highest: keep === 'kh' || keep === 'dl' } };
    }
    const reroll = this.take('ro', 'r');
    if (reroll) {
      return { reroll: { face: this.numberAfter(reroll, `2d6${reroll}1`), once: reroll === 'ro' } };
    }
    const compare = this.take(...COMPARISONS);
    return compare && { successes: { compare, target: this.numberAfter(compare, '7d6>=4') } };
  }
}

function checkPool({ count, sides, keep, reroll, explode, successes, tally }: Pool): void {
  if (keep && (keep.count < 1 || keep.count > count)) {
    refuse(`Of ${count} dice, between 1 and ${count} can be kept.`);
  }
  if (reroll && (reroll.face < 1 || reroll.face > sides)) {
    refuse(`A d${sides} never shows ${reroll.face}, so that cannot be rerolled.`);
  }
  const endlessReroll = reroll !== undefined && !reroll.once;
  const faces = sides - (endlessReroll ? 1 : 0);
  if (faces === 0 || (faces === 1 && (explode || tally === 'taro'))) {
    refuse('That roll would never end.');
  }
  if (tally && (keep || reroll || explode || successes)) {
    refuse(`“${tally}” cannot be combined with another modifier.`);
  }
  if (tally === 'dmg' && sides !== 6) refuse('A damage pool is made of d6, as in 4d6dmg.');
  if (tally === 'taro' && count < 2) refuse('“taro” needs at least two dice, as in 3d6taro.');
  if (explode && keep && successes) {
    refuse('Exploding dice can be kept or counted as successes, but not both.');
  }
}

/** One die of that many equal sides. A leading 0 tells a 66-sided die from the digit die d66. */
export const plainDie = (sides: number): string =>
  /^666?$/.test(`${sides}`) ? `d0${sides}` : `d${sides}`;

const parsed = new Map<string, Expression>();

export function parse(source: string): Expression {
  const known = parsed.get(source);
  if (known) return known;
  if (source.length > MAX_LENGTH) refuse('A roll can be at most 200 characters long.');
  // Spaces are free, but "3d6 10" must not become 3d610.
  if (/\d\s+\d/.test(source)) refuse('Two numbers stand side by side. Put + or * between them.');
  const text = source.toLowerCase().replace(/\s+/g, '').replace(/[x×]/g, '*').replace(/[−–]/g, '-');
  if (text === '') refuse('Type a roll, such as 3d6.');
  const expression = new Reader(text).whole();
  if (parsed.size > 500) parsed.clear();
  parsed.set(source, expression);
  return expression;
}
