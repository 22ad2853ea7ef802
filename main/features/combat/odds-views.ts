// The exact chances that stand beside a fight's rolls, other than attacks.

import type { StoredFight } from '#records/stored-fight';
import type { Cause } from '#rules/abilities/effects';
import {
  type Combatant,
  everyone,
  inGroups,
  membersOf,
  namedGroup,
  type Side,
} from '#rules/combat/fight';
import { canBreak } from '#rules/combat/morale';
import { effectOdds, saveOdds, woundOdds } from '#rules/odds/harm-odds';
import type { WoundOdds } from '#shared/contract/combat';
import type { Effect } from '#shared/domain/ability';
import type { Chance } from '#shared/domain/dice';

export function effectView(
  { setting }: StoredFight,
  effects: Effect[],
  target: Combatant,
  cause: Cause,
) {
  const { save, drop, wounds } = effectOdds(setting, effects, target, cause);
  const odds: Chance[] = [
    ...(save === null ? [] : [{ chance: save.chance, label: 'to save' }]),
    ...(drop === null ? [] : [{ chance: drop, label: 'to drop' }]),
  ];
  return { odds, wounds: wounds.length > 0 ? [{ name: target.creature.name, odds: wounds }] : [] };
}

export function woundsDue({ fight, setting }: StoredFight): WoundOdds[] {
  return everyone(fight)
    .filter(({ state }) => state.phase.lostHits)
    .map(({ creature }) => ({
      name: creature.name,
      odds: woundOdds(setting, creature, new Map([[creature.hits, 1]])),
    }))
    .filter(({ odds }) => odds.length > 0);
}

/** A group rolls once, with its best save, and a group's members share a stat block. */
export function nerveOf({ fight, setting }: StoredFight, side: Side): Chance[] {
  return inGroups(membersOf(fight, side).filter(canBreak)).map((group) => ({
    label: namedGroup(group).name,
    chance: saveOdds(setting, group[0], { name: 'Morale', modifier: 0 }).chance,
  }));
}
