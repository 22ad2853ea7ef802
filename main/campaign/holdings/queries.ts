import { describeBlock } from '#rules/characters/monsters';
import { joinsExpeditions, judge, partyLevel } from '#rules/growth/plunder';
import { MAX_HOLDINGS_IN_A_PLACE } from '#rules/holdings/stock';
import type { ResidentGroup, TroveView } from '#shared/contract/holdings';
import type { Character } from '#shared/domain/character';
import { listOf } from '#shared/words';
import { unfinishedFightIn } from '../combat/tables';
import type { Queries, QueryContext } from '../context';
import { activeCharacters } from '../party/characters';
import { loadMonsters, OF_HOLDING, type Resident } from './monsters';
import { holdingRows, placeRows, roomsOf, type Trove, troveOf, worthOf } from './tables';

const crowding = (holdings: number): string | null =>
  holdings > MAX_HOLDINGS_IN_A_PLACE
    ? `A place has one to three Holdings, and this has ${holdings}.`
    : null;

function grouped({ rules }: QueryContext, residents: Resident[]): ResidentGroup[] {
  const groups = new Map<number, ResidentGroup>();
  for (const { monster, block } of residents) {
    const { id, name, hits, maxHits, dead, groupId } = monster;
    const group = groups.get(groupId) ?? {
      id: groupId,
      block,
      detail: describeBlock(rules, block),
      members: [],
    };
    group.members.push({ id, name, hits, maxHits, dead });
    groups.set(groupId, group);
  }
  return [...groups.values()];
}

function troveView(trove: Trove, party: Character[]): TroveView {
  const rising = party
    .filter((c) => joinsExpeditions(c) && judge(c, trove).risesTo)
    .map((c) => c.name);
  const prospect = rising.length > 0 ? `Would level ${listOf(rising)}` : 'Would level nobody';
  return {
    ...trove,
    value: worthOf(trove),
    prospect: trove.state === 'safe' ? 'Plundered' : prospect,
  };
}

export const holdingQueries: Queries<'holdings.atlas' | 'holding.view'> = {
  'holdings.atlas': ({ db }) => ({
    partyLevel: partyLevel(activeCharacters(db)),
    places: placeRows.all(db).map((place) => {
      const holdings = holdingRows.of(db, ['placeId', place.id]).map(({ id, name, level }) => ({
        id,
        name,
        level,
        living: db.number(
          `SELECT count(*) FROM monsters WHERE NOT dead AND NOT gone AND ${OF_HOLDING}`,
          id,
        ),
        trove: troveOf(db, id)?.state ?? null,
      }));
      return { ...place, holdings, warning: crowding(holdings.length) };
    }),
  }),

  'holding.view'(ctx, { id }) {
    const { db } = ctx;
    const { placeId, ...holding } = holdingRows.get(db, id);
    const siblings = holdingRows.of(db, ['placeId', placeId]);
    const residents = Map.groupBy(
      loadMonsters(db, `NOT gone AND ${OF_HOLDING}`, id),
      (r) => r.monster.roomId,
    );
    const party = activeCharacters(db);
    const trove = troveOf(db, id);
    const isBelow = holding.level < partyLevel(party) && trove?.state !== 'safe';
    return {
      ...holding,
      place: {
        ...placeRows.get(db, placeId),
        position: siblings.findIndex((h) => h.id === id) + 1,
        of: siblings.length,
      },
      warnings: [
        isBelow ? `This Holding is below the party’s level of ${partyLevel(party)}.` : null,
        crowding(siblings.length),
      ].filter((warning) => warning !== null),
      rooms: roomsOf(db, id).map((room) => {
        const here = residents.get(room.id) ?? [];
        return {
          ...room,
          residents: grouped(ctx, here),
          living: here.filter(({ monster }) => !monster.dead).length,
          fightId: unfinishedFightIn(db, room.id)?.id ?? null,
        };
      }),
      wandering: grouped(ctx, residents.get(null)?.filter(({ monster }) => !monster.dead) ?? []),
      trove: trove ? troveView(trove, party) : null,
    };
  },
};
