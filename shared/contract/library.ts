import { z } from 'zod';
import type { LibraryWords } from '../abilities/slips';
import { MOMENTS } from '../ability-terms';
import { type Ability, abilities, type ConditionKind } from '../domain/ability';
import { type SpellText, spellText } from '../domain/creature';
import { id, line, prose, required } from '../domain/fields';
import { type HouseRules, houseRules, type RuleName } from '../domain/house-rules';
import { conditionKind, type Item, itemFields } from '../domain/library';
import { type BestiaryEntry, bestiaryEntry, statBlock } from '../domain/monster';
import { randomTable, type TableRow, tableRow } from '../domain/random-table';
import { ITEM_KINDS } from '../items';
import { LIBRARY_SECTIONS, type LibrarySection, TABLE_ROLES } from '../library-sections';
import { command, nothing, query, returns } from './define';
import { partyCommands } from './party';

export interface HouseRulesView {
  rules: HouseRules;
  /** What a reset restores: the house defaults, or for a fight the campaign's rules. */
  defaults: HouseRules;
  changed: RuleName[];
}

export interface Listing {
  id: number;
  name: string;
  note: string;
}

export interface SectionView {
  section: LibrarySection;
  sizes: Record<LibrarySection, number>;
  /** What the section can be narrowed to, such as a Tier. */
  groups: string[];
  entries: Listing[];
  /** Those in the section that the filter leaves out. */
  hiddenIds: number[];
}

export interface MonsterView extends BestiaryEntry {
  id: number;
  detail: string;
}

export interface GrimoireView extends SpellText {
  id: number;
  summary: string;
  knownBy: string[];
  knownByIds: number[];
}

export interface ItemView extends Item {
  id: number;
  table: { id: number; name: string };
  /** How it is rolled there: "7 on 1d20". */
  rolled: string;
}

export interface ConditionView extends ConditionKind {
  id: number;
  /** The library's entries whose lines name it. */
  namedBy: string[];
}

/** Whose an ability is. */
const holder = z.enum(['creature', 'character', 'item', 'condition']);
export type Holder = z.infer<typeof holder>;

/** How a typed line of foes is understood. */
export interface FoePreview {
  summary: string;
  /** Their name, if nothing in the bestiary answers to it. */
  unknown: string | null;
  /** What they keep of the bestiary's abilities. */
  own: Ability[];
  added: { ability: Ability; meaning: string }[];
}

export interface TableListing extends Listing {
  /** What the rules roll on it for, if they do. */
  use: string | null;
  /** It differs from its house default. */
  changed: boolean;
}

export interface TableView extends TableListing {
  die: string;
  size: number;
  /** Gaps, overlaps, missing tables and endless loops, a sentence each. */
  problems: string[];
  /** Whether giving each row one number would mend some of them. */
  uneven: boolean;
  calls: { id: number; name: string }[];
  calledBy: { id: number; name: string }[];
}

export interface RowsView {
  /** How many rows match. */
  total: number;
  page: number;
  pages: number;
  rows: (TableRow & { id: number; chance: number | null })[];
}

/** Where a monster can be sent at once. */
export interface Destinations {
  fight: { id: number; name: string } | null;
  room: { id: number; name: string; holdingId: number } | null;
}

const one = z.object({ id });
const section = z.enum(LIBRARY_SECTIONS);
const entry = z.object({ section, id });
const words = z.string().default('');

/** Null is the campaign; a fight keeps rules of its own. */
const scope = z.object({ fightId: id.nullable().default(null) });

