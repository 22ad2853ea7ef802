import { ARMOURS } from '#shared/terms';
import { addBonuses, type Situation } from '../abilities/bonuses';
import { resist } from '../abilities/defences';
import { by } from '../dice/dice';
import { parse } from '../dice/notation';
import { type Modifier, note, total } from '../modifiers';
import type { Play, Setting } from '../play';
import { armourAgainst, armourLabel, BARE_HANDS, isArmed, isMissile } from './arms';
import type { Combatant, Weapon } from './fight';
import { effectsOf } from './weapon-effects';

export interface Blow {
  attacker: Combatant;
  target: Combatant;
  weapon: Weapon;
  kinds: string[];
  charged: boolean;
  /** The attack die showed its best. */
  natural: boolean;
  /** FIGHTMORE's opposed rolls were equal. */
  tied: boolean;
}

const NO_KINDS: string[] = [];

/** A blow as its dealer's abilities see it. */
export const dealing = ({ target, kinds, charged }: Blow): Situation => ({
  other: target,
  dealing: kinds,
  facing: NO_KINDS,
  charging: charged,
});

/** The same for its target's. */
export const facing = ({ attacker, target, kinds }: Blow): Situation => ({
  other: attacker,
  dealing: NO_KINDS,
  facing: kinds,
  charging: target.state.intent.action === 'charge',
});

function addForBoth(modifiers: Modifier[], blow: Blow, kind: 'damage' | 'damage dice'): void {
  addBonuses(modifiers, blow.attacker, kind, dealing(blow));
  addBonuses(modifiers, blow.target, kind, facing(blow));
}

/** What abilities add to a blow's chance, besides FC and their wielder's skill. */
export function addAimBonuses(modifiers: Modifier[], blow: Blow): void {
  addBonuses(modifiers, blow.attacker, 'to attack', dealing(blow));
  addBonuses(modifiers, blow.target, 'to be hit', facing(blow));
}

function extraDice(setting: Setting, blow: Blow): Modifier[] {
  const { attacker, target, weapon, charged } = blow;
  const { chargeFeet, mounted } = attacker.state;
  const effects = effectsOf(setting, weapon);
  const dice: Modifier[] = [];
  if (setting.rules.system === 'fightmore') {
    const gained: Modifier[] = [];
    addBonuses(gained, attacker, 'FC', dealing(blow));
    const fc = attacker.fc + effects.fc + total(gained);
    note(dice, 'FC', Math.floor(fc / setting.rules.fcPerDamageDie));
    if (charged && chargeFeet > 20) note(dice, 'charge', 1);
    if (charged && mounted && chargeFeet > 40) note(dice, 'mounted charge', 1);
  }
  if (weapon.twoHanded && attacker.highPhysique && !isMissile(weapon)) note(dice, 'two-handed', 1);
  if (weapon.magic) note(dice, 'magic weapon', 1);
  if (charged && mounted) note(dice, weapon.kind, effects.extraDiceInMountedCharge);
  if (effects.extraDiceAgainstUnarmed && !isArmed(target))
    note(dice, weapon.kind, effects.extraDiceAgainstUnarmed);
  note(dice, weapon.kind, effects.extraDice);
  addForBoth(dice, blow, 'damage dice');
  return dice;
}

function reductions(setting: Setting, blow: Blow): Modifier[] {
  const { target, weapon } = blow;
  const less: Modifier[] = [];
  addForBoth(less, blow, 'damage');
  if (setting.rules.system === 'fightmore')
    note(
      less,
      armourLabel(setting, weapon, target),
      -ARMOURS.indexOf(armourAgainst(setting, weapon, target)),
    );
  if (target.armour !== 'none')
    note(less, weapon.kind, effectsOf(setting, weapon).damageAgainstArmour);
  return less;
}

/** A monster's own dice take no others, but for those that an ability gives. */
function ownDamage(blow: Blow): string {
  const { damage } = blow.attacker;
  const gained: Modifier[] = [];
  if (damage) addForBoth(gained, blow, 'damage dice');
  const more = total(gained);
  if (more === 0) return damage;
  const pool = parse(damage);
  if (pool.kind === 'pool' && pool.tally === 'dmg') return `${Math.max(1, pool.count + more)}d6dmg`;
  return `${damage}${more > 0 ? '+' : ''}${more}d6`;
}

/** Against a shield the dice stand alone, since the blow never reaches the armour. */
export function rollDamage(play: Play, blow: Blow, against: 'body' | 'shield') {
  const extra = extraDice(play, blow);
  const pool = Math.max(1, 1 + total(extra));
  const own = blow.weapon === BARE_HANDS ? '' : ownDamage(blow);
  const expression = own || (pool === 1 ? 'd6' : `${pool}d6dmg`);
  const victim = against === 'body' ? blow.target.creature.name : 'the shield';
  const less = against === 'body' ? reductions(play, blow) : [];
  const amountOf = (value: number) => Math.max(0, value + total(less));
  const meaning = (value: number) =>
    resist(blow.target, amountOf(value), blow.kinds).amount >= blow.target.creature.hits
      ? 'drops'
      : 'still stands';
  const ask = by(blow.attacker.creature, `damage to ${victim}`);
  const roll = play.dice.roll(expression, ask, against === 'body' ? meaning : undefined);
  const isPooled = !own && pool > 1;
  return { amount: amountOf(roll.value), roll, extraDice: isPooled ? extra : [], reductions: less };
}
