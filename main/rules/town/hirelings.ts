import { DAY } from '#shared/clock';
import type { Character } from '#shared/domain/character';
import { attemptModifiers, usualAttempt } from '../characters/attempts';
import { by, type Dice, pick } from '../dice/dice';
import type { Play, Setting } from '../play';
import { type Check, rollAgainstFive } from '../tasks/five-more';

export const DAYS_A_WAGE = 7;

/** Applicants come and go with it. */
export const weekOf = (minute: number): number => Math.floor(minute / (DAYS_A_WAGE * DAY));

/** Fighters look for such work most often. */
const WAYS_OF_APPLICANTS = ['steel', 'steel', 'steel', 'arts', 'arts', 'magic'] as const;

/** How much of their pay they want as a wage, with the rest as a share. */
const IN_WAGES = [1, 1, 1, 0.5, 0.5, 0];

/** Nobody of more than half the party's level will follow it. */
export function rollApplicant({ rules }: Setting, dice: Dice, partyLevel: number) {
  const [way, inWages] = [pick(dice, WAYS_OF_APPLICANTS), pick(dice, IN_WAGES)];
  const levels = Array.from({ length: Math.ceil(partyLevel / 2) }, (_, i) => i + 1);
  const level = pick(dice, levels);
  return {
    way,
    level,
    wage: Math.ceil(rules.wageALevel * level * inWages),
    share: Math.ceil(rules.hirelingShare * (1 - inWages)),
  };
}

/** A Morale save, which is made even where the house rules have no others. */
export const testLoyalty = (play: Play, who: Character): Check =>
  rollAgainstFive(
    play,
    by(who, 'the Morale save, for want of wages'),
    attemptModifiers(play, who, usualAttempt(who, 'Morale', [])),
  );

/** What each takes of the coin, where every one of the `characters` has a whole share. */
export function sharesOf<Sharer extends { share: number }>(
  coin: number,
  characters: number,
  hirelings: Sharer[],
): (Sharer & { thalers: number })[] {
  const all = hirelings.reduce((sum, { share }) => sum + share, 100 * Math.max(1, characters));
  return hirelings.map((one) => ({ ...one, thalers: Math.floor((coin * one.share) / all) }));
}
