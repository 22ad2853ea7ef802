// The moments of a fight at which abilities work by themselves.
import type { Moment } from '#shared/ability-terms';
import { isHarmful } from '../abilities/aims';
import { resolveEffect } from '../abilities/effects';
import { countInFight } from '../abilities/limits';
import { fire, hasMoment } from '../abilities/triggers';
import type { Play } from '../play';
import type { Blow } from './damage';
import { type Combatant, type Fight, isUp } from './fight';
import { inPhase } from './harm';
import { victimsOf } from './victims';

/** `other` is the other party to the blow, and `harm` the Hits that it took. */
function trigger(
  play: Play,
  fight: Fight,
  c: Combatant,
  moment: Moment,
  other?: Combatant,
  harm = 0,
): boolean {
  if (!hasMoment(c, moment)) return false;
  const ground = inPhase(play, fight);
  return fire(
    play,
    c,
    moment,
    (effect, cause) => {
      const keeps = !other || (moment === 'when it drops' && !isHarmful(play, effect));
      const victims = effect.target
        ? victimsOf(play, fight, c, effect, effect.target, other && [other])
        : [keeps ? c : other];
      if (victims.length > 0) resolveEffect(play, ground, effect, victims, cause);
    },
    { harm },
  );
}

/** Of a blow that has taken Hits. What these add is no blow, and sets off nothing further. */
export function afterBlow(play: Play, fight: Fight, blow: Blow, harm: number): void {
  const { attacker, target, natural } = blow;
  if (attacker.powers.timed.length + target.powers.timed.length === 0) return;
  trigger(play, fight, attacker, 'on hit', target, harm);
  if (natural) trigger(play, fight, attacker, 'on a natural 6', target, harm);
  if (hasMoment(attacker, 'if both attacks hit')) {
    const { round } = attacker.state;
    round.wounded = [...round.wounded, target.id];
    if (round.wounded.filter((id) => id === target.id).length === 2)
      trigger(play, fight, attacker, 'if both attacks hit', target, harm);
  }
  trigger(play, fight, target, 'when hit', attacker, harm);
  if (hasMoment(target, 'when it drops')) target.state.phase.struckBy = attacker.id;
}

export function whenItDrops(play: Play, fight: Fight, c: Combatant): boolean {
  const striker = fight.combatants.get(c.state.phase.struckBy ?? 0);
  return trigger(play, fight, c, 'when it drops', striker);
}

const OPENED = 'opened';

/** For one who comes late or out of hiding, the fight starts with their first full round. */
export function openFor(play: Play, fight: Fight, c: Combatant): boolean {
  const moment = 'at the start of a fight';
  if (!hasMoment(c, moment) || !isUp(c) || c.state.hidden || c.state.used[OPENED]) return false;
  countInFight(c.state, OPENED);
  return trigger(play, fight, c, moment);
}

export const eachRound = (play: Play, fight: Fight, c: Combatant): boolean =>
  isUp(c) && !c.state.hidden && trigger(play, fight, c, 'each round');
