import type { Change } from '#shared/domain/ability';
import { endsWhenHarmed } from '../abilities/conditions';
import type { Ground } from '../abilities/effects';
import { countInFight } from '../abilities/limits';
import type { Power } from '../abilities/powers';
import { takeHold } from '../characters/effects';
import type { Play } from '../play';
import { refreshPowers } from './arms';
import type { Combatant, Fight } from './fight';
import { followUp } from './intents';
import { phaseOf, phaseOrder, reloadLeft, spellOf, turnIsOver } from './order';
import { SUMMONED, summonsLeft } from './summons';

function spoilSpell(play: Play, fight: Fight, c: Combatant): void {
  const { casting, round } = c.state;
  if (!casting || play.rules.phaseOrder === 'magic-first') return;
  if (fight.phase === 'magic' && casting.worksInRound <= fight.round) return;
  play.log?.({ type: 'spellLost', who: c.creature, spell: spellOf(c)?.name, wounded: true });
  c.state.casting = null;
  // The spell was this round's action.
  round.actedIn ??= fight.phase;
  followUp(play, fight, c);
}

export function spoilShot(play: Play, c: Combatant): void {
  const { round, intent } = c.state;
  const order = phaseOrder(play.rules);
  if (round.struckInMelee || order.indexOf('missile') < order.indexOf('melee')) return;
  round.struckInMelee = true;
  if (intent.action === 'shoot' && !round.actedIn && reloadLeft(c) === 0 && c.creature.hits > 0) {
    play.log?.({ type: 'shotSpoiled', who: c.creature });
  }
}

export function postpone({ state: { phase } }: Combatant, change: Change): void {
  phase.pending = [...phase.pending, change];
}

const asksAfterHarm = ({ limits }: Power): boolean =>
  limits.some(({ type }) => type === 'unless harmed by');

/** Hits fall at once. Dropping waits for the end of the phase. */
export function harm(
  play: Play,
  fight: Fight,
  c: Combatant,
  amount: number,
  kinds: readonly string[],
  inMelee: boolean,
): void {
  if (amount <= 0) return;
  c.creature.hits -= amount;
  c.state.phase.lostHits = true;
  c.state.round.harmed = true;
  fight.lastHarmRound = fight.round;
  // Kept only where a limit could ask, since every change to a state is stored.
  if (c.powers.timed.some(asksAfterHarm))
    c.state.round.harmedBy = [...new Set([...c.state.round.harmedBy, ...kinds])];
  for (const condition of c.creature.conditions)
    if (endsWhenHarmed(condition)) postpone(c, { type: 'ends', name: condition.name });
  spoilSpell(play, fight, c);
  if (inMelee) spoilShot(play, c);
}

export const lostToSurprise = ({ state: { round } }: Combatant): boolean =>
  round.surprised && !round.actedIn;

/** A condition lasts so many of its bearer's turns, and a turn that is over is not one of them. */
function roundsAhead(play: Play, fight: Fight, c: Combatant, phaseIsOver: boolean): number {
  if (fight.round === 0 || lostToSurprise(c)) return 0;
  return Number(turnIsOver(play, fight, c) || (phaseIsOver && phaseOf(play, c) === fight.phase));
}

export function makeChange(
  play: Play,
  fight: Fight,
  c: Combatant,
  change: Change,
  phaseIsOver: boolean,
): void {
  if (change.type === 'condition' && change.condition.rounds !== null) {
    const rounds = change.condition.rounds + roundsAhead(play, fight, c, phaseIsOver);
    takeHold(play, c.creature, { ...change, condition: { ...change.condition, rounds } });
  } else if (change.type === 'summons') {
    const amount = Math.min(change.amount, summonsLeft(fight, c));
    countInFight(c.state, SUMMONED, amount);
    if (amount > 0) takeHold(play, c.creature, { ...change, amount });
  } else {
    takeHold(play, c.creature, change);
  }
  if (change.type === 'condition' || change.type === 'ends') refreshPowers(play, c);
}

/** An ability's harm falls at once, and the rest of it as the phase ends. */
export const inPhase = (play: Play, fight: Fight): Ground<Combatant> => ({
  harm: (c, amount, kinds) =>
    harm(play, fight, c, amount, kinds, fight.round > 0 && fight.phase === 'melee'),
  change: postpone,
});

/** What the GM does by hand waits for no phase. */
export const atOnce = (play: Play, fight: Fight): Ground<Combatant> => ({
  ...inPhase(play, fight),
  change: (c, change) => makeChange(play, fight, c, change, false),
});
