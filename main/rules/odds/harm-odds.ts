// The exact chances of what a spell, a save or a fall does to somebody.
import type { Effect, SaveCalled } from '#shared/domain/ability';
import type { Creature } from '#shared/domain/creature';
import type { Chance } from '#shared/domain/dice';
import { Refusal } from '#shared/refusal';
import { ALONE, rollSave } from '../abilities/bonuses';
import {
  type Cause,
  type Ground,
  mustSave,
  resolveEffect,
  situationOf,
} from '../abilities/effects';
import type { Bearer } from '../abilities/powers';
import { sufferIfDown } from '../characters/wounds';
import { type Spread, TooLarge } from '../dice/arithmetic';
import { gathered, spreadOfOutcomes } from '../dice/spread';
import { chanceOf, everyOutcome } from '../outcomes';
import type { Setting } from '../play';

/** Null when the dice are too many, or too odd, to follow. */
export function ifItCanBeFollowed<T>(work: () => T): T | null {
  try {
    return work();
  } catch (error) {
    if (error instanceof TooLarge || error instanceof Refusal) return null;
    throw error;
  }
}

/** Below this many Hits every total is past the end of any wound table. */
const DEEPEST = -99;

/** Each critical wound, mildest first, given the Hits that a creature may be left with. */
export function woundOdds(setting: Setting, creature: Creature, hitsLeft: Spread): Chance[] {
  const { rules } = setting;
  if (!creature.named || creature.dead || !rules.criticalWounds) return [];
  // How long a wound lasts is not in question, and its dice would multiply the work.
  const woundTable = rules.woundTable.map((row) => ({ ...row, days: '' }));
  const depths = spreadOfOutcomes(
    [...hitsLeft]
      .filter(([hits]) => hits <= 0)
      .map(([hits, chance]) => ({ result: Math.max(DEEPEST, hits), chance })),
  );
  return gathered(
    [...depths]
      .sort(([a], [b]) => b - a)
      .flatMap(([hits, share]) =>
        everyOutcome({ ...setting, rules: { ...rules, woundTable } }, (play) => {
          const fallen: Creature = { ...creature, hits, wounds: [] };
          sufferIfDown(play, fallen);
          return fallen.wounds[0]?.name ?? 'death';
        }).map(({ result, chance }) => ({ label: result, chance: chance * share })),
      ),
  );
}

/** `needs` is the lowest face that succeeds, which is 7 if none does. */
export function saveOdds(setting: Setting, bearer: Bearer, save: SaveCalled, situation = ALONE) {
  const checks = everyOutcome(setting, (play) => rollSave(play, bearer, save, situation));
  const chance = chanceOf(checks, ({ result }) => result === 'success');
  return { chance, needs: 7 - Math.round(chance * 6) };
}

/** The first save that these effects would ask of the victim. */
export function saveAgainst(setting: Setting, effects: Effect[], victim: Bearer, cause: Cause) {
  const effect = effects.find((one) => mustSave(one, victim, cause));
  if (!effect?.save) return null;
  const called = effect.save;
  return { called, ...saveOdds(setting, victim, called, situationOf(effect, cause)) };
}

export function effectOdds(setting: Setting, effects: Effect[], victim: Bearer, cause: Cause) {
  const { creature } = victim;
  const outcomes = ifItCanBeFollowed(() =>
    everyOutcome(setting, (play) => {
      const felt = { harm: 0, dies: false };
      const ground: Ground<Bearer> = {
        harm(_, amount) {
          felt.harm += amount;
        },
        change(_, { type }) {
          felt.dies ||= type === 'dies';
        },
      };
      for (const effect of effects) resolveEffect(play, ground, effect, [victim], { ...cause });
      return felt;
    }),
  );
  const harmful = (outcomes ?? []).filter(({ result }) => result.harm > 0 || result.dies);
  const hitsLeft = spreadOfOutcomes(
    harmful
      .filter(({ result }) => !result.dies)
      .map(({ result, chance }) => ({ result: creature.hits - result.harm, chance })),
  );
  return {
    save: saveAgainst(setting, effects, victim, cause),
    drop:
      harmful.length > 0
        ? chanceOf(harmful, ({ harm, dies }) => dies || harm >= creature.hits)
        : null,
    wounds: woundOdds(setting, creature, hitsLeft),
  };
}
