// What outlasts a fight, however it ends.

import { isPartySide } from '#shared/domain/fight';
import { refuse } from '#shared/refusal';
import { endConditions, endsWithTheFight } from '../abilities/conditions';
import { AID_MINUTES, giveAid, needsAid } from '../characters/recovery';
import type { Play } from '../play';
import { gatherShots } from './ammunition';
import { type Combatant, characterOf, enlisted, type Fight, isCharacter, monsterOf } from './fight';
import { hasFlight } from './flight';
import { resolvePhaseEnd } from './phase-end';
import { verdictOf } from './rounds';
import { noteAid, resultOf, summarise } from './summary';
import { canBeTended, isLeftBehind, markLeftBehind } from './withdraw';

/** Surviving foes stay where they fought; the fled are at large, unless they have a room to run to. */
function placeSurvivors(play: Play, fight: Fight, roomId: number | null): void {
  for (const c of enlisted(fight)) {
    const monster = monsterOf(c);
    if (!monster || isPartySide(c.side)) continue;
    monster.surrendered = c.state.standing === 'surrendered';
    if (!roomId) continue;
    if (c.state.standing !== 'fled') monster.roomId = roomId;
    else if (monster.roomId === roomId || !hasFlight(play, fight)) monster.roomId = null;
  }
}

export const patientsOf = (fight: Fight): Combatant[] =>
  enlisted(fight).filter(
    (c) =>
      isCharacter(c) && needsAid(c.creature) && canBeTended(fight, c) && !isLeftBehind(fight, c),
  );

/** Whatever was still to come of the blows already struck, and where that leaves everyone. */
export function stopFighting(play: Play, fight: Fight, roomId: number | null): void {
  resolvePhaseEnd(play, fight);
  if (fight.round === 0) return;
  for (const { creature } of enlisted(fight)) endConditions(creature, endsWithTheFight);
  placeSurvivors(play, fight, roomId);
  markLeftBehind(play, fight);
}

/** Returns its summary, and the minutes that aid took. */
export function concludeFight(play: Play, fight: Fight, roomId: number | null, aid: boolean) {
  if (fight.round === 0) refuse('This fight has not begun.');
  stopFighting(play, fight, roomId);
  const result = resultOf(fight, verdictOf(play, fight));
  const summary = summarise(play, fight, result);
  play.log?.({ type: 'fightEnded', result, rounds: fight.round });
  if (result.kind === 'won') gatherShots(play, fight);

  const patients = aid ? patientsOf(fight).map((c) => c.creature) : [];
  const party = enlisted(fight)
    .filter((c) => !isLeftBehind(fight, c))
    .flatMap((c) => characterOf(c) ?? []);
  giveAid(play, patients, party);
  noteAid(summary, party);
  return { summary, minutes: patients.length > 0 ? AID_MINUTES : 0 };
}
