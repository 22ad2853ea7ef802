import { isPartySide } from '#shared/domain/fight';
import { refuse } from '#shared/refusal';
import type { Phase } from '#shared/terms';
import { renewPowers } from '../abilities/limits';
import type { Play, Setting } from '../play';
import {
  areEnemies,
  type Combatant,
  everyone,
  type Fight,
  inGroups,
  isCharacter,
  isUp,
  namedGroup,
  namedGroups,
  stepOut,
  willFlee,
} from './fight';
import { chaseOf, getsAway } from './flight';
import { guessIntent } from './intents';
import { checkLosses } from './morale';
import {
  behindTheSpears,
  dueNow,
  idlePlayers,
  isAnyoneWaiting,
  isWaiting,
  phaseOf,
  phaseOrder,
} from './order';
import { closeSpearStep, resolvePhaseEnd, updateTurns } from './phase-end';
import { closeRound } from './round-end';
import { rollForSurprise } from './surprise';
import { openFor } from './triggers';
import { takeTurn } from './turn';

export type Verdict =
  | { kind: 'won'; camp: number }
  | { kind: 'nobody' }
  | { kind: 'stalemate' }
  | { kind: 'withdrawn' };

/** In stalemates' lengths. Those who heal as fast as they are harmed would otherwise never stop. */
const ENDLESS_AFTER = 10;

/** Null while there is still a fight. Those in hiding do not keep one going. */
export function verdictOf({ rules }: Setting, fight: Fight): Verdict | null {
  let camp: number | undefined;
  let isContested = false;
  let partyStands = false;
  let partyFled = false;
  for (const c of fight.combatants.values()) {
    if (isPartySide(c.side)) {
      partyStands ||= isUp(c);
      partyFled ||= c.state.standing === 'fled';
    }
    if (!isUp(c) || c.state.hidden) continue;
    camp ??= c.side.camp;
    isContested ||= c.side.camp !== camp;
    if (isContested && partyStands) break;
  }
  if (camp === undefined) return { kind: 'nobody' };
  if (!isContested) return { kind: 'won', camp };
  if (partyFled && !partyStands) return { kind: 'withdrawn' };
  if (fight.round > ENDLESS_AFTER * rules.stalemateRounds) return { kind: 'stalemate' };
  return fight.round - fight.lastHarmRound > rules.stalemateRounds ? { kind: 'stalemate' } : null;
}

export function ambushersOf(fight: Fight): Combatant[] {
  const standing = everyone(fight).filter(isUp);
  return standing.filter((c) => c.state.hidden && standing.some((other) => areEnemies(c, other)));
}

function openRound(play: Play, fight: Fight): void {
  fight.round++;
  fight.phase = phaseOrder(play.rules)[0];
  fight.meleeStep = 'open';
  play.log?.({ type: 'roundBegun', round: fight.round });
  for (const c of fight.combatants.values()) {
    const { intent, casting } = c.state;
    intent.lateIn = null;
    if (isUp(c)) renewPowers(play, c);
    if (!intent.chosen && !casting && !c.creature.dead)
      c.state.intent = guessIntent(play, fight, c);
  }
  updateTurns(play, fight);
}

function openManoeuvre(play: Play, fight: Fight): void {
  const fleeing: Combatant[] = [];
  for (const c of fight.combatants.values()) {
    c.state.outranShield = false;
    if (willFlee(c)) fleeing.push(c);
  }
  if (fleeing.length === 0) return;
  const gone = [...Map.groupBy(fleeing, ({ side }) => side).values()]
    .filter((together) => getsAway(play, chaseOf(play, fight, together)))
    .flat();
  for (const group of inGroups(fleeing.filter((c) => gone.includes(c)))) {
    for (const c of group) stepOut(fight, c, 'fled');
    play.log?.({ type: 'routed', who: namedGroup(group) });
  }
  updateTurns(play, fight);
}

function step(play: Play, fight: Fight): void {
  const order = phaseOrder(play.rules);
  const next = order[order.indexOf(fight.phase) + 1];
  if (next) fight.phase = next;
  else {
    closeRound(play, fight);
    openRound(play, fight);
  }
  if (fight.phase === 'manoeuvre') openManoeuvre(play, fight);
}

