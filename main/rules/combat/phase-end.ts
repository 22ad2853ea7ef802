import { sufferIfDown } from '../characters/wounds';
import type { Play, Setting } from '../play';
import { kindsOfBlow, refreshPowers, weaponWithId } from './arms';
import { land } from './blow';
import {
  type Combatant,
  everyone,
  type Fight,
  forgoOtherBlows,
  isOnTheField,
  isUp,
  stepOut,
} from './fight';
import { makeChange } from './harm';
import { followSheet } from './intents';
import { areSpearsWaiting } from './order';
import { refreshIntents } from './targets';
import { whenItDrops } from './triggers';

/** Returns whether its fall set off an ability. */
function dropIfSpent(play: Play, fight: Fight, c: Combatant): boolean {
  if (!isUp(c) || c.creature.hits > 0) return false;
  const setOff = whenItDrops(play, fight, c);
  stepOut(fight, c, 'down');
  return setOff;
}

/** One fall can bring on another, but nobody falls twice. */
function takeHoldAndDrop(play: Play, fight: Fight): void {
  for (let again = true; again; ) {
    again = false;
    for (const c of fight.combatants.values()) {
      const { pending } = c.state.phase;
      if (pending.length === 0) continue;
      c.state.phase.pending = [];
      for (const change of pending) makeChange(play, fight, c, change, true);
    }
    for (const c of fight.combatants.values()) again = dropIfSpent(play, fight, c) || again;
  }
}

/** Those the spears dropped fall now, and only the rest deal the blows they had won. */
export function closeSpearStep(play: Play, fight: Fight): void {
  fight.meleeStep = 'rest';
  for (const c of everyone(fight)) {
    if (c.creature.hits <= 0 && c.state.round.heldBlow)
      play.log?.({ type: 'heldBlowLost', who: c.creature });
    dropIfSpent(play, fight, c);
  }
  for (const attacker of everyone(fight)) {
    const held = attacker.state.round.heldBlow;
    const target = held && fight.combatants.get(held.targetId);
    attacker.state.round.heldBlow = null;
    if (!held || !target || !isOnTheField(target)) continue;
    const weapon = weaponWithId(attacker, held.weaponId);
    const kinds = kindsOfBlow(attacker, weapon);
    land(play, fight, { ...held, attacker, target, weapon, kinds }, { by: 'earlier roll' });
  }
}

/** Takes in what has changed on a sheet or in a Holding. It rolls nothing. */
export function applyOutsideEdits(setting: Setting, fight: Fight): void {
  for (const c of everyone(fight)) {
    if (isUp(c) && c.creature.dead) stepOut(fight, c, 'down');
    c.state.engaged = c.state.engaged.filter((id) => fight.combatants.has(id));
    followSheet(setting, c);
  }
  refreshIntents(setting, fight);
}

/** Brings the fight up to date after any change. Doing it twice changes nothing. */
export function updateTurns(play: Play, fight: Fight): void {
  refreshIntents(play, fight);
  if (fight.meleeStep !== 'spears' || areSpearsWaiting(play, fight)) return;
  closeSpearStep(play, fight);
  refreshIntents(play, fight);
}

/** For harm that belongs to no phase, and so has no end of one to wait for. */
export function woundAtOnce(play: Play, { creature, state }: Combatant): void {
  if (state.phase.lostHits) sufferIfDown(play, creature);
  state.phase.lostHits = false;
}

/** What waits for the end of a phase: conditions, healing, drops, critical wounds, smashed shields and standing up. */
export function resolvePhaseEnd(play: Play, fight: Fight): void {
  if (fight.meleeStep === 'spears') closeSpearStep(play, fight);
  takeHoldAndDrop(play, fight);
  for (const c of fight.combatants.values()) {
    const { creature, state } = c;
    if (state.phase.shieldSmashed && c.shield) {
      c.shield.smashed = true;
      play.log?.({ type: 'shieldSmashed', who: creature });
    }
    forgoOtherBlows(fight, c);
    if (state.phase.lostHits || !creature.named) sufferIfDown(play, creature);
    if (state.standing === 'down' && creature.hits > 0 && !creature.dead) {
      state.standing = 'up';
      refreshPowers(play, c);
      play.log?.({ type: 'stoodUp', who: creature });
    }
    state.phase.lostHits = false;
    state.phase.shieldSmashed = false;
    state.phase.struckBy = null;
  }
}
