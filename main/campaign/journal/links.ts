import type { Named, Subject } from '#shared/domain/subject';
import { fold } from '#shared/folding';
import { type Link, linkName, replaceLinks, writeLink } from '#shared/markup';
import type { Database } from '#store/database';
import { everythingNamed, lookUp, namedLike } from './subjects';

/** Stored text as anybody would write it, with each link as [[Its name today]]. */
export const plainMarkdown = (db: Database, text: string): string =>
  replaceLinks(text, ({ name, subject, alias }) =>
    writeLink({ name: (subject && lookUp(db, subject)?.name) ?? name, subject: null, alias }),
  );

export const linkKey = (name: string): string => linkName(name).toLowerCase().replace(/\s+/g, ' ');

/** A rough sieve. LIKE knows the case of ASCII letters only, so all else stands for anything. */
const likeness = (name: string): string => name.replace(/[^a-z\d]+/gi, '%');

/** Beyond so many names, reading them all once is quicker than sifting for each. */
const MAX_SIFTS = 5;

/** Finds what a link points at: by its id, or by its name if it has none yet. */
export function resolver(db: Database): (link: Omit<Link, 'alias'>) => Named | undefined {
  const byKey = (all: Named[]) => Map.groupBy(all, (named) => linkKey(named.name));
  let everything: Map<string, Named[]> | undefined;
  let sifts = 0;
  return ({ name, subject }) => {
    if (subject) return lookUp(db, subject);
    if (sifts++ === MAX_SIFTS) everything = byKey(everythingNamed(db));
    return (everything ?? byKey(namedLike(db, likeness(name)))).get(linkKey(name))?.[0];
  };
}

/** Ties each link typed by name to what bears that name now, so that it survives a rename. */
export function bindLinks(db: Database, text: string, resolve = resolver(db)): string {
  return replaceLinks(text, (link, written) => {
    const found = resolve(link);
    return found ? writeLink({ ...link, ...found }) : written;
  });
}

const MAX_SUGGESTED = 30;

export function suggest(db: Database, typed: string): Named[] {
  const wanted = fold(typed).trim();
  const words = wanted.split(/\s+/);
  const rank = ({ name }: Named) => {
    const own = fold(name);
    return [own === wanted, ` ${own}`.includes(` ${wanted}`), own.includes(wanted), true].indexOf(
      true,
    );
  };
  const matches = everythingNamed(db).filter(({ name, detail }) => {
    const text = fold(`${name} ${detail}`);
    return words.every((word) => text.includes(word));
  });
  return [...Map.groupBy(matches, rank)]
    .sort(([a], [b]) => a - b)
    .flatMap(([, group]) => group)
    .slice(0, MAX_SUGGESTED);
}

export const isSame = (a: Subject | null | undefined, b: Subject): boolean =>
  a?.type === b.type && a.id === b.id;
