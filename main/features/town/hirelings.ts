import type { CommandContext, Commands, Queries, Under } from '#play/context';
import { nextTime } from '#play/reminders';
import { isFighting } from '#play/town/dues';
import { endow } from '#play/town/market';
import { mustRaise, raiseAll } from '#play/town/paying';
import { leaveService, payerOf, payWages } from '#play/town/wages';
import { characterRows } from '#records/character-rows';
import { createCharacter, livingCharacters, loadCharacter } from '#records/characters';
import { type Hire, hireRows } from '#records/dues';
import { blankCharacter } from '#rules/characters/blank';
import { slotOf } from '#rules/characters/gear';
import { titleOf } from '#rules/characters/levels';
import { DAYS_A_WAGE } from '#rules/town/hirelings';
import { DAY } from '#shared/clock';
import type { QueryName } from '#shared/contract/index';
import { UNSAVED } from '#shared/domain/creature';
import { refuse } from '#shared/refusal';
import { count } from '#shared/words';
import { applicantsAt } from './applicants';

const NO_TERMS = { employerId: null, wage: 0, share: 0, dueAt: 0, owed: 0, applicant: null };

const aWeekOn = ({ now }: CommandContext) => now + DAYS_A_WAGE * DAY;

function hirelingWith({ db }: CommandContext, id: number) {
  const who = loadCharacter(db, id);
  if (!who.hireling) refuse(`${who.name} is not a hireling.`);
  return who;
}

/** Whatever cannot be found stays owed, if the GM lets it. */
function settleUp(ctx: CommandContext, hire: Hire): void {
  mustRaise(ctx, payerOf(ctx.db, hire), hire.owed);
  payWages(ctx, hire);
}

export const hirelingQueries: Queries<Under<'hirelings', QueryName>> = {
  'hirelings.applicants': (ctx, { placeId }) =>
    applicantsAt(ctx, placeId).map(({ key, terms, identity, fill }) => {
      const sheet = blankCharacter({ ...identity, id: UNSAVED });
      fill(sheet);
      const arms = sheet.gear.filter((gear) => slotOf(gear)).map(({ name }) => name.toLowerCase());
      const summary = [titleOf(sheet), count(sheet.maxHits, 'Hit'), [...new Set(arms)].join(', ')];
      return { key, name: sheet.name, summary: summary.filter(Boolean).join(' · '), ...terms };
    }),

  'hirelings.list': ({ db, now }) =>
    livingCharacters(db)
      .filter(({ hireling }) => hireling)
      .map(({ id, name }) => {
        const { wage, share, owed, ...hire } = hireRows.find(db, id) ?? NO_TERMS;
        const payer = characterRows.find(db, payerOf(db, hire));
        const employer = payer ? { id: payer.id, name: payer.name } : null;
        const dueAt = wage > 0 ? nextTime({ ...hire, everyDays: DAYS_A_WAGE }, now) : null;
        return { id, name, wage, share, owed, employer, dueAt };
      }),
};

export const hirelingCommands: Commands<Under<'hirelings'>> = {
  'hirelings.hire'(ctx, { placeId, key }) {
    const { db } = ctx;
    const { identity, terms, fill } =
      applicantsAt(ctx, placeId).find((one) => one.key === key) ??
      refuse('That applicant is no longer looking for work.');
    const id = createCharacter(ctx, identity, (who) => {
      fill(who);
      endow(ctx, ctx, who);
      ctx.log({ type: 'hired', who, ...terms });
    });
    const hire = { ...NO_TERMS, ...terms, dueAt: aWeekOn(ctx), owed: terms.wage, applicant: key };
    hireRows.insert(db, hire, ['id', id]);
    settleUp(ctx, { ...hire, id });
    ctx.label = `hiring ${identity.name}`;
    return id;
  },

  'hirelings.setTerms'(ctx, { id, ...terms }) {
    const { db } = ctx;
    const who = hirelingWith(ctx, id);
    if (terms.employerId === id) refuse('Nobody can pay their own wage.', 'employerId');
    if (terms.employerId !== null) characterRows.get(db, terms.employerId);
    const before = hireRows.find(db, id);
    const dueAt = before?.wage ? before.dueAt : aWeekOn(ctx);
    if (before) hireRows.update(db, id, { ...terms, dueAt });
    else hireRows.insert(db, { ...NO_TERMS, ...terms, dueAt }, ['id', id]);
    if (before?.wage !== terms.wage || before.share !== terms.share)
      ctx.log({ type: 'hired', who, ...terms });
  },

  'hirelings.pay'(ctx, { id }) {
    const { name } = hirelingWith(ctx, id);
    const hire = hireRows.find(ctx.db, id);
    if (!hire?.owed) refuse(`${name} is owed nothing.`);
    const payerId = payerOf(ctx.db, hire);
    mustRaise(ctx, payerId, hire.owed);
    payWages(ctx, hire, raiseAll(ctx.db, payerId, hire.owed));
  },

  'hirelings.dismiss'(ctx, { id }) {
    const who = hirelingWith(ctx, id);
    if (who.dead || who.standing === 'retired') refuse(`${who.name} is no longer in service.`);
    if (isFighting(ctx.db, id)) refuse(`${who.name} is in a fight. End it first.`);
    const hire = hireRows.find(ctx.db, id);
    if (hire) settleUp(ctx, hire);
    leaveService(ctx.db, id);
    ctx.label = `dismissing ${who.name}`;
    ctx.log({ type: 'dismissed', who });
  },
};
