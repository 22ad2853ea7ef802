import type { Parsed } from '#shared/contract/index';
import type { Accomplishment, Character } from '#shared/domain/character';
import { refuse } from '#shared/refusal';
import { MAX_LEVEL } from '#shared/terms';
import { ambition } from '../characters/blank';
import { earnedLevelOf, levelOf } from '../characters/levels';
import type { Dice } from '../dice/dice';
import type { Reward } from '../log/characters';
import { describeReward } from '../log/characters';
import type { Play } from '../play';
import type { Tables } from '../tables/rolling';
import { drawFrom } from '../tables/rolling';
import { isTierTop, tierOf } from '../tiers';
import { earnLevel } from './level-up';

export type Spending = Parsed<'accomplishment.spend'>['spending'];

const isSpendable = (accomplishment: Accomplishment): boolean =>
  accomplishment.fulfilledAt !== null && accomplishment.spentOn === null;

type Track = Pick<Character, 'levels' | 'accomplishments'>;

/** The levels at the top of a Tier, from which only an Accomplishment leads on. */
export const TIER_TOPS = [3, 6, 9];

export const isAtTierTop = (character: Track): boolean =>
  TIER_TOPS.includes(earnedLevelOf(character));

/** The Accomplishment that would open the next Tier now, if there is one. */
export const tierOpener = (character: Track): Accomplishment | undefined =>
  isAtTierTop(character) ? character.accomplishments.find(isSpendable) : undefined;

export function endgameRefusal(character: Character): string | null {
  if (levelOf(character) === MAX_LEVEL) return null;
  return `Endgame Accomplishments open at level 12, and ${character.name} is level ${levelOf(character)}.`;
}

export function fulfil(play: Play, character: Character, accomplishment: Accomplishment): void {
  if (accomplishment.fulfilledAt !== null) return;
  if (accomplishment.endgame) play.gate(endgameRefusal(character));
  accomplishment.fulfilledAt = play.now;
  const { text, endgame } = accomplishment;
  play.log?.({ type: 'accomplishmentFulfilled', who: character, text, endgame });
}

export function reopen(accomplishment: Accomplishment): void {
  if (accomplishment.spentOn) refuse('It has been spent. Undo that first.');
  accomplishment.fulfilledAt = null;
}

export function suggestAccomplishment(
  dice: Dice,
  { accomplishments }: Track,
  tables: Tables,
): void {
  const drawn = drawFrom(dice, tables('ambitions'), accomplishments.length + 1);
  const fresh = drawn.find((text) => accomplishments.every((known) => known.text !== text));
  accomplishments.push(
    ambition(fresh ?? refuse('The table has no other Accomplishment to suggest.')),
  );
}

function buy(play: Play, character: Character, reason: string, spending: Spending): Reward {
  if (spending.on === 'stat') character.stats[spending.stat]++;
  if (spending.on !== 'level') return spending;
  const earned = earnedLevelOf(character);
  if (!isTierTop(earned)) {
    play.gate(
      `An Accomplishment buys a level only at 3, 6 or 9, and ${character.name} is level ${earned}.`,
    );
  }
  earnLevel(play, character, 'accomplishment', reason);
  return { on: 'level', level: earned + 1 };
}

export function spend(
  play: Play,
  character: Character,
  accomplishment: Accomplishment,
  spending: Spending,
) {
  const { text, spentOn, fulfilledAt } = accomplishment;
  if (spentOn) refuse(`“${text}” has already been spent.`);
  if (fulfilledAt === null) refuse(`“${text}” is not yet fulfilled.`);
  const reward = buy(play, character, text, spending);
  accomplishment.reward = describeReward(reward);
  accomplishment.spentOn = spending.on;
  play.log?.({ type: 'accomplishmentSpent', who: character, text, reward });
}

/** What stands between a character and their next level. */
export function nextNeed(character: Character): string {
  const earned = earnedLevelOf(character);
  if (earned > levelOf(character))
    return `Level ${levelOf(character) + 1} is waiting for a Way and Hits`;
  if (earned === MAX_LEVEL) return 'At the summit: Endgame Accomplishments are open';
  if (tierOpener(character)) return `An Accomplishment is ready to open Tier ${tierOf(earned + 1)}`;
  if (isAtTierTop(character)) return 'Needs an Accomplishment, not a Trove';
  return `Next level: any Trove from a Holding of level ${earned} or more`;
}

/** The same in two or three words. */
export function briefNeed(character: Character): string {
  const earned = earnedLevelOf(character);
  if (earned > levelOf(character) || tierOpener(character)) return 'Ready to rise';
  if (earned === MAX_LEVEL) return 'At the summit';
  return isAtTierTop(character) ? 'Accomplishment' : `Trove ${earned}+`;
}

/** Null in the last Tier. */
export function nextTierOf(level: number): { tier: number; levelsOff: number } | null {
  const top = TIER_TOPS.find((one) => one >= level);
  return top === undefined ? null : { tier: tierOf(top + 1), levelsOff: top + 1 - level };
}
