import type { CommandContext, Commands } from '#play/context';
import { bearTrove, dropTrove, groupIdBearing } from '#play/troves';
import { groupInHand, groupsOf } from '#records/groups';
import { troveRows } from '#records/holdings';
import { canBear } from '#rules/expeditions/bearers';
import type { Character } from '#shared/domain/character';
import { refuse } from '#shared/refusal';

function chosenBearers({ db }: CommandContext, ids: number[] | undefined): Character[] {
  const able = groupInHand(db).filter(canBear);
  if (able.length === 0) refuse('Nobody here is on their feet to carry it.');
  if (!ids) return able;
  const bearers = able.filter(({ id }) => ids.includes(id));
  if (bearers.length < new Set(ids).size)
    refuse('A bearer must be with this group, and on their feet.');
  return bearers.length > 0 ? bearers : refuse('Choose at least one bearer.');
}

export const bearerCommands: Commands<`trove.${'take' | 'drop'}`> = {
  'trove.take'(ctx, { id, bearerIds }) {
    const trove = troveRows.get(ctx.db, id);
    if (trove.state === 'safe') refuse('This Trove has paid out. Undo that to change it.');
    const bearers = chosenBearers(ctx, bearerIds);
    if (trove.state === 'carried') ctx.label = 'changing the Trove’s bearers';
    else ctx.log({ type: 'troveStateSet', troveId: id, name: trove.name, state: 'carried' });
    troveRows.update(ctx.db, id, { state: 'carried' });
    bearTrove(ctx, trove, bearers);
  },

  'trove.drop'(ctx, { id }) {
    const { db } = ctx;
    const trove = troveRows.get(db, id);
    if (trove.state !== 'carried') refuse('Nobody is carrying that Trove.');
    const group = groupsOf(db).find((one) => one.id === groupIdBearing(db, id));
    dropTrove(ctx, trove, group?.spot ?? null);
  },
};
