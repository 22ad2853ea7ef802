import type { Queries } from '#play/context';
import { previewFoes } from '#play/foe-preview';
import { holdingRows, roomRows } from '#records/holdings';
import {
  bestiaryByLevel,
  bestiaryEntryOf,
  bestiaryOf,
  castersOf,
  conditionsByName,
  grimoire,
  sectionSizes,
  spellsByLevel,
  spellsByLevelAndName,
} from '#records/library/entries';
import { itemOf, itemsOfKind } from '#records/library/items';
import { tableFor, tableRows, tablesByName } from '#records/library/tables';
import { describeBlock } from '#rules/characters/monsters';
import { describeSpell } from '#rules/characters/spells';
import { describeRange } from '#rules/tables/coverage';
import { tierOf } from '#rules/tiers';
import { sameCondition } from '#shared/abilities/words';
import { listAbilities } from '#shared/abilities/write';
import type { Listing } from '#shared/contract/library';
import { matcher } from '#shared/folding';
import { ITEM_KIND_NAMES } from '#shared/items';
import { type LibrarySection, TABLE_USES } from '#shared/library-sections';
import type { Database } from '#store/database';

/** `text` is searched along with the name and the note. */
type Searchable = Listing & { group: string; text: string };

const SECTION_ENTRIES: Record<LibrarySection, (db: Database, words: string) => Searchable[]> = {
  bestiary: (db) =>
    bestiaryByLevel(db).map(({ level, ...entry }) => ({
      ...entry,
      note: `Level ${level}`,
      group: `Tier ${tierOf(level)}`,
    })),

  spells: (db) =>
    spellsByLevelAndName(db).map((spell) => {
      const group = spell.level === null ? 'No level' : `Level ${spell.level}`;
      return { ...spell, note: group, group, text: `${spell.text} ${describeSpell(spell)}` };
    }),

  items: (db) =>
    Object.entries(ITEM_KIND_NAMES).flatMap(([role, group]) =>
      itemsOfKind(db, role)
        .map((item) => ({ ...item, note: group, group }))
        .sort((a, b) => a.name.localeCompare(b.name)),
    ),

  // Any form of a name finds it, as it would in a line.
  conditions: (db, words) =>
    conditionsByName(db).map(({ id, name, abilities }) => {
      const text = sameCondition(name, words.trim()) ? words : listAbilities(abilities);
      return { id, name, note: '', group: '', text };
    }),

  tables: (db) =>
    tablesByName(db).map((table) => ({
      ...table,
      note: table.die,
      group: table.role ? 'Used by the rules' : 'For play',
      text: table.role ? TABLE_USES[table.role] : '',
    })),
};

type Names = 'section' | 'monster' | 'spell' | 'item' | 'spells' | 'bestiary' | 'readResidents';

export const browsingQueries: Queries<`library.${Names}`> = {
  'library.section'({ db }, { section, words, group }) {
    const entries = SECTION_ENTRIES[section](db, words);
    const matches = matcher(words);
    const groups = [...new Set(entries.map((entry) => entry.group))].filter(Boolean);
    const { found = [], hidden = [] } = Object.groupBy(entries, (entry) =>
      (entry.group === group || !groups.includes(group ?? '')) &&
      matches(`${entry.name} ${entry.note} ${entry.text}`)
        ? 'found'
        : 'hidden',
    );
    const { named = [], others = [] } = Object.groupBy(found, ({ name }) =>
      matches(name) ? 'named' : 'others',
    );
    return {
      section,
      groups,
      hiddenIds: hidden.map(({ id }) => id),
      sizes: sectionSizes(db),
      entries: [...named, ...others].map(({ id, name, note }) => ({ id, name, note })),
    };
  },

  'library.monster'({ db, rules }, { id }) {
    const entry = bestiaryEntryOf(db, id);
    return { ...entry, detail: describeBlock(rules, entry) };
  },

  'library.spell'({ db }, { id }) {
    const spell = grimoire.get(db, id);
    const casters = castersOf(db, spell.name);
    return {
      ...spell,
      summary: describeSpell(spell),
      knownBy: casters.map(({ name }) => name),
      knownByIds: casters.map(({ id }) => id),
    };
  },

  'library.item'({ db }, { id }) {
    const item = itemOf(db, id);
    const table = tableFor(db, item.role);
    return { ...item, table, rolled: `${describeRange(tableRows.get(db, id))} on ${table.die}` };
  },

  'library.readResidents'(ctx, { roomId, text }) {
    const { level } = holdingRows.get(ctx.db, roomRows.get(ctx.db, roomId).holdingId);
    return previewFoes(ctx, text, level);
  },

  'library.spells': ({ db }) =>
    spellsByLevel(db).map((spell) => ({
      ...spell,
      summary: describeSpell(spell),
    })),

  'library.bestiary': ({ db, rules }) =>
    bestiaryOf(db).map((entry) => {
      const { id, name, plural, level, abilities } = entry;
      return {
        id,
        name,
        plural,
        level,
        abilities: listAbilities(abilities),
        detail: describeBlock(rules, entry),
      };
    }),
};
