import type { Commands, Queries } from '#play/context';
import { withCreatures } from '#play/creatures';
import { spawnFromText } from '#play/monsters';
import { presentCharacters } from '#records/attendance';
import { holdingRows } from '#records/holdings';
import { featureRows, loadMap } from '#records/maps';
import { caughtBy, marchingOrder, springTrap } from '#rules/expeditions/springing';
import { Plan } from '#shared/map/plan';
import { nearest } from '#shared/map/squares';
import { refuse } from '#shared/refusal';

export const trapQueries: Queries<'traps.view'> = {
  'traps.view'({ db }, { ids }) {
    const party = marchingOrder(presentCharacters(db)).map(({ subject, name }) => ({
      subject,
      name,
    }));
    const traps = ids.flatMap((id) => featureRows.find(db, id) ?? []);
    return { party, traps: traps.map((trap) => ({ ...trap, caught: caughtBy(trap, party) })) };
  },
};

export const trapCommands: Commands<'trap.spring'> = {
  'trap.spring'(ctx, { id, subjects: named }) {
    const { db } = ctx;
    const trap = featureRows.get(db, id);
    if (trap.kind !== 'trap') refuse('That is not a trap.');
    if (trap.abilities.length === 0) refuse('First write what this trap does when sprung.');
    const chosen = named.length > 0;
    const subjects = chosen
      ? named
      : caughtBy(trap, marchingOrder(presentCharacters(db))).map(({ subject }) => subject);
    if (subjects.length === 0) refuse('Nobody is here to spring it.');
    const { uses, summoned } = withCreatures(ctx, subjects, ({ play, ground, find }) =>
      springTrap(play, ground, trap, { victims: [...new Set(subjects.map(find))], chosen }),
    );
    featureRows.update(db, id, { uses });

    const { holdingId } = trap;
    for (const { dice, monsters } of summoned) {
      const { roomAt } = new Plan(loadMap(db, holdingId));
      const roomId = roomAt.get(nearest(roomAt.keys(), trap) ?? -1) ?? null;
      const { level } = holdingRows.get(db, holdingId);
      spawnFromText(ctx, `${dice} ${monsters}`, level, roomId, { holdingId, fightId: null });
      ctx.label = 'springing a trap';
    }
  },
};
