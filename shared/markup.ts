// What the journal adds to Markdown. A link is stored as [[Wren@character:3]]: the id is what it
// points at, and the name is only for when that is gone. The GM sees and types [[Wren]].
import { keyOf, type Subject, subject } from './subject';

export interface Link {
  name: string;
  /** Null until something of that name is found. */
  subject: Subject | null;
  /** Words to show instead of the name: [[Wren|the girl]]. */
  alias: string | null;
}

interface Stretch {
  from: number;
  to: number;
}

const LINK = /\[\[([^[\]|\n]{1,400}?)(?:@([a-z]+):(\d{1,15}))?(?:\|([^[\]\n]*))?\]\]/g;

export function linksIn(text: string): (Link & Stretch)[] {
  return [...text.matchAll(LINK)].flatMap(
    ({ 0: whole, 1: name = '', 2: type, 3: id, 4: alias, index }) =>
      name.trim() === ''
        ? []
        : {
            name: name.trim(),
            subject: subject.safeParse({ type, id: Number(id) }).data ?? null,
            alias: alias?.trim() || null,
            from: index,
            to: index + whole.length,
          },
  );
}

function replaced<Found extends Stretch>(
  text: string,
  found: Found[],
  by: (found: Found) => string,
) {
  const pieces = found.map((one, i) => text.slice(found[i - 1]?.to ?? 0, one.from) + by(one));
  return pieces.join('') + text.slice(found.at(-1)?.to ?? 0);
}

export const replaceLinks = (text: string, by: (link: Link, written: string) => string): string =>
  replaced(text, linksIn(text), (link) => by(link, text.slice(link.from, link.to)));

/** A name without the characters that would end its link or open a secret. */
export const linkName = (name: string): string =>
  name.replaceAll('[', '(').replaceAll(']', ')').replace(/[|\n]/g, ' ').replace(/%+/g, '%');

export const writeLink = ({ name, subject, alias }: Link): string =>
  `[[${linkName(name)}${subject ? `@${keyOf(subject)}` : ''}${alias ? `|${alias}` : ''}]]`;

export const addressOf = ({ name, subject }: Omit<Link, 'alias'>): string =>
  subject ? keyOf(subject) : `[${name}`;

/** Each link as anybody would write it: [[the name that `nameOf` gives]], or else the one it has. */
export const withLinkNames = (text: string, nameOf: (link: Link) => string | undefined): string =>
  replaceLinks(text, (link) =>
    writeLink({ name: nameOf(link) ?? link.name, subject: null, alias: link.alias }),
  );

/** Each link becomes its words. Stored text has the names of its last saving: see `withLinkNames`. */
export const withoutLinks = (text: string): string =>
  replaceLinks(text, ({ name, alias }) => alias ?? name);

const PICTURE = /!\[([^\]\n]*)\]\(picture:([0-9a-f]{64})\)/g;

export interface Picture {
  caption: string;
  hash: string;
}

export const picturesIn = (text: string): (Picture & Stretch)[] =>
  [...text.matchAll(PICTURE)].map(({ 0: whole, 1: caption = '', 2: hash = '', index }) => ({
    caption,
    hash,
    from: index,
    to: index + whole.length,
  }));

export const replacePictures = (text: string, by: (picture: Picture) => string): string =>
  replaced(text, picturesIn(text), by);

export const writePicture = ({ caption, hash }: Picture): string =>
  `![${linkName(caption)}](picture:${hash})`;

/** Obsidian hides the same marks. */
export const SECRET = '%%';

/** A secret that is never closed runs to the end, so that a slip gives nothing away. */
export const secretsIn = (text: string): Stretch[] =>
  [...text.matchAll(/%%.*?(?:%%(?:%(?!%))?|$)/gs)].map(({ 0: whole, index }) => ({
    from: index,
    to: index + whole.length,
  }));

export const replaceSecrets = (text: string, by: (words: string) => string): string =>
  replaced(text, secretsIn(text), ({ from, to }) =>
    by(text.slice(from, to).replace(/^%%|%%$/g, '')),
  );

/** Text in its open and secret stretches, in order and without the marks. */
export function partedAtSecrets(text: string): { words: string; isSecret: boolean }[] {
  const secrets = secretsIn(text);
  const open = (i: number) => ({
    words: text.slice(secrets[i - 1]?.to ?? 0, secrets[i]?.from),
    isSecret: false,
  });
  const parts = secrets.flatMap(({ from, to }, i) => [
    open(i),
    { words: withoutMarks(text.slice(from, to)), isSecret: true },
  ]);
  return [...parts, open(secrets.length)];
}

/** For the GM, where a secret cannot be drawn as one: in a tooltip, or a list's option. */
export const withoutMarks = (text: string): string => replaceSecrets(text, (words) => words);

/** The change that makes a secret of a stretch, taking in any it touches, or lifts the one it is in. */
export function secretToggled(text: string, chosen: Stretch) {
  const touched = secretsIn(text).filter(({ from, to }) => from <= chosen.to && chosen.from <= to);
  const lifts = touched.some(({ from, to }) => from < chosen.from && chosen.to < to);
  const from = Math.min(chosen.from, ...touched.map((secret) => secret.from));
  const to = Math.max(chosen.to, ...touched.map((secret) => secret.to));
  const words = text.slice(from, to).replaceAll(SECRET, '');
  return { from, to, lifts, insert: lifts ? words : SECRET + (words || 'secret') + SECRET };
}

const GAP = '\uE000';

/** Leaves no space or empty line to show where a secret stood. */
export const withoutSecrets = (text: string): string =>
  replaceSecrets(text, () => GAP)
    .replace(/^(?:[-*+#> \t]|\d+\.)*\uE000[\uE000 \t]*(?:\n|$)/gm, '')
    .replace(/^[\uE000]+ *| *\uE000/gm, '');

/** What the players may read of one field. */
export const openWords = (text: string): string =>
  (text.includes(SECRET) ? withoutSecrets(text) : text).trim();

/** Parts text at a global pattern, but never inside a secret, whose second half would be unmarked. */
export function splitOutsideSecrets(text: string, separator: RegExp): string[] {
  const secrets = secretsIn(text);
  const cuts = [...text.matchAll(separator)].filter(({ index }) =>
    secrets.every(({ from, to }) => index < from || to <= index),
  );
  const starts = [0, ...cuts.map(({ 0: cut, index }) => index + cut.length)];
  return starts.map((start, i) => text.slice(start, cuts[i]?.index));
}
