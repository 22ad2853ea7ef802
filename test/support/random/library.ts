import { lines } from '#resources/conditions';
import { PLAIN_MONSTER } from '#shared/blanks';
import { ITEM_KINDS } from '#shared/items';
import { LIBRARY_SECTIONS, TABLE_ROLES } from '#shared/library-sections';

const ITEMS = 'tableRows WHERE name IS NOT NULL';
const HOMES = {
  bestiary: 'bestiary',
  spells: 'grimoire',
  items: ITEMS,
  conditions: 'conditionKinds',
  tables: 'randomTables',
};

export function libraryInputs({ ask, name, none, one, any, int, flip, maybe, idOf }) {
  const entry = () => {
    const section = any(LIBRARY_SECTIONS);
    return { section, ...one(HOMES[section]) };
  };
  const words = () => any(['', 'the', '3', '%']);
  const text = () => any([name(), '2d6 of [[Names]]', '[[Nowhere]]\n[[Goods]]']);
  return {
    commands: {
      'library.add': () => ({
        section: any(LIBRARY_SECTIONS),
        name: any(['', name()]),
        role: any(ITEM_KINDS),
      }),
      'library.duplicate': entry,
      'library.remove': entry,
      'library.restock': () => ({ section: any(LIBRARY_SECTIONS) }),
      'library.keepMonster': () => ({
        block: { ...PLAIN_MONSTER, name: name(), plural: name(), level: int(1, 12) },
      }),
      'library.updateMonster': () => ({ ...one('bestiary'), level: int(1, 12), leader: name() }),
      'library.updateSpell': () => ({
        ...one('grimoire'),
        text: name(),
        abilities: lines('as an action: d4'),
      }),
      'library.updateItem': () => ({ ...one(ITEMS), name: name(), role: any(ITEM_KINDS) }),
      'library.updateCondition': () => ({
        ...one('conditionKinds'),
        ...(flip() ? { name: name() } : { abilities: lines('−1 to attack') }),
      }),
      'library.sendMonsters': () => ({
        ...one('bestiary'),
        amount: any(['1', 'd4']),
        ...any([{}, { roomId: idOf('rooms') }, { fightId: idOf('fights WHERE summary IS NULL') }]),
      }),
      'library.giveItem': () => ({ ...one(ITEMS), characterId: maybe(idOf('characters')) }),
      'renewal.accept': () => ({ keys: [any(ask('renewal.offers'))?.key ?? words()] }),
      'renewal.seen': none,
      'table.roll': () => one('randomTables'),
      'table.update': () => ({
        ...one('randomTables'),
        ...(flip() ? { die: 'd4' } : { name: name() }),
      }),
      'table.addRows': () => ({ ...one('randomTables'), text: text() }),
      'table.updateRow': () => ({ ...one('tableRows'), low: 1, high: int(1, 3), text: name() }),
      'table.removeRow': () => one('tableRows'),
      'table.evenOut': () => one('randomTables'),
      'table.appoint': () => ({
        ...one('randomTables WHERE role IS NULL'),
        role: any(TABLE_ROLES),
      }),
      'table.reset': () => one('randomTables WHERE role IS NOT NULL'),
    },
    queries: {
      'library.csv': () => ({ section: any(['bestiary', 'spells', 'items']), own: false }),
      'library.section': () => ({
        section: any(LIBRARY_SECTIONS),
        words: words(),
        group: maybe('Tier 1'),
      }),
      'library.monster': () => one('bestiary'),
      'library.spell': () => one('grimoire'),
      'library.item': () => one(ITEMS),
      'library.condition': () => one('conditionKinds'),
      'library.explain': () => ({ abilities: lines('on hit: asleep'), holder: 'item' }),
      'library.words': () => ({}),
      'library.summoned': () => ({ monsters: 'wolves' }),
      'library.readResidents': () => ({ roomId: idOf('rooms'), text: 'orc, flies' }),
      'library.table': () => one('randomTables'),
      'library.rows': () => ({ ...one('randomTables'), words: words(), page: int(0, 2) }),
      'library.destinations': () => ({ fightId: maybe(int(1, 3)), roomId: maybe(int(1, 9)) }),
      'library.file': () => ({
        parts: LIBRARY_SECTIONS.map((section) => ({ section, ids: null })),
        own: false,
      }),
      'renewal.status': none,
      'renewal.offers': none,
      'library.tables': none,
      'library.spells': none,
      'library.bestiary': none,
    },
  };
}
