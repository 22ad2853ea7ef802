// The exact chances that stand beside a fight's rolls, other than attacks.

import type { StoredFight } from '#records/stored-fight';
import { effectsIn } from '#rules/abilities/aims';
import { type Cause, mustSave, situationOf } from '#rules/abilities/effects';
import { limitReached } from '#rules/abilities/limits';
import { causeOf } from '#rules/abilities/triggers';
import {
  type Combatant,
  everyone,
  inGroups,
  membersOf,
  namedGroup,
  namedGroups,
  type Side,
} from '#rules/combat/fight';
import { bravestOf, canBreak, MORALE } from '#rules/combat/morale';
import { listGroups } from '#rules/log/fights';
import { saveOdds, woundOdds } from '#rules/odds/harm-odds';
import type { Moment } from '#shared/ability-terms';
import type { SaveOdds, WoundOdds } from '#shared/contract/combat';
import type { Effect } from '#shared/domain/ability';

export function woundsDue({ fight, setting }: StoredFight): WoundOdds[] {
  return everyone(fight)
    .filter(({ state }) => state.phase.lostHits)
    .map(({ creature }) => ({
      name: creature.name,
      odds: woundOdds(setting, creature, new Map([[creature.hits, 1]])),
    }))
    .filter(({ odds }) => odds.length > 0);
}

/** A group rolls once, with its best save. */
export function nerveOf({ fight, setting }: StoredFight, side: Side): SaveOdds[] {
  return inGroups(membersOf(fight, side).filter(canBreak)).map((group) => ({
    save: MORALE.name,
    whom: namedGroup(group).name,
    ...saveOdds(setting, bravestOf(group), MORALE),
  }));
}

/** Those who need the same face are named together. Nobody saves against what cannot touch them. */
export function savesAgainst(
  { setting }: StoredFight,
  effect: Effect,
  targets: Combatant[],
  cause: Cause,
): SaveOdds[] {
  const { save } = effect;
  if (!save) return [];
  const savers = targets
    .filter((c) => mustSave(effect, c, cause))
    .map((c) => ({ c, ...saveOdds(setting, c, save, situationOf(effect, cause)) }))
    .sort((a, b) => a.needs - b.needs);
  return [...Map.groupBy(savers, ({ needs }) => needs)].map(([needs, alike]) => ({
    save: save.name,
    whom: listGroups(namedGroups(alike.map(({ c }) => c))),
    needs,
    chance: alike[0]?.chance ?? 0,
  }));
}

const savesAt = (stored: StoredFight, user: Combatant, other: Combatant, moments: Moment[]) =>
  user.powers.timed
    .filter(
      (power) =>
        moments.some((one) => one === power.moment) && !limitReached(stored.setting, user, power),
    )
    .flatMap((power) =>
      effectsIn([power.ability]).flatMap((effect) =>
        savesAgainst(stored, effect, [other], causeOf(user, power)),
      ),
    );

/** Those that either party to a blow would have to make if it told. */
export const savesAfterBlow = (stored: StoredFight, attacker: Combatant, target: Combatant) => [
  ...savesAt(stored, attacker, target, ['on hit', 'on a natural 6', 'if both attacks hit']),
  ...savesAt(stored, target, attacker, ['when hit']),
];
