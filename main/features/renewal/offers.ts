import { isDeepStrictEqual } from 'node:util';
import type { QueryContext } from '#play/context';
import { addEntries } from '#play/library/adding';
import { fingerprint, isNewStarter } from '#play/library/released';
import { saveItem } from '#play/library/rows';
import { characterRows, gearRows, spellRows } from '#records/character-rows';
import { groupRows, troveRows, trovesNotYetSafe } from '#records/holdings';
import { bestiaryOf, bestiaryRows, grimoire, monsterRow } from '#records/library/entries';
import { itemsOf } from '#records/library/items';
import { saveMonster } from '#records/monsters';
import { gearWithNotes, groupsInPlay, knownSpells } from '#records/renewal';
import { membersOfGroup } from '#records/residents';
import { starterEntries } from '#resources/starters';
import { relearnSpells } from '#rules/holdings/residents';
import type { Offer, Version } from '#shared/contract/renewal';
import type { Item, LibraryEntry } from '#shared/domain/library';
import type { StatBlock } from '#shared/domain/monster';
import { readItem, writeItem } from '#shared/items';
import { nameKey } from '#shared/words';
import type { Database } from '#store/database';
import { type Successor, successorsFor } from './successors';
import { type ItemPowers, ofBlock, ofItem, ofLines, ofSpell } from './versions';

const LIBRARY = 'Library';

/** An offer for one copy. */
interface Change extends Omit<Offer, 'key' | 'places'> {
  place: string;
  make(): void;
}

/** Nothing, where the preview would show no difference. */
function change<Entry>(
  { name, place = LIBRARY }: { name: string; place?: string },
  old: NoInfer<Entry>,
  [kind, next]: Successor<Entry>,
  show: (entry: NoInfer<Entry>) => Version,
  save: (entry: Entry) => void,
): Change[] {
  const [before, after] = [show(old), show(next)];
  if (isDeepStrictEqual(before, after)) return [];
  if (before.facts === after.facts) before.facts = after.facts = '';
  return [{ kind, name, place, before, after, make: () => save(next) }];
}

function saveGroup(db: Database, id: number, block: StatBlock): void {
  groupRows.update(db, id, { block });
  for (const { monster } of membersOfGroup(db, id)) {
    relearnSpells(monster, block);
    saveMonster(db, monster);
  }
}

function changesToEntries(ctx: QueryContext, starters: LibraryEntry[]): Change[] {
  const { db, rules } = ctx;
  const next = successorsFor(ctx, starters);
  const asMonster = (block: StatBlock) => ofBlock(rules, block);
  /** Its worth stays, since that has been reckoned with. */
  function ofGear(
    place: string,
    gear: Omit<Item, 'role' | 'price'>,
    save: (to: ItemPowers) => void,
  ) {
    const old = { ...gear, price: null };
    const show = ({ text, abilities }: ItemPowers) => ofLines(abilities, text);
    return change({ name: old.name, place }, old, next.item(old.name, old), show, save);
  }
  return [
    ...bestiaryOf(db).flatMap((old) =>
      change(old, old, next.monster(old), asMonster, (entry) =>
        bestiaryRows.update(db, old.id, monsterRow(entry)),
      ),
    ),
    ...groupsInPlay(db).flatMap(({ id, place, block }) =>
      change({ name: block.name, place }, block, next.resident(block), asMonster, (entry) =>
        saveGroup(db, id, entry),
      ),
    ),
    ...grimoire
      .all(db)
      .flatMap((old) =>
        change(old, old, next.spell(old), ofSpell, (entry) => grimoire.update(db, old.id, entry)),
      ),
    ...knownSpells(db).flatMap((old) =>
      change(old, old, next.spell(old), ofSpell, (entry) => spellRows.update(db, old.id, entry)),
    ),
    ...itemsOf(db).flatMap((old) =>
      change(old, old, next.item(old.name, old), ofItem, (entry) =>
        saveItem(db, old.id, { ...old, ...entry }),
      ),
    ),
    ...gearWithNotes(db).flatMap(({ id, name, place, notes, abilities }) =>
      ofGear(place, { name, text: notes, abilities }, ({ text, abilities }) =>
        gearRows.update(db, id, { notes: text, abilities }),
      ),
    ),
    ...trovesNotYetSafe(db).flatMap(({ id, name: place, special, specialAbilities: abilities }) => {
      const old = { ...readItem(special), abilities };
      return ofGear(place, old, ({ text, abilities: specialAbilities }) =>
        troveRows.update(db, id, { special: writeItem({ ...old, text }), specialAbilities }),
      );
    }),
    ...characterRows
      .all(db)
      .filter(({ dead }) => !dead)
      .flatMap(({ id, name, abilities: old }) =>
        change(
          { name, place: 'Techniques' },
          old,
          ['proposed', next.lines(old)],
          ofLines,
          (abilities) => characterRows.update(db, id, { abilities }),
        ),
      ),
  ];
}

/** An old starter that the GM has deleted is not among them. */
function additions({ db, rules }: QueryContext, starters: LibraryEntry[]): Change[] {
  const namesIn = (all: { name: string }[]) => new Set(all.map(({ name }) => nameKey(name)));
  const taken = {
    monster: namesIn(bestiaryOf(db)),
    spell: namesIn(grimoire.all(db)),
    item: namesIn(itemsOf(db)),
  };
  return starters.filter(isNewStarter).flatMap((entry): Change | [] => {
    const { kind, name } = entry;
    if (kind !== 'monster' && kind !== 'spell' && kind !== 'item') return [];
    if (taken[kind].has(nameKey(name))) return [];
    const after =
      kind === 'monster'
        ? ofBlock(rules, entry)
        : kind === 'spell'
          ? ofSpell(entry)
          : ofItem(entry);
    const place = `New ${kind}`;
    return { kind: 'added', name, place, before: null, after, make: () => addEntries(db, [entry]) };
  });
}

/** Copies that would change alike are one offer. */
export function offersIn(ctx: QueryContext): { offer: Offer; changes: Change[] }[] {
  const starters = starterEntries();
  const all = [...changesToEntries(ctx, starters), ...additions(ctx, starters)];
  const alike = Map.groupBy(all, ({ place: _, ...shown }) => fingerprint(shown));
  return [...alike].flatMap(([key, changes]) => {
    const places = [...new Set(changes.map(({ place }) => place))];
    return changes.slice(0, 1).map(({ kind, name, before, after }) => ({
      offer: { key, kind, name, places, before, after },
      changes,
    }));
  });
}
