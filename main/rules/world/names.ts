import type { TableRole } from '#shared/library-sections';
import { nameKey, sameName } from '#shared/words';
import type { Dice } from '../dice/dice';
import { freeName } from '../library/names';
import { rollOn, type Tables } from '../tables/rolling';

const TRIES = 40;
const LONGEST_NAME = 72;

/** Draws from a world's tables, and repeats neither a row nor a word of a name while it can help it. */
export class Drawer {
  private readonly dice: Dice;
  private readonly tables: Tables;
  private readonly named: { name: string }[];
  private readonly rowsUsed = new Set<string>();
  private readonly wordsUsed = new Set<string>();

  /** `named` is whatever the campaign already has a name for. */
  constructor(dice: Dice, tables: Tables, named: { name: string }[]) {
    this.dice = dice;
    this.tables = tables;
    this.named = [...named];
  }

  /** A row's text. `nameIn` gives the part of it that is a name, and `worded` makes that whole. */
  row(role: TableRole, nameIn = (_: string) => '', worded = (name: string) => name): string {
    const table = this.tables(role);
    const wordsOf = (text: string) =>
      nameIn(text)
        .match(/(?!The\b)\p{Lu}\p{L}+/gu)
        ?.map(nameKey) ?? [];
    for (let tries = 1; ; tries++) {
      const { written, text } = rollOn(this.dice, table, { who: '', why: '', roller: 'app' });
      const isStale =
        (tries < TRIES / 2 && this.rowsUsed.has(written)) ||
        this.named.some(({ name }) => sameName(name, worded(nameIn(text)))) ||
        wordsOf(text).some((word) => this.wordsUsed.has(word));
      if (isStale && tries < TRIES) continue;
      this.rowsUsed.add(written);
      for (const word of wordsOf(text)) this.wordsUsed.add(word);
      return text;
    }
  }

  /** The name itself, or with a number if something else has it. */
  private claim(wanted: string): string {
    const name = freeName(wanted.slice(0, LONGEST_NAME).trim() || 'Nameless', this.named);
    this.named.push({ name });
    return name;
  }

  name(role: TableRole, worded = (text: string) => text): string {
    return this.claim(worded(this.row(role, (text) => text, worded)));
  }

  /** From a row such as "Name: what is known of it". */
  entry(role: TableRole): { name: string; text: string } {
    const [name = '', ...rest] = this.row(role, (text) => text.split(':')[0] ?? '').split(':');
    return { name: this.claim(name), text: rest.join(':').trim() };
  }
}

/** Puts each name in place of the word in capitals that stands for it. */
export const filledIn = (text: string, names: Record<string, string>): string =>
  text.replace(/\b[A-Z]{4,}\b/g, (word) => names[word] ?? word);
