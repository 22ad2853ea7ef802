// How often, and when, an ability may work. Counts are replaced and never altered.
import { sharesWord } from '#shared/abilities/words';
import type { Limit, Uses } from '#shared/domain/ability';
import type { CombatantState } from '#shared/domain/fight';
import { nextDawn } from '../dawn';
import { by } from '../dice/dice';
import { plainDie } from '../dice/notation';
import type { Play, Setting } from '../play';
import { hasCondition } from './conditions';
import { type Bearer, nameOf, type Power } from './powers';

/** Outside a fight, nothing that is counted by the fight or the round limits anything. */
export type User = Bearer & { state?: CombatantState };

type Counted = Extract<Limit, { uses: number }>;

const countIn = ({ now }: Setting, use: Uses[string] | undefined): number =>
  use && (use.until === null || use.until > now) ? use.count : 0;

/** `uses` are those of the item or the creature that it belongs to. */
export const leftOf = (setting: Setting, limit: Counted, uses: Uses, slot: string): number =>
  Math.max(0, limit.uses - countIn(setting, uses[`${slot}/${limit.type}`]));

export function usesLeft(setting: Setting, user: User, power: Power, limit: Counted): number {
  const { creature, state } = user;
  if (limit.type === 'a fight') return Math.max(0, limit.uses - (state?.used[power.key] ?? 0));
  const gear = creature.gear.find(({ id }) => id === power.gearId);
  return leftOf(setting, limit, (gear ?? creature).uses, gear ? power.slot : power.key);
}

function bars(setting: Setting, user: User, power: Power, limit: Limit): boolean {
  const { state } = user;
  switch (limit.type) {
    case 'recharges':
      return state?.recharging.includes(power.key) ?? false;
    case 'chance':
      return state?.round.barred.includes(power.key) ?? false;
    case 'unless harmed by':
      return sharesWord(limit.words, state?.round.harmedBy ?? []);
    case 'while':
      return !hasCondition(user.creature, limit.condition);
    default:
      return usesLeft(setting, user, power, limit) === 0;
  }
}

export const limitReached = (setting: Setting, user: User, power: Power): Limit | undefined =>
  power.limits.find((limit) => bars(setting, user, power, limit));

const REFUSALS: Record<Limit['type'], string> = {
  'a fight': 'has been used up for this fight',
  'a day': 'has been used up until dawn',
  charges: 'has no charges left',
  recharges: 'has yet to recharge',
  chance: 'did not come up this round',
  'unless harmed by': 'fails after such harm',
  while: 'needs its condition',
};

export function powerRefusal(setting: Setting, user: User, power: Power): string | null {
  const limit = limitReached(setting, user, power);
  return limit ? `${nameOf(power) || 'That ability'} ${REFUSALS[limit.type]}.` : null;
}

export const takesCharges = ({ limits }: Power): boolean =>
  limits.some(({ type }) => type === 'charges');

/** Rolls for any limit such as "1 in 6". */
export const comesUp = (play: Play, { creature }: Bearer, power: Power): boolean =>
  power.limits.every((limit) => {
    if (limit.type !== 'chance') return true;
    const why = `${nameOf(power) || 'its ability'}, ${limit.chances} in ${limit.sides}`;
    const meaning = (face: number) => (face <= limit.chances ? 'works' : 'nothing');
    return play.dice.roll(plainDie(limit.sides), by(creature, why), meaning).value <= limit.chances;
  });

function count(setting: Setting, { creature }: Bearer, power: Power, limit: Counted): void {
  const until = limit.type === 'a day' ? nextDawn(setting) : null;
  const onceMore = (uses: Uses, slot: string): Uses => {
    const key = `${slot}/${limit.type}`;
    return { ...uses, [key]: { count: countIn(setting, uses[key]) + 1, until } };
  };
  if (power.gearId === null) creature.uses = onceMore(creature.uses, power.key);
  creature.gear = creature.gear.map((gear) => {
    if (gear.id !== power.gearId) return gear;
    const uses = onceMore(gear.uses, power.slot);
    // Of several potions or wands, one is gone and the next is full.
    const isEmptied = limit.type === 'charges' && leftOf(setting, limit, uses, power.slot) === 0;
    return isEmptied && gear.quantity > 1
      ? { ...gear, quantity: gear.quantity - 1, uses: {} }
      : { ...gear, uses };
  });
}

export function countInFight(state: CombatantState, key: string, by = 1): void {
  state.used = { ...state.used, [key]: (state.used[key] ?? 0) + by };
}

export function spend(setting: Setting, user: User, power: Power): void {
  const { state } = user;
  for (const limit of power.limits) {
    if (limit.type === 'a day' || limit.type === 'charges') count(setting, user, power, limit);
    if (state && limit.type === 'a fight') countInFight(state, power.key);
    if (state && limit.type === 'recharges') state.recharging = [...state.recharging, power.key];
  }
}

/** As a round opens: what has been used may recharge, and an action with a chance may come up. */
export function renewPowers(play: Play, user: Required<User>): void {
  const { creature, state } = user;
  for (const power of user.powers.timed) {
    if (power.moment !== 'as an action' && !state.recharging.includes(power.key)) continue;
    const limit = power.limits.find(({ type }) => type === 'recharges');
    if (limit?.type === 'recharges' && state.recharging.includes(power.key)) {
      const name = nameOf(power) || 'its ability';
      const meaning = (face: number) => (face >= limit.from ? 'recharges' : 'not yet');
      const roll = play.dice.roll('d6', by(creature, `recharging ${name}`), meaning);
      const ready = roll.value >= limit.from;
      if (ready) state.recharging = state.recharging.filter((key) => key !== power.key);
      play.log?.({ type: 'rechargeRolled', who: creature, name, roll, ready });
    }
    const isAction = power.moment === 'as an action' && !limitReached(play, user, power);
    if (isAction && !comesUp(play, user, power))
      state.round.barred = [...state.round.barred, power.key];
  }
}
