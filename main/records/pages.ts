// The fields that can hold links, and the way back along them.
import { z } from 'zod';
import type { Backlink, Page } from '#shared/contract/journal';
import { type Link, linksIn, replacePictures, SECRET, withoutLinks } from '#shared/markup';
import { refuse } from '#shared/refusal';
import { keyOf, type Named, type Subject } from '#shared/subject';
import type { Database } from '#store/database';
import { writeNight } from './journal';
import { bindLinks, bindLinksForPlayers, isSame, linkKey, plainMarkdown, resolver } from './links';
import { linkingTo, unindexed } from './search/indexing';
import type { Kind } from './search/sources';
import { lookUp } from './subjects';

interface Field {
  of: Subject['type'] & Kind;
  table: string;
  column: string;
  /** The players may be given it. */
  isForPlayers?: true;
}

/** Each is among the text of a search source that `hasLinks`. */
const FIELDS: Record<Page['type'], Field> = {
  night: { of: 'night', table: 'nights', column: 'text', isForPlayers: true },
  secrets: { of: 'night', table: 'nights', column: 'secrets' },
  note: { of: 'note', table: 'notes', column: 'text' },
  character: { of: 'character', table: 'characters', column: 'notes', isForPlayers: true },
  holding: { of: 'holding', table: 'holdings', column: 'notes' },
  place: { of: 'place', table: 'places', column: 'notes' },
  room: { of: 'room', table: 'rooms', column: 'notes' },
};

const textIn = (db: Database, { table, column }: Field, id: number): string =>
  db.texts(`SELECT ${column} FROM ${table} WHERE id = ?`, id)[0] ?? '';

function store(db: Database, field: Field, id: number, text: string): void {
  const bound = field.isForPlayers
    ? bindLinksForPlayers(db, text, textIn(db, field, id))
    : bindLinks(db, text);
  db.run(`UPDATE ${field.table} SET ${field.column} = ? WHERE id = ?`, bound, id);
}

/** Returns whose page it is. */
export function writePage(db: Database, { type, id }: Page, text: string): Named {
  const field = FIELDS[type];
  const owner = lookUp(db, { type: field.of, id }) ?? refuse('That is no longer in the campaign.');
  if (field.of === 'night') writeNight(db, id, {});
  store(db, field, id, text);
  return owner;
}

/** Binds the links that were written before anything bore these names. */
export function adoptLinks(db: Database, names: string[]): void {
  const keys = new Set(names.map(linkKey));
  for (const field of Object.values(FIELDS)) {
    const { of } = field;
    const indexed = names.flatMap((name) => [...linkingTo(db, of, [{ name, subject: null }])]);
    for (const id of new Set([...indexed, ...unindexed(db, of)])) {
      const text = textIn(db, field, id);
      if (linksIn(text).some((link) => !link.subject && keys.has(linkKey(link.name))))
        store(db, field, id, text);
    }
  }
}

const [BEFORE, AFTER] = [70, 130];

function contextOf(db: Database, text: string, at: number): string {
  const plain = (part: string) =>
    replacePictures(withoutLinks(plainMarkdown(db, part)), () => '')
      .replaceAll(SECRET, '')
      .replace(/\*+/g, '');
  const before = plain(text.slice(text.lastIndexOf('\n', at) + 1, at)).replace(/^[\s#>-]+/, '');
  const after = plain(text.slice(at).split('\n', 1).join());
  return (
    (before.length > BEFORE ? before.slice(-BEFORE).replace(/^\S*\s?/, '…') : before) +
    (after.length > AFTER ? after.slice(0, AFTER).replace(/\s\S*$/, '…') : after)
  );
}

const FOUGHT = "SELECT 'night' AS type, night AS id, 'A fight: ' || name AS text FROM fights";

/** What play itself ties to a subject. Each takes its id. */
const TIES: Partial<Record<Subject['type'], string[]>> = {
  holding: [
    `${FOUGHT} WHERE holdingId = ? AND round > 0`,
    `SELECT 'night' AS type, safeNight AS id, 'Its Trove reached safety' AS text FROM troves
     WHERE holdingId = ? AND safeNight IS NOT NULL`,
  ],
  room: [`${FOUGHT} WHERE roomId = ? AND round > 0`],
  fight: [`${FOUGHT} WHERE id = ? AND round > 0`],
};

const SERVED = `
  SELECT 'character' AS type, characterId AS id, 'Serves an Accomplishment: ' || text AS text
  FROM plans JOIN accomplishments ON accomplishments.id = accomplishmentId
  WHERE subjectId = ? AND subjectType = ?`;

const ties = z.array(
  z.object({ type: z.enum(['night', 'character']), id: z.int(), text: z.string() }),
);

/** Reads no more pages than it lists. It is a query, so nothing awaits indexing. */
export function backlinksOf(db: Database, subject: Subject, limit: number) {
  const name = lookUp(db, subject)?.name ?? '';
  const resolve = resolver(db);
  const isWanted = (link: Link) =>
    link.subject
      ? isSame(link.subject, subject)
      : linkKey(link.name) === linkKey(name) && isSame(resolve(link)?.subject, subject);
  const played = ties.parse([
    ...db.all(SERVED, subject.id, subject.type),
    ...(TIES[subject.type] ?? []).flatMap((sql) => db.all(sql, subject.id)),
  ]);

  function* mentioners(): Generator<Subject> {
    for (const { type, id } of played) yield { type, id };
    const targets = [subject, null].map((subject) => ({ name, subject }));
    for (const field of Object.values(FIELDS)) {
      // The window asks again when a table that was read changes, even one with no mention yet.
      db.noteRead([field.table]);
      for (const id of linkingTo(db, field.of, targets))
        if (linksIn(textIn(db, field, id)).some(isWanted)) yield { type: field.of, id };
    }
  }

  function mentionsBy(from: Subject): string[] {
    const fields = Object.values(FIELDS).filter(({ of }) => of === from.type);
    const written = fields.flatMap((field) => {
      const text = textIn(db, field, from.id);
      const link = linksIn(text).find(isWanted);
      return link ? contextOf(db, text, link.from) : [];
    });
    return [...played.filter((tie) => isSame(tie, from)).map(({ text }) => text), ...written];
  }

  const sources = new Map<string, Subject>();
  for (const from of mentioners()) {
    if (!isSame(from, subject)) sources.set(keyOf(from), from);
    if (sources.size > limit) break;
  }
  const links = [...sources.values()].slice(0, limit).flatMap((from): Backlink[] => {
    const named = lookUp(db, from);
    return named ? [{ ...named, context: mentionsBy(from).join(' · ') }] : [];
  });
  return { links, more: sources.size > limit };
}
