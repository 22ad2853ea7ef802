import type { Span } from '#shared/domain/log';
import { ARMOURS } from '#shared/terms';
import { by } from '../dice/dice';
import type { Play, Setting } from '../play';
import { felt, type Modifier, say, sum, total } from '../telling';
import { armourAgainst, armourLabel, fcWith, hasEffect, isArmed, isMissile } from './arms';
import type { Combatant, Weapon } from './fight';

export interface Blow {
  attacker: Combatant;
  target: Combatant;
  weapon: Weapon;
  charged: boolean;
  /** FIGHTMORE's opposed rolls were equal. */
  tied: boolean;
}

function extraDice(setting: Setting, { attacker, target, weapon, charged }: Blow): Modifier[] {
  const one = (label: string, applies: boolean) => ({ label, value: Number(applies) });
  const { chargeFeet, mounted } = attacker.state;
  const inBothSystems = [
    one('two-handed', weapon.twoHanded && attacker.highPhysique && !isMissile(weapon)),
    one('magic weapon', weapon.magic),
    one('lance', hasEffect(setting, weapon, 'lance') && charged && mounted),
    one('knife', hasEffect(setting, weapon, 'knife') && !isArmed(setting, target)),
    one('firearm', hasEffect(setting, weapon, 'firearm')),
  ];
  if (setting.rules.system === '5mail') return felt(inBothSystems);
  return felt([
    {
      label: 'FC',
      value: Math.floor(fcWith(setting, attacker, weapon) / setting.rules.fcPerDamageDie),
    },
    one('charge', charged && chargeFeet > 20),
    one('mounted charge', charged && mounted && chargeFeet > 40),
    ...inBothSystems,
  ]);
}

function reductions(setting: Setting, { target, weapon }: Blow): Modifier[] {
  const stops = setting.rules.system === 'fightmore';
  return felt([
    {
      label: armourLabel(setting, weapon, target),
      value: stops ? -ARMOURS.indexOf(armourAgainst(setting, weapon, target)) : 0,
    },
    {
      label: 'sling',
      value: hasEffect(setting, weapon, 'sling') && target.armour !== 'none' ? -1 : 0,
    },
  ]);
}

/** Against a shield the dice stand alone, since the blow never reaches the armour. */
export function rollDamage(play: Play, blow: Blow, against: 'body' | 'shield') {
  const extra = extraDice(play, blow);
  const pool = Math.max(1, 1 + total(extra));
  const expression = blow.attacker.damage || (pool === 1 ? 'd6' : `${pool}d6dmg`);
  const victim = against === 'body' ? blow.target.creature.name : 'the shield';
  const roll = play.dice.roll(expression, by(blow.attacker.creature, `damage to ${victim}`));
  const less = against === 'body' ? reductions(play, blow) : [];

  const working = (): Span[] => {
    const sources =
      blow.attacker.damage || pool === 1 ? '' : ` (${extra.map((m) => m.label).join(', ')})`;
    const alone = less.length === 0 && roll.faces.length > 1 ? ` = ${roll.value}` : '';
    return say`${sum(roll, less)}${alone} damage${sources}`;
  };
  return { amount: Math.max(0, roll.value + total(less)), working };
}
