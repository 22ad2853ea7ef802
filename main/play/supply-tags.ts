// What a card says of somebody's supplies, in Explore and in the tracker.
import { shotsLeft } from '#rules/combat/ammunition';
import type { Setting } from '#rules/play';
import type { Tag } from '#shared/contract/combat';
import type { Character } from '#shared/domain/character';
import type { Creature } from '#shared/domain/creature';
import { countShots } from '#shared/supply-terms';
import { count } from '#shared/words';

export const ammunitionTags = (setting: Setting, who: Creature): Tag[] =>
  shotsLeft(setting, who).map(({ kind, left }) => ({
    text: countShots(left, kind),
    tone: left > 0 ? 'plain' : 'red',
  }));

export function hungerTags({ rules }: Setting, { daysUnfed }: Character): Tag[] {
  if (!rules.supplies || daysUnfed === 0) return [];
  const note = `A day without food gives no Hits back. After ${count(rules.daysBeforeStarving, 'day')}, each costs ${count(rules.starvingHits, 'Hit')}.`;
  return [{ text: `Unfed ${count(daysUnfed, 'day')}`, tone: 'red', note }];
}
