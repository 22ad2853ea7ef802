// Darkness and load are conditions, so that every sheet, roll and forecast feels them.
import { presentCharacters } from '#records/attendance';
import { saveCharacter } from '#records/characters';
import { runningFights } from '#records/fights';
import { fightersIn, groupsOf, isSplit, lightOfGroup, spotInHand } from '#records/groups';
import { anyoneAfflicted, withTheAfflicted } from '#records/supplies';
import { hasItsOwnLight, listsLight, thoseNeedingLight } from '#rules/expeditions/darkness';
import type { Group } from '#rules/expeditions/groups';
import { reckonHardship } from '#rules/expeditions/hardships';
import { lightToHand } from '#rules/expeditions/light';
import { isOverloaded } from '#rules/expeditions/load';
import { gearOf } from '#rules/expeditions/stores';
import { DARKNESS, OVERLOAD } from '#shared/supply-terms';
import type { Database } from '#store/database';
import type { CommandContext } from './context';
import { fightAtHand } from './fights/editing';
import { isDarkAt, lightIfNeeded } from './light';
import { partyLoads } from './loads';
import { storesOf } from './stores';

const hasNoFlame = (db: Database, { id, spot }: Pick<Group, 'id' | 'spot'>): boolean =>
  lightOfGroup(db, id).torchUntil === null && isDarkAt(db, spot);

/** A group that has a light to hand strikes it as it is needed, and so is not in the dark. */
function isInTheDark(ctx: CommandContext, group: Group): boolean {
  const { db } = ctx;
  const { id, members } = group;
  if (!hasNoFlame(db, group)) return false;
  if (lightOfGroup(db, id).dousedWith === null) {
    if (lightToHand(ctx, storesOf(ctx, members))) return false;
    if (!listsLight(gearOf(storesOf(ctx, presentCharacters(db))))) return false;
  }
  return !runningFights(db).some(
    (fight) =>
      members.some((member) => fightersIn(db, fight.id).includes(member.id)) &&
      hasItsOwnLight(fightAtHand(ctx, fight.id).fight),
  );
}

function blindedIds(ctx: CommandContext): number[] {
  const { db } = ctx;
  const spot = spotInHand(db);
  // This follows every blow, and most have no need to load the party.
  if (!isSplit(db) && !hasNoFlame(db, { id: null, spot })) return [];
  if (runningFights(db).some(({ holdingId }) => holdingId === spot?.holdingId)) lightIfNeeded(ctx);
  return groupsOf(db)
    .filter((group) => isInTheDark(ctx, group))
    .flatMap(({ members }) => thoseNeedingLight(ctx, members).map(({ id }) => id));
}

export function settleHardships(ctx: CommandContext): void {
  const { db } = ctx;
  const blinded = ctx.rules.supplies ? blindedIds(ctx) : [];
  const overloaded = [...partyLoads(ctx)].flatMap(([id, load]) => (isOverloaded(load) ? id : []));
  if (blinded.length + overloaded.length === 0 && !anyoneAfflicted(db)) return;
  const party = withTheAfflicted(db, [...blinded, ...overloaded]);
  const changed = new Set([
    ...reckonHardship(ctx, party, DARKNESS, blinded),
    ...reckonHardship(ctx, party, OVERLOAD, overloaded),
  ]);
  for (const character of changed) saveCharacter(db, character);
}
