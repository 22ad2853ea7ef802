import type { QueryContext } from '#play/context';
import { debtsOf, duesAhead } from '#play/town/money-ahead';
import { activeCharacters } from '#records/characters';
import { unfinishedFights } from '#records/fights';
import { trovesNotYetSafe } from '#records/holdings';
import { planRows } from '#records/journal';
import { lookUp } from '#records/subjects';
import { earnedLevelOf, levelOf } from '#rules/characters/levels';
import { isAtTierTop, nextNeed, tierOpener } from '#rules/growth/accomplishments';
import { worthOf } from '#rules/holdings/trove';
import { tierOf } from '#rules/tiers';
import { DAY } from '#shared/clock';
import type { Prep } from '#shared/contract/journal';
import type { Character } from '#shared/domain/character';
import { capitalised, count } from '#shared/words';
import type { Database } from '#store/database';

/** Without those whose subject has been deleted. */
export const livePlans = (db: Database) =>
  planRows.all(db).flatMap(({ accomplishmentId, subjectType: type, subjectId: id }) => {
    const named = lookUp(db, { type, id });
    return named ? { ...named, accomplishmentId } : [];
  });

function waiting(c: Character): string[] {
  return [
    ...(earnedLevelOf(c) > levelOf(c) || tierOpener(c) ? [nextNeed(c)] : []),
    ...(c.lettersOwed > 0 ? [`${count(c.lettersOwed, 'letter')} to place`] : []),
    ...(c.spellsOwed > 0 ? [`${count(c.spellsOwed, 'spell')} to pick`] : []),
  ];
}

const WEEK = 7 * DAY;

export function prepOf(ctx: QueryContext): Prep {
  const { db, now } = ctx;
  const party = activeCharacters(db);
  const planned = new Set(livePlans(db).map((plan) => plan.accomplishmentId));
  return {
    rising: party
      .map((c) => ({ id: c.id, name: c.name, text: waiting(c).join(' · ') }))
      .filter(({ text }) => text),
    stuck: party
      .filter((c) => isAtTierTop(c) && !tierOpener(c))
      .map((c) => ({
        id: c.id,
        name: c.name,
        text: `Needs an Accomplishment to open Tier ${tierOf(earnedLevelOf(c) + 1)}`,
      })),
    accomplishments: party.flatMap(({ name, accomplishments }) =>
      accomplishments
        .filter(({ fulfilledAt }) => fulfilledAt === null)
        .map(({ id, text }) => ({ id, name, text, planned: planned.has(id) })),
    ),
    fights: unfinishedFights(db)
      .sort((a, b) => b.round - a.round)
      .map(({ id, name, round, night }) => ({
        id,
        name,
        text: round > 0 ? `In round ${round}, begun on game night ${night}` : 'Prepared',
      })),
    money: [...debtsOf(db), ...duesAhead(ctx, now + WEEK)].map((due, id) => ({ ...due, id })),
    troves: trovesNotYetSafe(db).map((trove) => ({
      id: trove.id,
      name: trove.name,
      text: `${capitalised(trove.state)} · level ${trove.level} · ${count(worthOf(trove), 'thaler')}`,
      holdingId: trove.holdingId,
      roomId: trove.roomId,
      inHand: trove.state !== 'hidden',
    })),
  };
}
