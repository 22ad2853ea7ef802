import type { Commands, Under } from '#play/context';
import type { Made } from '#shared/contract/imports';
import { contentsOf, factsOfItem } from '#shared/imports';
import { refuse } from '#shared/refusal';
import { addCharacters } from './characters';
import { addHolding } from './holding';
import { addToLibrary } from './library';
import { addNotes } from './notes';
import { addRegion } from './region';

export const queries = {};

export const commands: Commands<Under<'import'>> = {
  'import.commit'(ctx, { items }) {
    const region = addRegion(
      ctx,
      items.filter((item) => item.kind === 'region'),
    );
    const holdings: Made['made'] = items
      .filter((item) => item.kind === 'holding')
      .map((item) => ({
        subject: { type: 'holding', id: addHolding(ctx.db, item) },
        facts: factsOfItem(item),
      }));
    const party = addCharacters(
      ctx,
      items.filter((item) => item.kind === 'character'),
    );
    const library = addToLibrary(ctx, items);
    const notes = addNotes(
      ctx.db,
      items.filter((item) => item.kind === 'note'),
    );
    const made = [...region.made, ...holdings, ...party.made, ...library.made, ...notes.made];
    const warnings = [
      ...region.warnings,
      ...party.warnings,
      ...library.warnings,
      ...notes.warnings,
    ];
    if (made.length === 0) refuse(warnings[0] ?? 'There is nothing to import.');

    const things = made.map(({ facts }) => facts);
    const batches = [...Map.groupBy(things, ({ kind }) => kind)].map(([kind, all]) => ({
      kind,
      name: all[0]?.name ?? '',
      size: all.length,
    }));
    ctx.label = `importing ${contentsOf(things)}`;
    ctx.log({ type: 'imported', batches });
    return { made, warnings };
  },
};
