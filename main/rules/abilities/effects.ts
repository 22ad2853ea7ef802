// One effect, from its dice to what it leaves: the same in a fight, on a sheet and in the odds.
import type { Ability, Change, Effect, Outcome } from '#shared/domain/ability';
import type { Roll } from '#shared/domain/dice';
import { type Ask, by, byGm } from '../dice/dice';
import type { Play } from '../play';
import type { Check } from '../tasks/five-more';
import { experienceRoll } from '../tasks/tasks';
import { isOwn } from './aims';
import { rollSave, type Situation } from './bonuses';
import { conditionFrom, hasCondition } from './conditions';
import { type Harm, isImmuneTo, resist, shrugsOff } from './defences';
import { type Bearer, NO_POWERS } from './powers';

/** Where it happens, which decides what follows from harm and how soon the rest takes hold. */
export interface Ground<T extends Bearer> {
  harm(victim: T, amount: number, kinds: readonly string[]): void;
  change(victim: T, change: Change): void;
}

export interface Cause<T extends Bearer = Bearer> {
  /** A spell's harm is magic. The GM's own, if it has no kind, is exactly what was typed. */
  how: 'spell' | 'ability' | 'trap' | 'gm';
  name: string;
  user: T | null;
  /** The Hits that the blow before it took, and that it has taken itself so far. */
  harm: number;
}

export const byHand = (name = ''): Cause<never> => ({ how: 'gm', name, user: null, harm: 0 });

interface Impact<T> {
  victim: T;
  check: Check | null;
  saved: boolean;
  harms: Harm[];
  changes: Change[];
  /** The conditions that it is immune to. */
  immune: string[];
}

const askOf = ({ user, name }: Cause): Ask =>
  user ? by(user.creature, name || 'its ability') : byGm(name || 'the effect');

function kindsOf(outcome: Outcome, { how }: Pick<Cause, 'how'>): string[] {
  const kinds = how === 'spell' ? ['magic'] : [];
  if (outcome.type === 'harm' && outcome.kind) kinds.push(outcome.kind);
  if (outcome.type === 'condition') kinds.push(outcome.condition);
  if (outcome.type === 'dies') kinds.push('death');
  return kinds;
}

const isExact = ({ how }: Pick<Cause, 'how'>, kinds: string[]): boolean =>
  how === 'gm' && kinds.length === 0;

export function isWasted(victim: Bearer, outcome: Outcome, cause: Pick<Cause, 'how'>): boolean {
  if (victim.powers.defences.length === 0) return false;
  const kinds = kindsOf(outcome, cause);
  if (outcome.type === 'harm') return !isExact(cause, kinds) && shrugsOff(victim, kinds);
  const isAffliction = outcome.type === 'condition' || outcome.type === 'dies';
  return isAffliction && kinds.some((kind) => isImmuneTo(victim, kind));
}

export const situationOf = (effect: Effect, cause: Cause): Situation => ({
  other: cause.user,
  dealing: [],
  facing: effect.outcomes.flatMap((outcome) => kindsOf(outcome, cause)),
  charging: false,
});

/** Nobody is asked to save against what could not touch them. */
export const mustSave = (effect: Effect, victim: Bearer, cause: Cause): boolean =>
  effect.save !== null &&
  (effect.outcomes.length === 0 ||
    !effect.outcomes.every((outcome) => isWasted(victim, outcome, cause)));

/** Those of the victim's lines that would change what it suffers. */
export function defencesMet(effects: Effect[], victim: Bearer, cause: Cause): Ability[] {
  const met = effects.flatMap(({ outcomes }) =>
    outcomes.flatMap((outcome): Ability[] => {
      const kinds = kindsOf(outcome, cause);
      if (outcome.type === 'harm' && !isExact(cause, kinds))
        return resist(victim, 1e6, kinds).resisted.map(({ ability }) => ability);
      const words = kinds.filter((kind) => isImmuneTo(victim, kind));
      return isWasted(victim, outcome, cause)
        ? [{ type: 'immune to', words, name: '', hidden: false }]
        : [];
    }),
  );
  return [...new Set(met)];
}

/** Each outcome's dice are thrown once for all of its victims, and only if one of them needs it. */
function rollsFor(play: Play, cause: Cause) {
  const rolls = new Map<Outcome, Roll>();
  function amountOf(outcome: Outcome): number {
    const rolled = outcome.type === 'condition' ? outcome.lasts : outcome;
    if (typeof rolled === 'string' || !('dice' in rolled)) return cause.harm;
    const roll = rolls.get(outcome) ?? play.dice.roll(rolled.dice, askOf(cause));
    rolls.set(outcome, roll);
    return Math.max(0, roll.value);
  }
  return { rolls, amountOf };
}

