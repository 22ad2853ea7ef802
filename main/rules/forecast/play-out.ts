// A fight played to its end by the tracker's own rules, with nobody at the table.

import type { Ending, Resolve } from '#shared/contract/lab';
import { isPartySide } from '#shared/domain/fight';
import { chargeRefusal } from '../combat/declare';
import {
  type Combatant,
  everyone,
  type Fight,
  isCharacter,
  isEnlisted,
  isUp,
} from '../combat/fight';
import { guessIntent, hasNothingToShoot, isBarred } from '../combat/intents';
import { beginFight, endPhase, verdictOf } from '../combat/rounds';
import { takeTurns } from '../combat/turn';
import type { Play, Setting } from '../play';

const FALLEN_TO_FLEE: Record<Resolve, (party: number) => number> = {
  first: () => 1,
  half: (party) => party / 2,
  never: () => Infinity,
};

const FLIGHTS: Record<Resolve, string> = {
  first: 'The party flees once one of them is down, if the foes then have more Hits left.',
  half: 'The party flees once half of them are down, if the foes then have more Hits left.',
  never: 'The party fights to the last.',
};

export const tacticsOf = (resolve: Resolve, usesItems: boolean): string[] => [
  'Everyone keeps to the action they have been given, if the rules allow it, and otherwise does as the tracker would suggest.',
  'Characters cast their harming spells while nobody engages them. Monsters use their abilities at the first chance, and their spells where those beat a blow.',
  usesItems
    ? 'Characters spend their charges and take their special actions at the first chance.'
    : 'Characters spend no charge, take no special action and heal nobody, unless told to.',
  'Anyone in hiding joins at once.',
  FLIGHTS[resolve],
];

export const isOfTheParty = (c: Combatant): boolean =>
  isPartySide(c.side) && isCharacter(c) && isEnlisted(c);

/** Nobody is there to overrule the rules, so whatever the tracker would refuse is not done. */
export function keepToTheRules(setting: Setting, fight: Fight, c: Combatant): void {
  const { intent, chargeFeet } = c.state;
  if (isBarred(setting, c) || hasNothingToShoot(setting, fight, c))
    c.state.intent = guessIntent(setting, fight, c);
  else if (intent.action === 'charge' && chargeRefusal(c, chargeFeet)) intent.action = 'attack';
}

function isLosing(fight: Fight): boolean {
  let lead = 0;
  for (const c of fight.combatants.values()) {
    if (isUp(c) && !c.state.fleeing && c.creature.hits > 0)
      lead += isPartySide(c.side) ? c.creature.hits : -c.creature.hits;
  }
  return lead < 0;
}

/** They go at the next Manoeuvre, as those who fail Morale do. */
function considerFlight(fight: Fight, party: Combatant[], resolve: Resolve): void {
  const fallen = party.filter((c) => c.creature.hits <= 0).length;
  if (fallen < FALLEN_TO_FLEE[resolve](party.length) || !isLosing(fight)) return;
  for (const c of everyone(fight))
    if (isPartySide(c.side) && isUp(c) && c.creature.hits > 0) c.state.fleeing = true;
}

export function playOut(play: Play, fight: Fight, resolve: Resolve): Ending {
  const party = everyone(fight).filter(isOfTheParty);
  beginFight(play, fight);
  let verdict = verdictOf(play, fight);
  while (!verdict) {
    takeTurns(play, fight);
    considerFlight(fight, party, resolve);
    endPhase(play, fight);
    verdict = verdictOf(play, fight);
  }
  if (verdict.kind === 'stalemate') return 'stalemate';
  if (verdict.kind === 'won' && isPartySide(verdict)) return 'win';
  return party.some((c) => c.state.standing === 'fled') ? 'flee' : 'defeat';
}
