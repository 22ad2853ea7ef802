import type { CommandContext } from '#play/context';
import { type Added, addEntries } from '#play/library/adding';
import type { ImportItem, Made } from '#shared/contract/imports';
import { factsOfItem } from '#shared/imports';
import { count } from '#shared/words';

function remarksOn(added: Added[]): string[] {
  const known = added.filter(({ outcome }) => outcome === 'known');
  const renamed = added
    .filter(({ outcome, name, found }) => outcome === 'added' && name !== found.name)
    .map(({ name, found }) => `The name “${found.name}” was taken, so this one is “${name}”.`);
  if (known.length === 0) return renamed;
  const what = known.length === 1 ? `“${known[0]?.name}”` : count(known.length, 'entry', 'entries');
  return [...renamed, `The library already had ${what}, and nothing is there twice.`];
}

export function addToLibrary({ db }: CommandContext, items: ImportItem[]): Made {
  const { added, warnings } = addEntries(
    db,
    items.filter(
      (item) =>
        item.kind !== 'holding' &&
        item.kind !== 'region' &&
        item.kind !== 'character' &&
        item.kind !== 'note',
    ),
  );
  return {
    made: added.map(({ id, name, found }) => ({
      subject:
        found.kind === 'condition'
          ? null
          : { type: found.kind === 'monster' ? 'bestiary' : found.kind, id },
      facts: { ...factsOfItem(found), name },
    })),
    warnings: [...warnings, ...remarksOn(added)],
  };
}
