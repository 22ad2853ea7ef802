import { refuse } from '#shared/refusal';
import { isOneOf, PHASE_NAMES } from '#shared/terms';
import type { Play, Setting } from '../play';
import { isAttack } from './arms';
import { attack, type Outcome } from './attack';
import { chargeRefusal } from './declare';
import {
  type Combatant,
  disengage,
  engage,
  type Fight,
  isCharacter,
  isUp,
  membersOf,
  sameGroup,
  stepOut,
  targetOf,
} from './fight';
import { chaseOf, getsAway, hasFlight } from './flight';
import { followUp } from './intents';
import { hasLines } from './lines';
import { lostTarget, tellOfLostTarget } from './lost-target';
import { cast, exert } from './magic';
import {
  awaitsCharacter,
  describeObstacle,
  dueNow,
  isWaiting,
  phaseOf,
  powerOf,
  queue,
  spellOf,
} from './order';
import { updateTurns } from './phase-end';
import { isHeldBack, isInTheLine } from './reach';
import { refreshIntents, turnFrom } from './targets';

/** Why it is not this combatant's turn, which the GM may overrule. */
export function turnRefusal(setting: Setting, fight: Fight, c: Combatant): string | null {
  const { name } = c.creature;
  if (c.state.round.actedIn) return `${name} has already acted this round.`;
  const reason = describeObstacle(fight, c);
  if (reason) return `${name} cannot act: ${reason}.`;
  const phase = phaseOf(setting, c);
  if (phase !== fight.phase) return `${name} acts in ${PHASE_NAMES[phase]}.`;
  return dueNow(setting, fight).includes(c) ? null : 'Others strike first.';
}

function manoeuvre(play: Play, fight: Fight, c: Combatant): void {
  const { creature, state } = c;
  const { action, weaponId } = state.intent;
  if (action === 'close') {
    const target = targetOf(fight, c) ?? refuse(`${creature.name} has nobody to close with.`);
    engage(c, target);
    play.log?.({ type: 'closedIn', who: creature, target: target.creature });
    return;
  }
  if (action === 'defend') state.inHand = weaponId;
  if (action === 'leave' || action === 'run') disengage(fight, c);
  if (action === 'run') state.outranShield = play.rules.system === 'fightmore';
  if (action === 'flee') stepOut(fight, c, 'fled');
  play.log?.({
    type: 'manoeuvred',
    who: creature,
    action: isOneOf(['defend', 'leave', 'run', 'flee'] as const, action) ? action : 'move',
    slungShield: action === 'run' && state.outranShield && c.shield !== null,
  });
}

/** All on that side who mean to flee go together. Those who are caught still mean to. */
function fleeTogether(play: Play, fight: Fight, c: Combatant): void {
  const together = membersOf(fight, c.side).filter(
    (one) => one === c || (one.state.intent.action === 'flee' && isWaiting(play, fight, one)),
  );
  const away = getsAway(play, chaseOf(play, fight, together));
  for (const one of together) {
    one.state.round.actedIn = fight.phase;
    if (!away) continue;
    manoeuvre(play, fight, one);
    followUp(play, fight, one);
  }
}

function requireStanding(fight: Fight, c: Combatant): void {
  if (fight.round === 0) refuse('The fight has not begun.');
  if (!isUp(c)) refuse(`${c.creature.name} is out of the fight.`);
}

export function act(play: Play, fight: Fight, c: Combatant, outcome?: Outcome): void {
  const { state } = c;
  if (state.intent.action === 'charge') play.gate(chargeRefusal(c, state.chargeFeet));
  const spell = state.intent.action === 'cast' ? spellOf(c) : undefined;
  state.hidden = false;
  tellOfLostTarget(play, fight, c);

  if (isAttack(state.intent.action)) {
    attack(play, fight, c, outcome);
  } else {
    if (outcome) refuse(`${c.creature.name} is not attacking.`, 'outcome');
    if (state.intent.action === 'flee' && hasFlight(play, fight)) {
      fleeTogether(play, fight, c);
      return;
    }
    const power = state.intent.action === 'use' && powerOf(c);
    if (power) exert(play, fight, c, power);
    else if (!spell) manoeuvre(play, fight, c);
    if (!spell || cast(play, fight, c, spell)) {
      state.round.actedIn = fight.phase;
      followUp(play, fight, c);
    }
  }
}