export const libraryQueries = {
  'rules.view': query(() => scope, returns<HouseRulesView>()),
  'library.section': query(
    () => z.object({ section, words, group: z.string().nullable().default(null) }),
    returns<SectionView>(),
  ),
  'library.monster': query(() => one, returns<MonsterView>()),
  'library.spell': query(() => one, returns<GrimoireView>()),
  'library.item': query(() => one, returns<ItemView>()),
  'library.condition': query(() => one, returns<ConditionView>()),
  /** What these do, in plain sentences. `moment` is that of a spell or a trap. */
  'library.explain': query(
    () => z.object({ abilities, holder, moment: z.enum(MOMENTS).optional() }),
    returns<string>(),
  ),
  'library.words': query(() => z.object({}), returns<LibraryWords>()),
  /** Which monster a summons of this name would bring, as a sentence. */
  'library.summoned': query(
    () => z.object({ monsters: line('The monsters', 500) }),
    returns<string>(),
  ),
  'library.readResidents': query(
    () => z.object({ roomId: id, text: line('The residents', 300) }),
    returns<FoePreview>(),
  ),
  'library.table': query(() => one, returns<TableView>()),
  'library.rows': query(
    () => one.extend({ words, page: z.int().min(0).default(0) }),
    returns<RowsView>(),
  ),
  'library.destinations': query(
    () => z.object({ fightId: id.nullable(), roomId: id.nullable() }),
    returns<Destinations>(),
  ),
  'library.csv': query(
    () => z.object({ section: section.extract(['bestiary', 'spells', 'items']), own: z.boolean() }),
    returns<{ text: string; contents: string }>(),
  ),
  /** Null `ids` takes a whole section, and `own` leaves out what every campaign begins with. */
  'library.file': query(
    () =>
      z.object({
        parts: z.array(z.object({ section, ids: z.array(id).nullable() })),
        own: z.boolean(),
      }),
    returns<{ text: string; contents: string }>(),
  ),
  /** Those that the rules use. */
  'library.tables': query(() => nothing, returns<TableListing[]>()),
  'library.conditions': query(() => nothing, returns<ConditionKind[]>()),
  'library.spells': query(() => nothing, returns<(SpellText & { summary: string })[]>()),
  'library.bestiary': query(
    () => nothing,
    returns<
      {
        id: number;
        name: string;
        plural: string;
        level: number;
        detail: string;
        abilities: string;
      }[]
    >(),
  ),
};

export const libraryCommands = {
  'rules.set': command('house rule change', () => houseRules.partial().extend(scope.shape)),
  'rules.reset': command('house rule reset', () =>
    scope.extend({ names: z.array(houseRules.keyof()) }),
  ),

  'library.add': command(
    'new library entry',
    () =>
      z.object({
        section,
        name: line('The name', 80),
        role: z.enum(ITEM_KINDS).default('magic-items'),
      }),
    returns<number>(),
  ),
  'library.duplicate': command('duplicate', () => entry, returns<number>()),
  'library.remove': command('deleting from the library', () => entry),
  /** Returns how many were missing. */
  'library.restock': command(
    'bringing back the starters',
    () => z.object({ section }),
    returns<number>(),
  ),
  'library.updateMonster': command('bestiary change', () =>
    bestiaryEntry.omit({ source: true }).partial().extend({ id }),
  ),
  'library.keepMonster': command(
    'copying to the bestiary',
    () => z.object({ block: statBlock }),
    returns<number>(),
  ),
  'library.updateSpell': command('spell change', () => spellText.partial().extend({ id })),
  'library.updateItem': command('item change', () => itemFields.partial().extend({ id })),
  'library.updateCondition': command('condition change', () =>
    conditionKind.partial().extend({ id }),
  ),
  /** With neither a room nor a fight, they get a new fight, whose id is returned. */
  'library.sendMonsters': command(
    'adding monsters',
    () =>
      one.extend({
        amount: required('The number'),
        fightId: id.nullable().default(null),
        roomId: id.nullable().default(null),
      }),
    returns<{ who: string; fightId: number | null }>(),
  ),
  'library.giveItem': command('giving an item', () =>
    partyCommands['gear.add']
      .input()
      .omit({ text: true })
      .extend({ id, quantity: z.int().min(1).max(99_999).default(1) }),
  ),

  'table.roll': command('table roll', () => one, returns<string>()),
  'table.update': command('table change', () =>
    randomTable.omit({ rows: true }).partial().extend({ id }),
  ),
  /** A row for each line. */
  'table.addRows': command('new row', () => one.extend({ text: prose })),
  'table.updateRow': command('row change', () => tableRow.partial().extend({ id })),
  'table.removeRow': command('deleting a row', () => one),
  'table.evenOut': command('renumbering a table', () => one),
  'table.appoint': command('change of the rules’ table', () =>
    one.extend({ role: z.enum(TABLE_ROLES) }),
  ),
  'table.reset': command('table reset', () => one),
};
