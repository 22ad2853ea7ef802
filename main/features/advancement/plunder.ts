import type { CommandContext, Commands, Queries, Under } from '#play/context';
import { giveGear } from '#play/goods';
import { stowLight } from '#play/light';
import { setInTown } from '#play/meals';
import { enterThalers } from '#play/thalers';
import {
  describeHirelingsPay,
  lessShares,
  payBackWages,
  payShares,
  sharingHirelings,
} from '#play/town/homecoming';
import { absentees } from '#records/attendance';
import { characterRows } from '#records/character-rows';
import { editCharacter, livingCharacters, loadCharacter } from '#records/characters';
import {
  arrivalRows,
  expeditionRows,
  nextArrival,
  plunderedTroves,
  trovesCreditedTo,
  unplunderedTroves,
} from '#records/expeditions';
import { forEachGroup, groupInHand, isSplit } from '#records/groups';
import { EMPTY_TROVE, type Trove, troveRows } from '#records/holdings';
import { leaveMap } from '#records/maps';
import { earnedLevelOf, titleOf } from '#rules/characters/levels';
import { judgeLate } from '#rules/growth/late-credit';
import { credit, gearIn, inPayingOrder, joinsExpeditions, payoutOf } from '#rules/growth/plunder';
import { worthOf } from '#rules/holdings/trove';
import type { Payout, Verdict } from '#rules/log/treasury';
import { describeObstacle, describePayout } from '#rules/log/treasury';
import type { Setting } from '#rules/play';
import type { Parsed, QueryName } from '#shared/contract/index';
import type { Character } from '#shared/domain/character';
import { UNSAVED } from '#shared/domain/creature';
import { refuse } from '#shared/refusal';
import { TROVE_STATES } from '#shared/terms';
import { listOf } from '#shared/words';
import type { Database } from '#store/database';

function haulOf(db: Database, { troveIds, paper }: Parsed<'plunder.bring'>): Trove[] {
  const troves = [...new Set(troveIds)].map((id) => troveRows.get(db, id));
  const paid = troves.find((trove) => trove.state === 'safe');
  if (paid) refuse(`The Trove of ${paid.name} has already paid out.`);
  if (paper)
    troves.push({
      ...EMPTY_TROVE,
      id: UNSAVED,
      name: paper.name,
      level: paper.level,
      coin: paper.value,
    });
  return inPayingOrder(troves);
}

function creditTo(ctx: CommandContext, characterId: number, trove: Trove, late?: Verdict) {
  return editCharacter(ctx, characterId, (who) => {
    const verdict = credit(ctx, who, trove, late);
    const reason = describeObstacle(verdict, trove.level);
    const member = { troveId: trove.id, characterId, formerName: null };
    expeditionRows.insert(ctx.db, { ...member, risesTo: verdict.risesTo, reason });
    return { who, ...verdict };
  });
}

/** Of a party that has split, a group in which nobody is credited stays where it is. */
function comeHome(ctx: CommandContext, holdingId: number, creditedIds: number[]): void {
  const { db } = ctx;
  forEachGroup(db, () => {
    if (!isSplit(db) || groupInHand(db).some(({ id }) => creditedIds.includes(id))) {
      leaveMap(db, holdingId);
      stowLight(ctx);
    }
  });
}

function payOut(ctx: CommandContext, trove: Trove, sharers: number[]): Payout {
  const payout = payoutOf([trove], sharers.length);
  const reason = `Trove of ${trove.name}`;
  for (const id of sharers) enterThalers(ctx, id, payout.each, `Share of ${trove.name}`, trove.id);
  enterThalers(ctx, null, payout.purse, reason, trove.id);
  giveGear(ctx, null, gearIn(trove), { reason, troveId: trove.id });
  return payout;
}

/** Credits a character who is not saved afterwards. */
function previewCredit(setting: Setting, character: Character, troves: Trove[]) {
  const before = earnedLevelOf(character);
  const reasons = troves.map((trove) =>
    describeObstacle(credit(setting, character, trove), trove.level),
  );
  const level = earnedLevelOf(character);
  const parts = [level > before && `rises to level ${level}`, reasons.findLast(Boolean)];
  return {
    characterId: character.id,
    rises: level > before,
    text: parts.filter(Boolean).join(', then '),
  };
}

