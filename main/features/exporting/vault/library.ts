import { bestiaryOf, grimoire } from '#records/library/entries';
import { randomTables, tableRows } from '#records/library/tables';
import { describeBlock } from '#rules/characters/monsters';
import { describeSpell } from '#rules/characters/spells';
import { readItem } from '#shared/items';
import type { Subject } from '#shared/subject';
import { abilityLines } from './abilities';
import { list, literal, quote, section, table } from './markdown';
import type { Page, Vault } from './page';

export function libraryPages({ db, links, rules }: Vault): Page[] {
  const tables = randomTables.all(db);

  const page = (section: string, subject: Subject, title: string, write: Page['write']): Page => ({
    subject,
    folder: ['Library', section],
    title,
    write,
  });

  const monsters = bestiaryOf(db).map((monster) =>
    page('Bestiary', { type: 'bestiary', id: monster.id }, monster.name, () => ({
      properties: { tags: ['monster'], level: monster.level },
      body: [
        literal(describeBlock(rules, monster)),
        literal(monster.description),
        list(abilityLines(monster.abilities)),
        section(
          'Spells',
          list(monster.spells.map((s) => literal(`${s.name} (${describeSpell(s)})`))),
        ),
        section('As first written', quote(literal(monster.source))),
      ],
    })),
  );

  const spells = grimoire.all(db).map((spell) =>
    page('Spells', { type: 'spell', id: spell.id }, spell.name, () => ({
      properties: { tags: ['spell'], level: spell.level },
      body: [literal(describeSpell(spell)), literal(spell.text)],
    })),
  );

  const tablesAndItems = tables.flatMap(({ id, name, die }) => {
    const rows = tableRows.of(db, ['tableId', id]).sort((a, b) => a.low - b.low);
    const items = rows.flatMap((row) =>
      row.name === null
        ? []
        : page('Items', { type: 'item', id: row.id }, row.name, () => ({
            properties: { tags: ['item'], price: row.price },
            body: [
              links.tableText(readItem(row.text).text),
              list(abilityLines(row.abilities)),
              `From ${links.link({ type: 'table', id }, name)}`,
            ],
          })),
    );
    const cells = () =>
      rows.map((row) => [
        row.low === row.high ? row.low : `${row.low}–${row.high}`,
        row.name === null
          ? links.tableText(row.text)
          : links.link({ type: 'item', id: row.id }, row.name),
      ]);
    const own = page('Tables', { type: 'table', id }, name, () => ({
      properties: { tags: ['table'], die },
      body: [table([literal(die), 'Result'], cells())],
    }));
    return [own, ...items];
  });

  return [...monsters, ...spells, ...tablesAndItems];
}
