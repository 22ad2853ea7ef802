import { refuse } from '#shared/refusal';
import type { Play, Setting } from '../play';
import { say } from '../telling';
import { attackAgainstFive } from './against-five';
import { hasEffect, isMissile, stoppedBy, weaponWithId } from './arms';
import { land, miss, wound } from './blow';
import type { Blow } from './damage';
import { type Combatant, engage, type Fight, targetOf } from './fight';
import { followUp } from './guess';
import { attackOpposed } from './opposed';
import { isInSpearStep, mutualWith } from './order';

/** An attack as the GM reports it. Null is a miss. */
export interface Outcome {
  dealt: number | null;
  taken: number | null;
}

export function blowOf(setting: Setting, attacker: Combatant, target: Combatant): Blow {
  const { intent } = attacker.state;
  const weapon = weaponWithId(setting, attacker, intent.weaponId);
  return { attacker, target, weapon, charged: intent.action === 'charge', tied: false };
}

export const isOpposed = ({ rules }: Setting, blow: Blow): boolean =>
  rules.system === 'fightmore' && !isMissile(blow.weapon);

/** In melee, someone whom a condition keeps from acting is hit without a roll. */
export const isSureHit = ({ weapon, target }: Blow): boolean =>
  !isMissile(weapon) && stoppedBy(target) !== undefined;

function spendBlow(setting: Setting, fight: Fight, { attacker, weapon }: Blow): void {
  const { state } = attacker;
  state.inHand = weapon.id;
  if (hasEffect(setting, weapon, 'crossbow')) state.reloading[weapon.id] = 1;
  if (hasEffect(setting, weapon, 'firearm')) state.reloading[weapon.id] = 3;
  if (++state.round.blows < attacker.attacks && !isMissile(weapon)) {
    state.intent.action = 'attack';
    return;
  }
  state.round.actedIn = fight.phase;
  followUp(setting, attacker);
}

function report(play: Play, fight: Fight, blow: Blow, amount: number | null): void {
  const working = () => [say`Entered by the GM`];
  if (amount === null) miss(play, blow, working);
  else wound(play, fight, blow, amount, working);
}

/** One blow or shot, together with the enemy's if the two are trading blows. */
export function attack(play: Play, fight: Fight, c: Combatant, outcome?: Outcome): void {
  const target = targetOf(fight, c) ?? refuse(`${c.creature.name} has nobody to attack.`);
  const blow = blowOf(play, c, target);
  const counter = mutualWith(play, fight, c) ? blowOf(play, target, c) : null;
  if (!isMissile(blow.weapon)) {
    if (fight.phase === 'melee' && fight.meleeStep === 'open') {
      fight.meleeStep = isInSpearStep(play, fight, c) ? 'spears' : 'rest';
    }
    engage(c, target);
  }

  if (outcome) {
    if (outcome.taken !== null && !counter) {
      refuse(`${target.creature.name} is not trading blows with ${c.creature.name}.`, 'outcome');
    }
    if (outcome.dealt !== null || outcome.taken === null) report(play, fight, blow, outcome.dealt);
    if (counter && (outcome.taken !== null || outcome.dealt === null))
      report(play, fight, counter, outcome.taken);
  } else if (isSureHit(blow)) {
    land(play, fight, blow, () => [
      say`${target.creature} is ${stoppedBy(target) ?? ''}, and cannot defend`,
    ]);
  } else if (isOpposed(play, blow)) {
    attackOpposed(play, fight, blow, counter);
  } else {
    attackAgainstFive(play, fight, blow);
  }
  spendBlow(play, fight, blow);
  if (counter) spendBlow(play, fight, counter);
}