function changeFrom(play: Play, { save }: Effect, outcome: Outcome, amount: number): Change[] {
  switch (outcome.type) {
    case 'condition':
      return [{ type: 'condition', condition: conditionFrom(play, outcome, amount, save) }];
    case 'ends':
      return [{ type: 'ends', name: outcome.condition }];
    case 'dies':
      return [{ type: 'dies' }];
    case 'summons':
      return [{ type: 'summons', amount, monsters: outcome.monsters }];
    case 'regains the harm':
      return [{ type: 'regains', amount }];
    case 'harm':
    case 'identifies':
      return [];
    default:
      return [{ type: outcome.type, amount }];
  }
}

const impactOn = <T>(victim: T, check: Check | null): Impact<T> => ({
  victim,
  check,
  saved: check?.result === 'success',
  harms: [],
  changes: [],
  immune: [],
});

function suffer(
  play: Play,
  effect: Effect,
  impact: Impact<Bearer>,
  cause: Cause,
  amountOf: (outcome: Outcome) => number,
): void {
  const { victim, saved } = impact;
  for (const outcome of effect.outcomes) {
    const isHalved = outcome.type === 'harm' && effect.save?.halves;
    const isUsers = isOwn(outcome) && (cause.user !== null || outcome.type !== 'regains');
    if (isUsers || (saved && !isHalved && outcome.type !== 'heals')) continue;
    if (outcome.type === 'harm') {
      const share = saved ? 100 - play.rules.savedPercent : 100;
      const amount = Math.floor((amountOf(outcome) * share) / 100);
      const kinds = kindsOf(outcome, cause);
      const harm = resist(
        isExact(cause, kinds) ? { ...victim, powers: NO_POWERS } : victim,
        amount,
        kinds,
      );
      impact.harms.push(harm);
      if (harm.healing > 0) impact.changes.push({ type: 'regains', amount: harm.healing });
      cause.harm += harm.amount;
    } else if (isWasted(victim, outcome, cause)) {
      impact.immune.push(outcome.type === 'condition' ? outcome.condition : 'killed');
    } else if (outcome.type !== 'ends' || hasCondition(victim.creature, outcome.condition)) {
      impact.changes.push(...changeFrom(play, effect, outcome, amountOf(outcome)));
    }
  }
}

const isFelt = ({ check, harms, changes, immune }: Impact<Bearer>): boolean =>
  check !== null || harms.length + changes.length + immune.length > 0;

function tell(
  play: Play,
  { save, outcomes }: Effect,
  { how, user, name }: Cause,
  rolls: Map<Outcome, Roll>,
  impacts: Impact<Bearer>[],
): void {
  if (impacts.length + rolls.size === 0) return;
  const untilDawn = outcomes.flatMap((one) =>
    one.type === 'condition' && one.lasts === 'until dawn' ? one.condition : [],
  );
  play.log?.({
    type: 'effectRolled',
    how,
    who: user?.creature,
    name,
    rolls: [...rolls].map(([outcome, roll]) => ({
      roll,
      type: outcome.type,
      kind: outcome.type === 'harm' ? outcome.kind : null,
    })),
    save: save?.name ?? null,
    victims: impacts.map(({ victim: { creature }, ...impact }) => ({
      ...impact,
      victim: creature,
      lacking: creature.maxHits - Math.max(0, creature.hits),
      ...(untilDawn.length > 0 && { untilDawn }),
    })),
  });
}

/** Returns false if everybody's save avoided it. */
export function resolveEffect<T extends Bearer>(
  play: Play,
  ground: Ground<T>,
  effect: Effect,
  victims: T[],
  cause: Cause<T>,
): boolean {
  const { save, outcomes } = effect;
  const { rolls, amountOf } = rollsFor(play, cause);
  // With nobody to feel it, the dice are still thrown for the GM to read.
  if (save?.halves || victims.length === 0)
    for (const outcome of outcomes) if (['harm', 'heals'].includes(outcome.type)) amountOf(outcome);

  const impacts = victims.map((victim) => {
    const saves = save && mustSave(effect, victim, cause);
    return impactOn(
      victim,
      saves ? rollSave(play, victim, save, situationOf(effect, cause)) : null,
    );
  });
  for (const impact of impacts) suffer(play, effect, impact, cause, amountOf);

  const isAvoided = save && !save.halves && impacts.every(({ saved }) => saved);
  const own = isAvoided ? [] : outcomes.filter(isOwn);
  if (cause.user && own.length > 0) {
    const impact =
      impacts.find(({ victim }) => victim === cause.user) ?? impactOn(cause.user, null);
    impact.changes.push(...own.flatMap((one) => changeFrom(play, effect, one, amountOf(one))));
    if (!impacts.includes(impact)) impacts.push(impact);
  }

  if (play.log) tell(play, effect, cause, rolls, impacts.filter(isFelt));
  for (const { victim, check, saved, harms, changes } of impacts) {
    if (save && check && saved) experienceRoll(play, victim.creature, save.name, check.roll.value);
    for (const { amount, kinds } of harms) if (amount > 0) ground.harm(victim, amount, kinds);
    for (const change of changes) ground.change(victim, change);
  }
  return !isAvoided;
}
