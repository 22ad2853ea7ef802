import { noteRows } from '#records/journal';
import { bindLinks, linkKey, resolver } from '#records/links';
import { adoptLinks } from '#records/pages';
import type { FoundNote, Made } from '#shared/contract/imports';
import { factsOfItem } from '#shared/imports';
import { withoutLinks } from '#shared/markup';
import { count } from '#shared/words';
import type { Database } from '#store/database';

/** A stored link is spelt as its target is, which may differ in case. */
const wordsOf = (text: string): string => withoutLinks(text).toLowerCase();

export function addNotes(db: Database, notes: FoundNote[]): Made {
  if (notes.length === 0) return { made: [], warnings: [] };
  const known = Map.groupBy(noteRows.all(db), ({ title }) => linkKey(title));
  const fresh = notes.filter(
    ({ name, text }) =>
      !known.get(linkKey(name))?.some((old) => wordsOf(old.text) === wordsOf(text)),
  );
  // Every title comes before any text, so that the notes can link to each other.
  const added = fresh.map((note) => ({
    note,
    id: noteRows.insert(db, {
      title: note.name,
      kind: note.about,
      text: '',
      placeId: null,
      attitude: null,
    }),
  }));
  const titles = fresh.map(({ name }) => name);
  adoptLinks(db, titles);
  const anywhere = resolver(db);
  // A link means the page that came with it, whatever else in the campaign has that name.
  const own = new Map(added.map(({ note, id }) => [linkKey(note.name), id]));
  const resolve: typeof anywhere = (link) => {
    const id = link.subject ? undefined : own.get(linkKey(link.name));
    return anywhere(id ? { ...link, subject: { type: 'note', id } } : link);
  };
  for (const { note, id } of added)
    noteRows.update(db, id, { text: bindLinks(db, note.text, resolve) });

  const warnings = fresh
    .filter(({ name }) => known.has(linkKey(name)))
    .map(({ name }) => `The journal already had a note called “${name}”, and now has both.`);
  const same = notes.length - fresh.length;
  if (same > 0)
    warnings.push(`The journal already had ${count(same, 'note')}, and nothing is there twice.`);
  return {
    made: added.map(({ note, id }) => ({
      subject: { type: 'note', id },
      facts: factsOfItem(note),
    })),
    warnings,
  };
}
