// What hirelings get when a Trove comes home.
import { presentCharacters } from '#records/attendance';
import { hiresInService } from '#records/dues';
import type { Trove } from '#records/holdings';
import { sharesOf } from '#rules/town/hirelings';
import { sumOf } from '#rules/town/paying';
import type { Character } from '#shared/domain/character';
import { count } from '#shared/words';
import type { Database } from '#store/database';
import type { CommandContext } from '../context';
import { holder } from '../holders';
import { enterThalers } from '../thalers';
import { payWages } from './wages';

export interface Sharer {
  who: Character;
  share: number;
}

/** One who is credited with the expedition shares as a character does instead. */
export function sharingHirelings(db: Database, creditedIds: number[]): Sharer[] {
  const present = presentCharacters(db).filter(({ id }) => !creditedIds.includes(id));
  return hiresInService(db).flatMap(({ id, share }) => {
    const who = present.find((one) => one.id === id);
    return who && share > 0 ? { who, share } : [];
  });
}

/** The Trove as it is once they have had their shares. */
export const lessShares = (trove: Trove, characters: number, sharers: Sharer[]): Trove => ({
  ...trove,
  coin: trove.coin - sumOf(sharesOf(trove.coin, characters, sharers)),
});

export function payShares(
  ctx: CommandContext,
  { id, name, coin }: Trove,
  characters: number,
  sharers: Sharer[],
): void {
  for (const { who, thalers } of sharesOf(coin, characters, sharers)) {
    enterThalers(ctx, who.id, thalers, `Share of ${name}`, id);
    if (thalers > 0) ctx.log({ type: 'sharePaid', who, thalers });
  }
}

const inArrears = (db: Database) => hiresInService(db).filter(({ owed }) => owed > 0);

export function payBackWages(ctx: CommandContext): void {
  for (const hire of inArrears(ctx.db)) payWages(ctx, hire);
}

/** A sentence for each share, and for each who is owed wages. */
export function describeHirelingsPay(
  db: Database,
  troves: Trove[],
  characters: number,
  sharers: Sharer[],
): string[] {
  const shares = troves.flatMap(({ coin }) => sharesOf(coin, characters, sharers));
  return [
    ...sharers.map(({ who }) => {
      const thalers = sumOf(shares.filter((share) => share.who === who));
      return `${who.name} takes ${count(thalers, 'thaler')} as a share.`;
    }),
    ...inArrears(db).map(
      ({ id, owed }) => `${holder(db, id).name} is owed ${count(owed, 'thaler')} in wages.`,
    ),
  ];
}