function summarise(members: { name: string; risesTo: number | null }[]): string {
  const risen = Map.groupBy(
    members.filter((member) => member.risesTo),
    (member) => member.risesTo,
  );
  const rises = [...risen].map(
    ([level, group]) => `${listOf(group.map((m) => m.name))} rose to ${level}`,
  );
  if (rises.length > 0) return rises.join('; ');
  return members.length > 0
    ? `No level for ${listOf(members.map((m) => m.name))}`
    : 'Nobody was credited';
}

export const plunderQueries: Queries<Under<'plunder', QueryName>> = {
  'plunder.choices'({ db }) {
    const away = absentees(db);
    return {
      troves: unplunderedTroves(db)
        .sort((a, b) => TROVE_STATES.indexOf(b.state) - TROVE_STATES.indexOf(a.state))
        .map((trove) => ({ ...trove, value: worthOf(trove) })),
      characters: livingCharacters(db).map((c) => ({
        id: c.id,
        name: c.name,
        title: titleOf(c),
        usual: joinsExpeditions(c) && !away.has(c.id),
      })),
    };
  },

  'plunder.preview'(ctx, haul) {
    const troves = haulOf(ctx.db, haul);
    const members = haul.characterIds.map((id) => loadCharacter(ctx.db, id));
    const sharers = sharingHirelings(ctx.db, haul.characterIds);
    const left = troves.map((one) =>
      lessShares(one, members.length, haul.hirelings ? sharers : []),
    );
    return {
      verdicts: members.map((member) => previewCredit(ctx, member, troves)),
      payout: describePayout(payoutOf(left, haul.split ? members.length : 0)),
      hirelings: describeHirelingsPay(ctx.db, troves, members.length, sharers),
    };
  },

  'plunder.history'({ db }) {
    const characters = new Map(characterRows.all(db).map((row) => [row.id, row]));
    const living = [...characters.values()].filter((c) => !c.dead && c.standing !== 'retired');
    return plunderedTroves(db).map((trove) => {
      const members = expeditionRows.of(db, ['troveId', trove.id]);
      return {
        id: trove.id,
        name: trove.name,
        level: trove.level,
        value: worthOf(trove),
        minute: trove.safeAt ?? 0,
        summary: summarise(
          members.map((m) => ({
            ...m,
            name: characters.get(m.characterId)?.name ?? m.formerName ?? '',
          })),
        ),
        uncredited: living
          .filter((c) => members.every((m) => m.characterId !== c.id))
          .map(({ id, name }) => ({ id, name })),
      };
    });
  },
};

export const plunderCommands: Commands<Under<'plunder'>> = {
  'plunder.bring'(ctx, haul) {
    const troves = haulOf(ctx.db, haul);
    if (troves.length === 0) refuse('Choose a Trove, or record one by hand.', 'troveIds');
    const ids = [...new Set(haul.characterIds)];
    const arrival = nextArrival(ctx.db);
    const sharers = haul.hirelings ? sharingHirelings(ctx.db, ids) : [];
    setInTown(ctx, true);
    for (const trove of troves) {
      if (trove.id === UNSAVED) trove.id = troveRows.insert(ctx.db, trove);
      troveRows.update(ctx.db, trove.id, { state: 'safe', safeNight: ctx.night, safeAt: ctx.now });
      arrivalRows.update(ctx.db, trove.id, arrival);
      if (trove.holdingId !== null) comeHome(ctx, trove.holdingId, ids);
      const members = ids.map((id) => creditTo(ctx, id, trove));
      const payout = payOut(ctx, lessShares(trove, ids.length, sharers), haul.split ? ids : []);
      ctx.log({ type: 'troveSafe', trove, worth: worthOf(trove), members, payout });
      payShares(ctx, trove, ids.length, sharers);
    }
    if (haul.hirelings) payBackWages(ctx);
  },

  'plunder.credit'(ctx, { troveId, characterId }) {
    const trove = troveRows.get(ctx.db, troveId);
    if (trove.state !== 'safe') refuse(`The Trove of ${trove.name} is not yet safe.`);
    const credited = trovesCreditedTo(ctx.db, characterId);
    if (credited.some(({ id }) => id === troveId))
      refuse('A Trove counts once for each character.');
    const character = loadCharacter(ctx.db, characterId);
    const verdict = judgeLate(character, arrivalRows.get(ctx.db, troveId), credited);
    ctx.log({ type: 'troveCredited', trove, ...creditTo(ctx, characterId, trove, verdict) });
  },
};
