import { randomTables } from '#records/library/tables';
import { resolver } from '#records/links';
import { type Span, wordsOf } from '#shared/domain/log';
import { fold } from '#shared/folding';
import {
  linkName,
  linksIn,
  openWords,
  replaceLinks,
  replacePictures,
  SECRET,
  withoutLinks,
} from '#shared/markup';
import { keyOf, type Subject } from '#shared/subject';
import { nameKey } from '#shared/words';
import type { Database } from '#store/database';
import { safeFileName } from '#store/file-names';
import { typeOfPicture } from '#store/pictures';
import {
  aroundSecrets,
  escaped,
  literal,
  oneLine,
  withoutHtml,
  withSecretsClosed,
} from './markdown';

/** Safe as a file name, and as the target of a wikilink. Neither can mark a secret, so it has none. */
export const pageName = (name: string): string =>
  safeFileName(
    linkName(openWords(name)).replace(/[#^`]/g, ' ').toWellFormed().normalize(),
    'Untitled',
  );

/** Gives every page and picture a file name of its own, and writes the links between them. */
export class Linker {
  /** The file name of each picture shown so far, by its hash. */
  readonly pictures = new Map<string, string>();
  /** The page that is being written. */
  here = '';
  private readonly db: Database;
  private readonly resolve: ReturnType<typeof resolver>;
  private readonly tableIds: Map<string, number>;
  private readonly targets = new Map<string, string>();
  private readonly taken = new Set<string>();

  constructor(db: Database) {
    this.db = db;
    this.resolve = resolver(db);
    this.tableIds = new Map(randomTables.all(db).map(({ id, name }) => [nameKey(name), id]));
  }

  /** Distinct across all folders, even where case and accents do not count, so no link needs a path. */
  reserve(name: string, extension: string): string {
    const base = pageName(name);
    for (let n = 1; ; n++) {
      const stem = n > 1 ? `${base} ${n}` : base;
      const key = fold(`${stem}.${extension}`);
      if (this.taken.has(key)) continue;
      this.taken.add(key);
      return stem;
    }
  }

  /** Links to the subject will lead to this page, or to this heading of a page. */
  place(subject: Subject, target: string): void {
    this.targets.set(keyOf(subject), target);
  }

  /** Only the words, when there is no other page to go to. A link may stand in a secret, so it brings none. */
  link(subject: Subject, name: string, bar = '|'): string {
    const target = this.targets.get(keyOf(subject));
    const words = openWords(name);
    if (!target || target === this.here) return literal(words);
    const shown = oneLine(linkName(words)).replaceAll('<', '‹').replaceAll('>', '›');
    return target === words || !words ? `[[${target}]]` : `[[${target}${bar}${shown}]]`;
  }

  picture(hash: string | null, caption: string): string {
    if (!hash) return '';
    if (!this.pictures.has(hash)) {
      const type = typeOfPicture(this.db, hash);
      if (!type) return literal(caption);
      const extension = type === 'image/jpeg' ? 'jpg' : pageName(type.replace('image/', ''));
      this.pictures.set(hash, `${this.reserve(caption || 'Picture', extension)}.${extension}`);
    }
    return `![[${this.pictures.get(hash)}]]`;
  }

  /** The GM's own Markdown. */
  prose(text: string): string {
    const lines = withSecretsClosed(text)
      .split('\n')
      .map((line) => {
        const bar = /^\s*\|/.test(line) ? '\\|' : '|';
        const linked = replaceLinks(line, (link, written) => {
          // Its secrets' marks must all come through, and cannot stand inside a wikilink.
          if (written.includes(SECRET)) return withoutLinks(written);
          const found = this.resolve(link);
          if (found) return this.link(found.subject, link.alias ?? found.name, bar);
          // A link to what was never written stays one, since Obsidian offers to write it.
          const isWanted = !link.subject && !link.alias && pageName(link.name) === link.name;
          return isWanted ? `[[${link.name}]]` : literal(link.alias ?? link.name);
        });
        return replacePictures(linked, ({ hash, caption }) => this.picture(hash, caption));
      });
    return withoutHtml(lines.join('\n'));
  }

  /** Plain text, in which [[a name]] calls a random table. */
  tableText(text: string): string {
    return aroundSecrets(text, (words) => {
      let [written, at] = ['', 0];
      for (const { name, from, to } of linksIn(words)) {
        const id = this.tableIds.get(nameKey(name));
        if (id === undefined) continue;
        written += escaped(words.slice(at, from)) + this.link({ type: 'table', id }, name);
        at = to;
      }
      return written + escaped(words.slice(at));
    });
  }

  spans(spans: Span[]): string {
    const write = (span: Span) =>
      typeof span === 'object' && 'subject' in span
        ? this.link(span.subject, span.name)
        : literal(wordsOf([span]));
    return spans.map(write).join('');
  }
}
