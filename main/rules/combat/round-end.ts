// What happens between one round and the next.

import { freshRound } from '#shared/domain/fight';
import { shakeOff, wearOff } from '../abilities/conditions';
import type { Play } from '../play';
import { refreshPowers } from './arms';
import { declarationRefusal } from './declare';
import { type Combatant, everyone, type Fight, type Group, isEnlisted, isUp } from './fight';
import { lostToSurprise } from './harm';
import { checkLosses } from './morale';
import { reloadLeft, restraint } from './order';
import { resolvePhaseEnd } from './phase-end';
import { closeTheDistance } from './surprise';
import { eachRound, openFor } from './triggers';

function reload(play: Play, fight: Fight, c: Combatant): void {
  const left = reloadLeft(c);
  if (left === 0 || c.state.round.actedIn || restraint(fight, c)) return;
  c.state.reloading[`${c.state.intent.weaponId}`] = left - 1;
  if (left === 1) play.log?.({ type: 'reloaded', who: c.creature });
}

/** A round lost to surprise was no turn. */
function expireConditions(play: Play, fight: Fight): void {
  const ended = new Map<string, Group>();
  for (const c of fight.combatants.values()) {
    const { conditions } = c.creature;
    if (conditions.length === 0 || !isEnlisted(c) || lostToSurprise(c)) continue;
    for (const name of wearOff(c.creature, 1))
      if (isUp(c) && !ended.get(name)?.push(c)) ended.set(name, [c]);
    if (isUp(c)) shakeOff(play, c);
    if (c.creature.conditions.length < conditions.length) refreshPowers(play, c);
  }
  for (const [condition, all] of ended)
    play.log?.({ type: 'conditionEnded', who: all[0].creature, count: all.length, condition });
}

export function closeRound(play: Play, fight: Fight): void {
  let fired = false;
  for (const c of everyone(fight)) {
    if (c.powers.timed.length === 0) continue;
    fired = openFor(play, fight, c) || fired;
    fired = eachRound(play, fight, c) || fired;
  }
  if (fired) {
    resolvePhaseEnd(play, fight);
    checkLosses(play, fight);
  }
  for (const c of fight.combatants.values()) reload(play, fight, c);
  expireConditions(play, fight);
  closeTheDistance(fight);
  for (const c of fight.combatants.values()) {
    c.state.round = freshRound();
    // A charge declared ahead is off once an enemy has closed or a leg has given way.
    const { intent } = c.state;
    if (intent.action === 'charge' && declarationRefusal(play, fight, c, { action: 'charge' }))
      intent.action = 'attack';
  }
}
