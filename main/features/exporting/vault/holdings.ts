import { holdingView } from '#play/holding-view';
import { calendarOf } from '#records/calendar';
import { groupRows, holdingRows, monsterRows, placeRows, roomsOf } from '#records/holdings';
import { featureRows, mapRows } from '#records/maps';
import { visitsTo } from '#records/visits';
import { listAbilities } from '#shared/abilities/write';
import { dateOf } from '#shared/calendar';
import type { ExitView, ResidentGroup, RoomView, TroveView } from '#shared/contract/holdings';
import { timedCondition } from '#shared/sheet-words';
import { capitalised, count } from '#shared/words';
import { abilityLines, nested } from './abilities';
import { pageName } from './linker';
import { blocks, list, literal, quote, section } from './markdown';
import type { Page, Vault } from './page';
import { peopleSection, rumoursSection } from './plots';

const headingOf = ({ key, name }: Pick<RoomView, 'key' | 'name'>) => pageName(`${key} ${name}`);

function residents(groups: ResidentGroup[]): string {
  const lines = groups.map(({ block, detail, members }): [string, string[]] => {
    const living = members.filter(({ dead }) => !dead);
    const many = living.length || members.length;
    const who = many > 1 ? count(many, block.name, block.plural) : block.name;
    const state = living.length > 0 ? `Hits ${living.map(({ hits }) => hits).join(', ')}` : 'Dead';
    const facts = literal(`${detail}. ${state}. ${block.description}`.trim());
    const afflicted = living.flatMap(({ name, conditions }) =>
      conditions.map((one) => literal(`${name} is ${timedCondition(one)}`)),
    );
    return [`**${literal(who)}.** ${facts}`, [...abilityLines(block.abilities), ...afflicted]];
  });
  return nested(lines);
}

function treasure(trove: TroveView): string {
  const { state, coin, goods, goodsWorth, special, specialAbilities } = trove;
  const parts = [
    `${count(coin, 'thaler')} in coin`,
    goodsWorth > 0 && `${goods || 'goods'} worth ${goodsWorth}`,
    special,
  ];
  return blocks(
    `**The Trove (${state}).** ${literal(parts.filter(Boolean).join('; '))}`,
    special && list(abilityLines(specialAbilities)),
  );
}

function exit({ links }: Vault, { way, rooms, more, holding, leadsOut }: ExitView): string {
  const ends = [
    ...rooms.map(
      ({ id, label, past }) =>
        links.link({ type: 'room', id }, label) + (past ? ` (past a ${past})` : ''),
    ),
    more > 0 && `${more} more`,
    holding && links.link({ type: 'holding', id: holding.id }, holding.name),
    leadsOut && 'the threshold',
  ].filter(Boolean);
  return ends.length > 0 ? `${way} to ${ends.join(', ')}` : way;
}

function write(vault: Vault, id: number): ReturnType<Page['write']> {
  const { db, links } = vault;
  const holding = holdingView(vault, id);
  const { place, trove } = holding;
  const troveIn = (roomId: number | null) => trove?.roomId === roomId && treasure(trove);
  const marks = featureRows.of(db, ['holdingId', id]).flatMap(({ kind, text, abilities }) => {
    const words = [text, listAbilities(abilities)].filter(Boolean).join(' · ');
    return words ? literal(`${capitalised(kind)}: ${words}`) : [];
  });
  const rooms = holding.rooms.map((room) =>
    blocks(
      `## ${headingOf(room)}`,
      headingOf(room) !== `${room.key} ${room.name}` && literal(room.name),
      quote(links.tableText(room.readAloud)),
      links.prose(room.notes),
      residents(room.residents),
      room.loot.length > 0 &&
        `**Loot.** ${literal(room.loot.map(({ inFull }) => inFull).join('; '))}`,
      troveIn(room.id),
      room.exits.length > 0 &&
        `**Exits.** ${room.exits.map((way) => exit(vault, way)).join(' · ')}`,
    ),
  );
  return {
    properties: { tags: ['holding'], level: holding.level },
    body: [
      `Level ${holding.level} Holding at ${links.link({ type: 'place', id: place.id }, place.name)}`,
      vault.drawnMaps.get(id) ?? links.picture(mapRows.get(db, id).picture, `${holding.name} map`),
      quote(links.tableText(holding.threshold)),
      links.prose(holding.notes),
      troveIn(null),
      section(
        'Wanderers',
        list(
          holding.wanderers
            .split('\n')
            .filter(Boolean)
            .map((line) => links.tableText(line)),
        ),
        residents(holding.wandering),
      ),
      ...rooms,
      section('On the map', list(marks)),
    ],
  };
}

export const holdingPages = (vault: Vault): Page[] =>
  holdingRows.all(vault.db).map(({ id, name }) => ({
    subject: { type: 'holding', id },
    folder: ['Holdings'],
    title: name,
    holds: [
      ...roomsOf(vault.db, id).map((room) => ({
        subject: { type: 'room' as const, id: room.id },
        heading: headingOf(room),
      })),
      ...groupRows
        .of(vault.db, ['holdingId', id])
        .flatMap((group) => monsterRows.of(vault.db, ['groupId', group.id]))
        .map((monster) => ({ subject: { type: 'monster' as const, id: monster.id } })),
    ],
    write: () => write(vault, id),
  }));

export const placePages = (vault: Vault): Page[] =>
  placeRows.all(vault.db).map(({ id, name, town, notes }) => ({
    subject: { type: 'place', id },
    folder: ['Places'],
    title: name,
    write() {
      const { db, links } = vault;
      const holdings = holdingRows
        .of(db, ['placeId', id])
        .map((h) => `${links.link({ type: 'holding', id: h.id }, h.name)}, level ${h.level}`);
      const calendar = calendarOf(db);
      const visits = visitsTo(db, id).map(
        ({ arrivedAt, night }) =>
          `${literal(dateOf(calendar, arrivedAt))}, on ${links.link({ type: 'night', id: night }, `Game night ${night}`)}`,
      );
      return {
        properties: { tags: town ? ['place', 'town'] : ['place'] },
        body: [
          links.prose(notes),
          section('Holdings', list(holdings)),
          peopleSection(vault, id),
          rumoursSection(vault, id),
          section('Visits', list(visits)),
        ],
      };
    },
  }));
