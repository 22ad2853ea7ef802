// The GM's say in ranks and frontage, which takes effect at once.
import type { Rank } from '#shared/terms';
import type { Play } from '../play';
import { type Combatant, type Fight, namedGroups, type Side } from './fight';
import { formLines } from './lines';
import { needsReach } from './reach';

/** How a fight is drawn up beforehand is no part of its story. */
const logOf = (play: Play, fight: Fight) => (fight.round > 0 ? play.log : undefined);

export function setRank(play: Play, fight: Fight, chosen: Combatant[], rank: Exclude<Rank, 'out'>) {
  const moved = chosen.filter(({ creature }) => creature.rank !== rank);
  if (moved.length === 0) return;
  for (const c of moved) {
    c.creature.rank = rank;
    // An order to attack was given for where they stood, and a bow or a spear may now serve.
    if (rank === 'rear' && needsReach(c)) c.state.intent.chosen = false;
  }
  logOf(play, fight)?.({ type: 'rankChanged', groups: namedGroups(moved), rank });
  formLines(play, fight, true);
}

export function setFrontage(play: Play, fight: Fight, frontage: number): void {
  fight.frontage = frontage;
  logOf(play, fight)?.({ type: 'frontageSet', frontage });
  formLines(play, fight, true);
}

export function setFromBehind(play: Play, fight: Fight, side: Side, fromBehind: boolean): void {
  side.fromBehind = fromBehind;
  logOf(play, fight)?.({ type: 'approachSet', side: side.name, fromBehind });
  formLines(play, fight, true);
}
