import type { Commands, Queries } from '#play/context';
import { livingCharacters } from '#records/characters';
import { haltedRow } from '#records/halted-passing';
import { refuse } from '#shared/refusal';
import { passDays } from './days';
import { passHours } from './hours';

export const haltQueries: Queries<'clock.halted'> = {
  'clock.halted'({ db }) {
    const halted = haltedRow.find(db, 1);
    if (!halted) return null;
    const { how, plan, endsAt } = halted;
    const isRest = how === 'rest' || how === 'shortRest';
    return { doing: plan?.spent ?? (isRest ? 'rest' : 'waiting'), endsAt };
  },
};

export const haltCommands: Commands<'clock.goOn' | 'clock.stop'> = {
  'clock.goOn'(ctx, { through }) {
    const halted = haltedRow.find(ctx.db, 1) ?? refuse('No passing of time has been halted.');
    const { plan } = halted;
    if (!plan) return passHours(ctx, halted, through);
    // Whatever the reminder brought may have been the end of somebody.
    const living = new Set(livingCharacters(ctx.db).map(({ id }) => id));
    const work = plan.work.filter(({ characterId }) => living.has(characterId));
    passDays(ctx, { ...halted, plan: { ...plan, work } }, through);
  },

  'clock.stop': ({ db }) => haltedRow.remove(db, 1),
};
