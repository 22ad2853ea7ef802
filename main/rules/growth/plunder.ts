import type { Treasure } from '#shared/contract/holdings';
import type { Character } from '#shared/domain/character';
import type { Gear } from '#shared/domain/gear';
import { readItem } from '#shared/items';
import { MAX_LEVEL } from '#shared/terms';
import { gearFrom, gearOfItem } from '../characters/gear-text';
import { earnedLevelOf } from '../characters/levels';
import { guessSupply } from '../characters/supply-text';
import type { Obstacle, Payout, Verdict } from '../log/treasury';
import type { Setting } from '../play';
import { isTierTop } from '../tiers';
import { earnLevel } from './level-up';

export interface Haul {
  name: string;
  level: number;
}

/** Why no Trove at all can raise them now. */
export function obstacleToAnyTrove(character: Character): Obstacle | null {
  const level = earnedLevelOf(character);
  if (character.dead) return { why: 'dead', level };
  if (level === MAX_LEVEL) return { why: 'highest', level };
  return isTierTop(level) ? { why: 'tierTop', level } : null;
}

export const verdictOn = (character: Character, obstacle: Obstacle | null): Verdict => ({
  risesTo: obstacle ? null : earnedLevelOf(character) + 1,
  obstacle,
});

export function judge(character: Character, haul: Haul): Verdict {
  const level = earnedLevelOf(character);
  const outgrown: Obstacle | null = haul.level < level ? { why: 'above', level } : null;
  return verdictOn(character, obstacleToAnyTrove(character) ?? outgrown);
}

export function credit(
  setting: Setting,
  character: Character,
  haul: Haul,
  verdict = judge(character, haul),
): Verdict {
  if (verdict.risesTo !== null) earnLevel(setting, character, 'trove', haul.name);
  return verdict;
}

export const inPayingOrder = <T extends Haul>(hauls: T[]): T[] =>
  hauls.toSorted((a, b) => a.level - b.level);

/** Equal shares of the coin; what does not divide stays in the party's purse. */
export function shareOut(coin: number, members: number): { each: number; remainder: number } {
  const each = members > 0 ? Math.floor(coin / members) : 0;
  return { each, remainder: coin - each * members };
}

/** Each Trove's coin is shared out by itself. */
export function payoutOf(troves: (Haul & Treasure)[], sharers: number): Payout {
  const sum = (of: (trove: Treasure) => number) => troves.reduce((all, one) => all + of(one), 0);
  return {
    each: sum(({ coin }) => shareOut(coin, sharers).each),
    purse: sum(({ coin }) => shareOut(coin, sharers).remainder),
    goodsWorth: sum(({ goodsWorth }) => goodsWorth),
    items: troves.flatMap(({ special }) => readItem(special).name || []),
  };
}

/** A Trove's goods and its special item, as the gear that the party keeps. */
export function gearIn(trove: Haul & Treasure): Gear[] {
  const { name, goods, goodsWorth, special, specialWorth, specialIsMagic } = trove;
  const item = { worth: specialWorth, abilities: trove.specialAbilities };
  const lot = {
    name: goods || `Goods from ${name}`,
    worth: goodsWorth,
    supply: guessSupply({ name: goods, quantity: 1 }),
    bulk: 'goods' as const,
  };
  return [
    ...(goodsWorth > 0 ? [{ ...gearFrom('goods'), ...lot }] : []),
    ...(special ? [{ ...gearOfItem(special, specialIsMagic), ...item }] : []),
  ];
}

export const joinsExpeditions = (character: Character): boolean =>
  !character.dead && !character.hireling && character.standing === 'active';

/** The level that most of the party have reached, against which a Holding is measured. */
export function partyLevel(characters: Character[]): number {
  const levels = characters
    .filter(joinsExpeditions)
    .map(earnedLevelOf)
    .sort((a, b) => b - a);
  return levels[Math.floor(levels.length / 2)] ?? 1;
}
