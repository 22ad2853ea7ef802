// The fields that can hold links, and the way back along them.
import { z } from 'zod';
import type { Backlink, Page } from '#shared/contract/journal';
import { keyOf, type Named, type Subject } from '#shared/domain/subject';
import { linksIn, replacePictures, SECRET, withoutLinks } from '#shared/markup';
import { refuse } from '#shared/refusal';
import type { Database } from '#store/database';
import { bindLinks, isSame, likeness, linkKey, plainMarkdown, resolver } from './links';
import { lookUp } from './subjects';
import { writeNight } from './tables';

const FIELDS: Record<Page['type'], { of: Subject['type']; table: string; column: string }> = {
  night: { of: 'night', table: 'nights', column: 'text' },
  secrets: { of: 'night', table: 'nights', column: 'secrets' },
  note: { of: 'note', table: 'notes', column: 'text' },
  character: { of: 'character', table: 'characters', column: 'notes' },
  holding: { of: 'holding', table: 'holdings', column: 'notes' },
  room: { of: 'room', table: 'rooms', column: 'notes' },
};

/** Returns whose page it is. */
export function writePage(db: Database, { type, id }: Page, text: string): Named {
  const { of, table, column } = FIELDS[type];
  const owner = lookUp(db, { type: of, id }) ?? refuse('That is no longer in the campaign.');
  if (of === 'night') writeNight(db, id, {});
  db.run(`UPDATE ${table} SET ${column} = ? WHERE id = ?`, bindLinks(db, text), id);
  return owner;
}

const texts = z.array(z.object({ id: z.int(), text: z.string() }));

/** A rough sieve, newest first: LIKE may let through a text that holds no such link. */
function pagesLike(db: Database, ...patterns: string[]) {
  return Object.values(FIELDS).flatMap((field) => {
    const { table, column } = field;
    const test = patterns.map(() => `${column} LIKE ?`).join(' OR ');
    const sql = `SELECT id, ${column} AS text FROM ${table} WHERE ${test} ORDER BY id DESC`;
    return texts.parse(db.all(sql, ...patterns)).map((row) => ({ ...row, ...field }));
  });
}

const byName = (name: string): string => `%[[${likeness(name)}%`;

/** Binds the links that were written before anything bore this name. */
export function adoptLinks(db: Database, name: string): void {
  for (const { id, text, table, column } of pagesLike(db, byName(name))) {
    if (linksIn(text).some((link) => !link.subject && linkKey(link.name) === linkKey(name)))
      db.run(`UPDATE ${table} SET ${column} = ? WHERE id = ?`, bindLinks(db, text), id);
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

export function backlinksOf(db: Database, subject: Subject, limit: number) {
  const name = lookUp(db, subject)?.name ?? '';
  const resolve = resolver(db);
  const written = pagesLike(db, `%@${keyOf(subject)}%`, byName(name)).flatMap(
    ({ of, id, text }) => {
      const link = linksIn(text).find((link) =>
        link.subject
          ? isSame(link.subject, subject)
          : linkKey(link.name) === linkKey(name) && isSame(resolve(link)?.subject, subject),
      );
      return link ? { from: { type: of, id }, tell: () => contextOf(db, text, link.from) } : [];
    },
  );
  const played = [
    ...db.all(SERVED, subject.id, subject.type),
    ...(TIES[subject.type] ?? []).flatMap((sql) => db.all(sql, subject.id)),
  ];
  const mentions = [
    ...ties.parse(played).map(({ text, ...from }) => ({ from, tell: () => text })),
    ...written,
  ].filter(({ from }) => !isSame(from, subject));

  const sources = [...Map.groupBy(mentions, ({ from }) => keyOf(from)).values()];
  const links = sources.slice(0, limit).flatMap((group): Backlink[] => {
    const named = group[0] && lookUp(db, group[0].from);
    return named ? [{ ...named, context: group.map(({ tell }) => tell()).join(' · ') }] : [];
  });
  return { links, more: sources.length > limit };
}