export function takeTurn(play: Play, fight: Fight, c: Combatant, outcome?: Outcome): void {
  requireStanding(fight, c);
  play.gate(turnRefusal(play, fight, c));
  // Pushed forward by the GM, so it needs a target after all.
  if (isHeldBack(c) && !c.state.intent.chosen) {
    c.state.intent.chosen = true;
    refreshIntents(play, fight);
  }
  act(play, fight, c, outcome);
  updateTurns(play, fight);
}

/** Spends the turn on something that needs no dice, or on nothing. */
export function pass(play: Play, fight: Fight, c: Combatant): void {
  requireStanding(fight, c);
  if (c.state.round.actedIn) refuse(`${c.creature.name} has already acted this round.`);
  c.state.round.actedIn = fight.phase;
  play.log?.({ type: 'turnPassed', who: c.creature });
  updateTurns(play, fight);
}

/** The next of this combatant's group whom resolving the group would take. */
export function nextOfGroup(
  setting: Setting,
  fight: Fight,
  member: Combatant,
): Combatant | undefined {
  return queue(setting, fight).find((c) => sameGroup(c, member));
}

/** What its conditions leave for the GM to play, such as a charm. */
export const remindersFor = ({ creature }: Combatant): string[] =>
  creature.conditions.flatMap(({ name, abilities }) =>
    abilities.flatMap((one) =>
      one.type === 'reminder' && !one.moment ? `${name}: ${one.text}` : [],
    ),
  );

const isPlainAttacker = (c: Combatant): boolean =>
  !isCharacter(c) && isAttack(c.state.intent.action) && remindersFor(c).length === 0;

/** The monsters who attack next, up to the first character, spell, ability or reminder. */
export function attackersDue(due: Combatant[]): Combatant[] {
  const end = due.findIndex((c) => !isPlainAttacker(c));
  return end < 0 ? due : due.slice(0, end);
}

/** A turn for each whom `nextDue` gives. Returns whether it paused with more due. */
export function takeGroupTurns(
  play: Play,
  fight: Fight,
  nextDue: () => Combatant | undefined,
  pausesBefore: (c: Combatant) => boolean,
): boolean {
  let next = nextDue();
  if (!next) refuse('None of that group is due to act.');
  do {
    takeTurn(play, fight, next);
    next = nextDue();
    // The GM sees a chosen target's replacement before any blow falls on it.
    if (next && lostTarget(fight, next)) return false;
  } while (next && !pausesBefore(next));
  return next !== undefined;
}

/** Most turns are an attack that spoils no spell, after which only the felled need tidying away. */
function takeDueTurn(play: Play, fight: Fight, c: Combatant): void {
  const foe = isAttack(c.state.intent.action) ? targetOf(fight, c) : undefined;
  const isRoutine =
    foe && isInTheLine(foe) && !foe.state.casting && !c.powers.reachFar && !foe.powers.reachFar;
  const stood = c.creature.hits > 0;
  act(play, fight, c);
  if (!isRoutine || (stood && c.creature.hits <= 0) || fight.meleeStep === 'spears')
    updateTurns(play, fight);
  else if (foe.creature.hits <= 0) turnFrom(play, fight, foe);
}

/** Everyone who is due takes their turn, with the default for every choice. */
export function takeTurns(play: Play, fight: Fight): void {
  for (let due = dueNow(play, fight); due[0]; due = dueNow(play, fight)) {
    const step = fight.meleeStep;
    const isStillDue = (c: Combatant) =>
      fight.meleeStep === step && isWaiting(play, fight, c) && !awaitsCharacter(play, fight, c);
    takeDueTurn(play, fight, due.find((c) => !awaitsCharacter(play, fight, c)) ?? due[0]);
    // Among the spears, or where some stand behind a line, any blow can change who is next.
    if (step === 'spears' || hasLines(fight)) continue;
    for (const c of due) while (isStillDue(c)) takeDueTurn(play, fight, c);
  }
}
