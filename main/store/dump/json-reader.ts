export class EndedEarly extends Error {}

const NOT_SPACE = /[^ \t\r\n]/g;
const IN_STRING = /["\\]/g;
const IN_BRACKETS = /["{}[\]]/g;
const AFTER_SCALAR = /[,}\]\s]/g;

/**
 * Walks JSON of any size. The caller steps through the large objects and arrays, and takes each
 * small value whole. Bad syntax throws a SyntaxError.
 */
export class JsonReader {
  private readonly pieces: Iterator<string>;
  private text = '';
  private at = 0;
  /** The earlier pieces of the value being taken, and where it starts in this one. */
  private taking: { earlier: string; from: number } | null = null;

  constructor(pieces: Iterator<string>) {
    this.pieces = pieces;
  }

  /** Moves to the next match and returns it, or nothing at the end of the text. */
  private seek(pattern: RegExp): string | undefined {
    for (;;) {
      pattern.lastIndex = this.at;
      if (pattern.test(this.text)) {
        this.at = pattern.lastIndex - 1;
        return this.text[this.at];
      }
      const next = this.pieces.next();
      if (next.done) return undefined;
      if (this.taking)
        this.taking = { earlier: this.taking.earlier + this.text.slice(this.taking.from), from: 0 };
      // An escape at the very end of a piece has already stepped into the next.
      this.at = Math.max(0, this.at - this.text.length);
      this.text = next.value;
    }
  }

  private find(pattern: RegExp): string {
    const found = this.seek(pattern);
    if (found === undefined) throw new EndedEarly();
    return found;
  }

  private skips(mark: string): boolean {
    const isThere = this.find(NOT_SPACE) === mark;
    if (isThere) this.at++;
    return isThere;
  }

  private expect(mark: string): void {
    if (!this.skips(mark)) throw new SyntaxError(`Expected ${mark}`);
  }

  private passStringOrBrackets(): void {
    let depth = 0;
    do {
      const mark = this.find(IN_BRACKETS);
      this.at++;
      if (mark === '"') {
        while (this.find(IN_STRING) === '\\') this.at += 2;
        this.at++;
      } else depth += mark === '{' || mark === '[' ? 1 : -1;
    } while (depth > 0);
  }

  value(): unknown {
    const first = this.find(NOT_SPACE);
    this.taking = { earlier: '', from: this.at };
    if ('"{['.includes(first)) this.passStringOrBrackets();
    else this.find(AFTER_SCALAR);
    const { earlier, from } = this.taking;
    this.taking = null;
    return JSON.parse(earlier + this.text.slice(from, this.at));
  }

  /** Stops before each item, which the caller must read. */
  *items(open = '[', close = ']'): Generator<void> {
    this.expect(open);
    if (this.skips(close)) return;
    do yield;
    while (this.skips(','));
    this.expect(close);
  }

  /** Stops before each key's value, which the caller must read. */
  *keys(): Generator<string> {
    for (const _ of this.items('{', '}')) {
      const key = this.value();
      if (typeof key !== 'string') throw new SyntaxError('Expected a key');
      this.expect(':');
      yield key;
    }
  }

  end(): void {
    if (this.seek(NOT_SPACE) !== undefined) throw new SyntaxError('Expected the end');
  }
}
