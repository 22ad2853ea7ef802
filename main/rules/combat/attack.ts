import { refuse } from '#shared/refusal';
import type { Play, Setting } from '../play';
import { attackAgainstFive } from './against-five';
import { spendShot } from './ammunition';
import { isMissile, kindsOfBlow, weaponWithId } from './arms';
import { land, miss, prevail, wound } from './blow';
import type { Blow } from './damage';
import { type Combatant, engage, type Fight, isAble, isUp, stoppedBy, targetOf } from './fight';
import { followUp, turnToOtherArms } from './intents';
import { attackOpposed } from './opposed';
import { isInSpearStep, mutualWith } from './order';
import { thrustsFromTheRear } from './reach';
import { effectsOf } from './weapon-effects';

/** An attack as the GM reports it. Null is a miss. */
export interface Outcome {
  dealt: number | null;
  taken: number | null;
}

export function blowOf(attacker: Combatant, target: Combatant): Blow {
  const { intent } = attacker.state;
  const weapon = weaponWithId(attacker, intent.weaponId);
  const [kinds, charged] = [kindsOfBlow(attacker, weapon), intent.action === 'charge'];
  return { attacker, target, weapon, kinds, charged, tied: false, natural: false };
}

export const isOpposed = ({ rules }: Setting, blow: Blow): boolean =>
  rules.system === 'fightmore' && !isMissile(blow.weapon);

/** In melee, someone who is down, or whom a condition keeps from acting, is hit without a roll. */
export const isSureHit = ({ weapon, target }: Blow): boolean =>
  !isMissile(weapon) && !isAble(target);

function spendBlow(setting: Setting, fight: Fight, { attacker, target, weapon }: Blow): void {
  const { state } = attacker;
  // Nobody need be told that a foe they have just felled is gone.
  if (target.creature.hits <= 0) state.intent.aimed = false;
  state.inHand = weapon.id;
  const { reloadRounds } = effectsOf(setting, weapon);
  if (reloadRounds > 0) state.reloading[weapon.id] = reloadRounds;
  if (++state.round.blows < attacker.attacks && !isMissile(weapon)) {
    state.intent.action = 'attack';
    return;
  }
  state.round.actedIn = fight.phase;
  followUp(setting, fight, attacker);
}

/** One of two who trade blows always hits, so a miss alone is the other's hit, still to be rolled. */
function report(play: Play, fight: Fight, blow: Blow, counter: Blow | null, outcome: Outcome) {
  const { dealt, taken } = outcome;
  const [own, other] = [blow.attacker.creature, blow.target.creature];
  if (taken !== null && !counter)
    refuse(`${other.name} is not trading blows with ${own.name}.`, 'outcome');
  const attempt = { by: 'gm' } as const;
  if (dealt !== null) wound(play, fight, blow, dealt, attempt);
  else if (taken === null) miss(play, blow, attempt);
  if (!counter) return;
  if (taken !== null) wound(play, fight, counter, taken, attempt);
  else if (dealt === null) prevail(play, fight, counter, { by: 'reported miss', loser: own });
}

/** One blow or shot, together with the enemy's if the two are trading blows. */
export function attack(play: Play, fight: Fight, c: Combatant, outcome?: Outcome): void {
  const target = targetOf(fight, c) ?? refuse(`${c.creature.name} has nobody to attack.`);
  const blow = blowOf(c, target);
  const counter = mutualWith(play, fight, c) ? blowOf(target, c) : null;
  if (!isMissile(blow.weapon)) {
    if (fight.phase === 'melee' && fight.meleeStep === 'open') {
      fight.meleeStep = isInSpearStep(play, fight, c) ? 'spears' : 'rest';
    }
    if (!thrustsFromTheRear(c)) engage(c, target);
  }

  if (outcome) {
    report(play, fight, blow, counter, outcome);
  } else if (isSureHit(blow)) {
    const condition = isUp(target) ? stoppedBy(target) : undefined;
    land(play, fight, blow, { by: 'helplessness', victim: target.creature, condition });
  } else if (isOpposed(play, blow)) {
    attackOpposed(play, fight, blow, counter);
  } else {
    attackAgainstFive(play, fight, blow);
  }
  spendBlow(play, fight, blow);
  if (counter) spendBlow(play, fight, counter);
  if (spendShot(play, fight, c, blow.weapon)) turnToOtherArms(play, fight);
}