/** Empty phases go by, but a round never ends by itself on a player who has not acted. */
function skipEmptyPhases(play: Play, fight: Fight, mayEndRound: boolean): void {
  const last = phaseOrder(play.rules)[3];
  const { round } = fight;
  while (!verdictOf(play, fight) && !isAnyoneWaiting(play, fight)) {
    if (
      fight.phase === last &&
      (!mayEndRound || fight.round > round || idlePlayers(fight).length > 0)
    )
      return;
    // Nobody acted, but some may have fled as the phase opened.
    if (fight.phase === 'manoeuvre' && checkLosses(play, fight)) {
      updateTurns(play, fight);
      if (verdictOf(play, fight)) return;
    }
    step(play, fight);
  }
}

export function beginFight(play: Play, fight: Fight): void {
  if (fight.round > 0) return;
  for (const c of everyone(fight)) c.state.hitsBrought = Math.max(0, c.creature.hits);
  if (fight.frontage) play.log?.({ type: 'frontageSet', frontage: fight.frontage });
  rollForSurprise(play, fight);
  for (const c of everyone(fight)) openFor(play, fight, c);
  resolvePhaseEnd(play, fight);
  openRound(play, fight);
  skipEmptyPhases(play, fight, false);
}

/** Whoever has not acted keeps their turn for a later phase of this round. */
export function endPhase(play: Play, fight: Fight): void {
  if (fight.round === 0) refuse('The fight has not begun.');
  const wasDecided = verdictOf(play, fight) !== null;
  const { round } = fight;
  resolvePhaseEnd(play, fight);
  checkLosses(play, fight);
  updateTurns(play, fight);
  if (!wasDecided && verdictOf(play, fight)) return;
  step(play, fight);
  skipEmptyPhases(play, fight, fight.round === round);
}

/** Nobody is left to act in it, no character is about to fall, and no player would lose a turn. */
export function mayEndByItself(setting: Setting, fight: Fight): boolean {
  if (verdictOf(setting, fight) || isAnyoneWaiting(setting, fight)) return false;
  const falls = (c: Combatant) => isCharacter(c) && c.state.phase.lostHits && c.creature.hits <= 0;
  if (everyone(fight).some(falls)) return false;
  return fight.phase !== phaseOrder(setting.rules)[3] || idlePlayers(fight).length === 0;
}

/** The phase that ending this one would most likely lead to; null for the next round. */
export function nextBusyPhase(setting: Setting, fight: Fight) {
  const order = phaseOrder(setting.rules);
  const later = order.slice(order.indexOf(fight.phase) + 1);
  const due = everyone(fight).filter(
    (c) => !c.state.round.actedIn && isUp(c) && c.creature.hits > 0,
  );
  const busy = later.find((phase) =>
    due.some((c) => phaseOf(setting, c) === phase && isWaiting(setting, { ...fight, phase }, c)),
  );
  return (
    busy ?? (idlePlayers(fight).some((c) => c.creature.hits > 0) ? later.at(-1) : null) ?? null
  );
}

/** Whether some will flee before that phase has been played. */
export function isRoutComing(setting: Setting, fight: Fight, next: Phase | null): boolean {
  const order = phaseOrder(setting.rules);
  const ahead = order.slice(
    order.indexOf(fight.phase) + 1,
    next ? order.indexOf(next) + 1 : undefined,
  );
  return ahead.includes('manoeuvre') && everyone(fight).some(willFlee);
}

/**
 * The GM moves on, perhaps with some still to act. That goes one step and no further: past the
 * spears to the rest of Melee, or else past the phase, in which a spell that is due still works.
 * Returns those who were passed over.
 */
export function moveOn(play: Play, fight: Fight): Combatant[] {
  if (fight.round > 0 && behindTheSpears(play, fight).length > 0) {
    closeSpearStep(play, fight);
    play.log?.({ type: 'spearStepEnded' });
    return [];
  }
  for (const c of dueNow(play, fight)) if (c.state.casting) takeTurn(play, fight, c);
  const skipped = fight.round > 0 ? dueNow(play, fight) : [];
  if (skipped.length > 0) {
    play.log?.({ type: 'phaseCutShort', phase: fight.phase, skipped: namedGroups(skipped) });
  }
  endPhase(play, fight);
  return skipped;
}
