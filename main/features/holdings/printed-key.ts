import type { QueryContext } from '#play/context';
import { holdingView } from '#play/holding-view';
import { plainMarkdown } from '#records/links';
import { loadMap } from '#records/maps';
import { bearerOf } from '#rules/abilities/powers';
import { supposedMonster } from '#rules/characters/monsters';
import { exitsOf } from '#rules/holdings/exits';
import { saveOdds } from '#rules/odds/harm-odds';
import type { Setting } from '#rules/play';
import type { Output } from '#shared/contract/index';
import type { Remark } from '#shared/contract/maps';
import type { StatBlock } from '#shared/domain/monster';
import { doorName, squaresAround } from '#shared/map/features';
import type { MapModel } from '#shared/map/model';
import { Plan } from '#shared/map/plan';
import { nearest } from '#shared/map/squares';
import { withoutLinks } from '#shared/markup';
import { plainText } from '#shared/plain-text';
import { SAVES, type Save } from '#shared/terms';
import { capitalised, listOf, saveNeeds } from '#shared/words';

/** A door is described in each room that it leads from. A label is on the map already. */
function remarksOn(map: MapModel): Remark[] {
  const plan = new Plan(map);
  const exits = [...exitsOf(map, plan)].flatMap(([roomId, ways]) =>
    ways.map((way) => ({ ...way, roomId })),
  );
  const described = map.features.filter(
    ({ kind, text, abilities }) => kind !== 'label' && (text.trim() || abilities.length > 0),
  );
  return described.flatMap((item): Remark[] => {
    const { id, text, abilities } = item;
    const noun = item.kind === 'door' ? doorName(item) : item.kind;
    const from = exits.filter(({ door }) => door === item);
    if (from.length > 0)
      return from.map(({ roomId, direction }) => ({
        id,
        roomId,
        text,
        abilities,
        title: `${direction}, ${noun}`,
      }));
    const inside = squaresAround(item).find((square) => plan.roomAt.has(square));
    const roomId = plan.roomAt.get(inside ?? nearest(plan.roomAt.keys(), item) ?? -1) ?? null;
    const where = inside === undefined && roomId !== null ? ' in the passage outside' : '';
    return [{ id, roomId, text, abilities, title: capitalised(noun) + where }];
  });
}

/** "Saves 5+", with any that differ from the rest. */
function savesOf(setting: Setting, block: StatBlock): string {
  const bearer = bearerOf(setting, supposedMonster(block, 0, 1), block.level);
  const needs = (name: Save) =>
    saveNeeds(saveOdds(setting, bearer, { name, modifier: 0 }).needs).toLowerCase();
  const [usual, ...others] = [...Map.groupBy(SAVES, needs)].sort(
    (a, b) => b[1].length - a[1].length,
  );
  return [`Saves ${usual?.[0]}`, ...others.map(([face, names]) => `${listOf(names)} ${face}`)].join(
    ', ',
  );
}

export function printedKey(ctx: QueryContext, id: number): Output<'map.key'> {
  const holding = holdingView(ctx, id);
  const today = (text: string) => plainMarkdown(ctx.db, text);
  return {
    ...holding,
    notes: plainText(today(holding.notes)),
    wanderers: withoutLinks(today(holding.wanderers)),
    rooms: holding.rooms.map((room) => ({
      ...room,
      notes: plainText(today(room.notes)),
      residents: room.residents.map((group) => ({
        ...group,
        detail: `${group.detail}. ${savesOf(ctx, group.block)}`,
      })),
    })),
    remarks: remarksOn(loadMap(ctx.db, id)),
  };
}
