// A creature's conditions are replaced and never altered, so that copies of it may share them.
import { sameCondition } from '#shared/abilities/words';
import type { TimeUnit } from '#shared/ability-terms';
import { DAY, HOUR, ROUNDS_A_MINUTE } from '#shared/clock';
import type { Ability, Condition, Outcome, SaveCalled } from '#shared/domain/ability';
import { type Creature, UNSAVED } from '#shared/domain/creature';
import { nextDawn } from '../dawn';
import type { Play, Setting } from '../play';
import { experienceRoll } from '../tasks/tasks';
import { ALONE, rollSave, type Situation } from './bonuses';
import type { Bearer } from './powers';

type Inflicted = Extract<Outcome, { type: 'condition' }>;

const ROUNDS_IN: Record<TimeUnit, number> = {
  round: 1,
  minute: ROUNDS_A_MINUTE,
  hour: HOUR * ROUNDS_A_MINUTE,
  day: DAY * ROUNDS_A_MINUTE,
  week: 7 * DAY * ROUNDS_A_MINUTE,
};

const UNNAMED_SAVE: SaveCalled = { name: 'Toughness', modifier: 0 };

/** One that the library no longer has is only a name. */
export const meaningOf = (
  { conditions }: Pick<Setting, 'conditions'>,
  { condition, meaning }: Inflicted,
): Ability[] =>
  meaning ?? conditions.find(({ name }) => sameCondition(name, condition))?.abilities ?? [];

/** `rolled` is what the dice of its duration came to. */
export function conditionFrom(
  setting: Setting,
  inflicted: Inflicted,
  rolled: number,
  save: SaveCalled | null,
): Condition {
  const { condition: name, lasts } = inflicted;
  const untilDawn = lasts === 'until dawn' ? nextDawn(setting) - setting.now : null;
  const { name: saveName, modifier } = save ?? UNNAMED_SAVE;
  return {
    name,
    abilities: meaningOf(setting, inflicted),
    rounds:
      typeof lasts === 'string'
        ? untilDawn && untilDawn * ROUNDS_A_MINUTE
        : Math.max(1, rolled) * ROUNDS_IN[lasts.unit],
    save: lasts === 'until saved' ? { name: saveName, modifier } : null,
    endsWithFight: lasts === 'for the fight',
  };
}

export const hasCondition = ({ conditions }: Creature, name: string): boolean =>
  conditions.some((condition) => sameCondition(condition.name, name));

/** Applying it again starts it afresh. */
export function giveCondition(creature: Creature, condition: Condition): void {
  endConditions(creature, ({ name }) => sameCondition(name, condition.name));
  creature.conditions = [...creature.conditions, { ...condition, id: UNSAVED }];
}

/** Returns the names of those that ended. */
export function endConditions(creature: Creature, ends: (one: Condition) => boolean): string[] {
  const ended = creature.conditions.filter(ends);
  if (ended.length > 0)
    creature.conditions = creature.conditions.filter((one) => !ended.includes(one));
  return ended.map(({ name }) => name);
}

export function wearOff(creature: Creature, by: number): string[] {
  const ended = endConditions(creature, ({ rounds }) => rounds !== null && rounds <= by);
  creature.conditions = creature.conditions.map((one) =>
    one.rounds === null ? one : { ...one, rounds: one.rounds - by },
  );
  return ended;
}

export const endsWhenHarmed = ({ abilities }: Condition): boolean =>
  abilities.some((ability) => ability.type === 'quality' && ability.quality === 'ends when harmed');

/** What has less than a minute left is over before anyone has drawn breath. */
export const endsWithTheFight = ({ rounds, endsWithFight }: Condition): boolean =>
  endsWithFight || (rounds !== null && rounds < ROUNDS_A_MINUTE);

export const against = (condition: string): Situation => ({ ...ALONE, facing: [condition] });

/** A save against each condition that lasts until saved. */
export function shakeOff(play: Play, bearer: Bearer): string[] {
  return endConditions(bearer.creature, ({ name: condition, save }) => {
    if (!save) return false;
    const check = rollSave(play, bearer, save, against(condition));
    const saved = check.result === 'success';
    const who = bearer.creature;
    play.log?.({ type: 'conditionTested', who, condition, save: save.name, check, saved });
    if (saved) experienceRoll(play, who, save.name, check.roll.value);
    return saved;
  });
}
