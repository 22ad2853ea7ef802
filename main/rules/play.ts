import type { ConditionKind } from '#shared/domain/ability';
import type { Creature } from '#shared/domain/creature';
import type { HouseRules } from '#shared/domain/house-rules';
import type { Dice } from './dice/dice';
import type { LogEvent } from './log/events';

/** What a rule needs in order to judge something. */
export interface Setting {
  rules: HouseRules;
  conditions: ConditionKind[];
  /** The campaign clock, in minutes. */
  now: number;
}

/** What a rule needs in order to make something happen. */
export interface Play extends Setting {
  dice: Dice;
  /** Null where rolls earn no experience, as when working out odds. */
  scene: number | null;
  /** Absent when nobody will read it; `play.log?.(…)` then builds nothing. */
  log?: (event: LogEvent) => void;
  /** Refuses with the sentence, unless the GM has chosen to overrule it. */
  gate(sentence: string | null): void;
  /** Brings new monsters in on the summoner's side. Absent where there is no fight to join. */
  summon?: (summoner: Creature, monsters: string, count: number) => void;
}
