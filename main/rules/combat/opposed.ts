// FIGHTMORE's melee, in which both sides roll.

import type { Roll } from '#shared/domain/dice';
import { addBonuses } from '../abilities/bonuses';
import { by } from '../dice/dice';
import { type Modifier, note, total } from '../modifiers';
import type { Play, Setting } from '../play';
import { experienceRoll } from '../tasks/tasks';
import { addOwnModifiers, isArmed, weaponOf } from './arms';
import { miss, prevail } from './blow';
import { addAimBonuses, type Blow, dealing, facing } from './damage';
import type { Combatant, Fight } from './fight';
import { effectsOf } from './weapon-effects';

/** The best sixth of each roll, which counts as a natural 6. */
const NATURAL_FROM = { d6: 6, '3d6': 14, d20: 18 };

/** For the one who deals the blow, or the one who only defends against it. */
export function opposedModifiers(setting: Setting, blow: Blow, attacking: boolean): Modifier[] {
  const c = attacking ? blow.attacker : blow.target;
  const situation = attacking ? dealing(blow) : facing(blow);
  const weapon = weaponOf(c);
  const armouredFighter = c.fighter && (c.armour === 'medium' || c.armour === 'heavy');
  const draws =
    attacking &&
    weapon.id !== c.state.inHand &&
    weapon.kind !== 'natural' &&
    weapon.kind !== 'unarmed' &&
    !effectsOf(setting, weapon).quickToDraw;
  const modifiers: Modifier[] = [];
  if (setting.rules.opposedRoll === 'd6') {
    note(modifiers, 'FC', c.fc);
    addBonuses(modifiers, c, 'FC', situation);
  } else note(modifiers, 'level', c.level);
  addOwnModifiers(modifiers, c, 'Melee', situation);
  if (attacking) addAimBonuses(modifiers, blow);
  if (!isArmed(c) && !armouredFighter) note(modifiers, 'unarmed', -1);
  if (draws) note(modifiers, 'drawing', -1);
  if (attacking) note(modifiers, 'GM', c.state.round.modifier);
  return modifiers;
}

interface Contender {
  c: Combatant;
  roll: Roll;
  modifiers: Modifier[];
  score: number;
}

function contend(play: Play, blow: Blow, attacking: boolean): Contender {
  const [c, other] = attacking ? [blow.attacker, blow.target] : [blow.target, blow.attacker];
  const modifiers = opposedModifiers(play, blow, attacking);
  const why = `${attacking ? 'Melee' : 'defence'} against ${other.creature.name}`;
  const roll = play.dice.roll(play.rules.opposedRoll, by(c.creature, why));
  return { c, roll, modifiers, score: roll.value + total(modifiers) };
}

/** A player's die is thrown first, so that it is the one the tracker waits for. */
function rollBoth(play: Play, blow: Blow, counter: Blow | null): [Contender, Contender] {
  const defend = () => contend(play, counter ?? blow, counter !== null);
  if (blow.target.creature.played && !blow.attacker.creature.played) {
    const defender = defend();
    return [contend(play, blow, true), defender];
  }
  return [contend(play, blow, true), defend()];
}

function resolve(play: Play, fight: Fight, blow: Blow, own: Contender, other: Contender): void {
  const tied = own.score === other.score;
  const result = tied ? 'tied' : own.score > other.score ? 'won' : 'lost';
  const attempt = { by: 'opposed rolls', own, other, result } as const;
  if (result === 'lost') {
    miss(play, blow, attempt);
    return;
  }

  const natural = own.roll.value >= NATURAL_FROM[play.rules.opposedRoll];
  prevail(play, fight, { ...blow, tied, natural }, attempt);
  if (play.rules.opposedRoll === 'd6')
    experienceRoll(play, own.c.creature, 'Melee', own.roll.value);
}

/** With a `counter`, one pair of rolls settles both attacks: the higher hits, and on a tie both do. */
export function attackOpposed(play: Play, fight: Fight, blow: Blow, counter: Blow | null): void {
  const [attacker, defender] = rollBoth(play, blow, counter);
  if (!counter || attacker.score >= defender.score) resolve(play, fight, blow, attacker, defender);
  if (counter && defender.score >= attacker.score)
    resolve(play, fight, counter, defender, attacker);
}
