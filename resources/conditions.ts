import { readAbilities } from '#shared/abilities/read';
import type { Moment } from '#shared/ability-terms';
import type { Ability, ConditionKind } from '#shared/domain/ability';

const MEANINGS = {
  asleep: 'cannot act; ends when harmed',
  paralysed: 'cannot act',
  petrified: 'cannot act',
  stunned: 'cannot act',
  held: 'cannot move',
  prone: '−1 to attack',
  blinded: '−2 to attack',
  deafened: '−1 to Alertness',
  frightened: '−1 to attack; −1 to Morale; cannot charge',
  charmed: 'will not harm whoever charmed it',
  invisible: '−2 to be hit',
  slowed: 'half speed; −1 to attack',
  poisoned: '−1 to attack; −1 to Physique',
  diseased: '−1 to Physique\neach day: Toughness or 1d4 disease',
  burning: 'each round: 1d4 fire',
  blessed: '+1 to attack; +1 to saves',
  cursed: '−1 to attack; −1 to saves',
  disarmed: 'cannot use weapons',
};

/** Reads starter content, which may name any starter condition. */
export const lines = (text: string, moment?: Moment): Ability[] =>
  readAbilities(text, { conditions: Object.keys(MEANINGS), moment });

/** Its lines are read when they are first wanted, since reading them all would slow every launch. */
export function withLines<Entry>(entry: Entry, text: string, moment?: Moment) {
  let read: Ability[] | undefined;
  return {
    ...entry,
    get abilities() {
      read ??= lines(text, moment);
      return read;
    },
  };
}

export const STARTER_CONDITIONS: ConditionKind[] = Object.entries(MEANINGS).map(([name, meaning]) =>
  withLines({ name }, meaning),
);
