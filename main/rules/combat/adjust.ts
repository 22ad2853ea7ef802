// What the GM may set by hand.

import type { Parsed } from '#shared/contract/index';
import type { Effect } from '#shared/domain/ability';
import { refuse } from '#shared/refusal';
import { byHand, resolveEffect } from '../abilities/effects';
import { labelOf } from '../characters/monsters';
import { setHits } from '../characters/recovery';
import type { Play } from '../play';
import {
  type Combatant,
  disengage,
  type Fight,
  monsterOf,
  namedGroups,
  setHidden,
  sideWithId,
  stepOut,
} from './fight';
import { setRank } from './formation';
import { atOnce, makeChange } from './harm';

type Adjustment = Omit<Parsed<'fight.adjust'>, 'fightId' | 'ids'>;

export const DISARMED = 'disarmed';

const DISARMING: Effect = {
  outcomes: [{ type: 'condition', condition: DISARMED, meaning: null, lasts: 'for the fight' }],
  save: null,
  target: null,
};

function relabel([c, another]: Combatant[], label: string): void {
  const monster = c && monsterOf(c);
  if (!c?.group || !monster || another) refuse('A label is for one monster.', 'label');
  monster.label = label;
  monster.name = label || labelOf(c.group.kind, monster.number);
}

function overruleHits(play: Play, { creature }: Combatant, hits: number): void {
  if (hits === creature.hits) return;
  play.log?.({ type: 'hitsSetInFight', who: creature, from: creature.hits, to: hits });
  if (!creature.stats) creature.maxHits = Math.max(creature.maxHits, hits);
  setHits(creature, hits);
  if (hits > 0 && !creature.named) creature.dead = false;
}

function adjustOne(play: Play, fight: Fight, c: Combatant, change: Adjustment): void {
  const { state, creature } = c;
  state.range = change.range ?? state.range;
  state.cover = change.cover ?? state.cover;
  state.chargeFeet = change.chargeFeet ?? state.chargeFeet;
  state.mounted = change.mounted ?? state.mounted;
  state.round.modifier = change.modifier ?? state.round.modifier;
  if (change.liftCondition)
    makeChange(play, fight, c, { type: 'ends', name: change.liftCondition }, false);
  if (change.disarmed === false)
    makeChange(play, fight, c, { type: 'ends', name: DISARMED }, false);
  if (change.hidden !== undefined) setHidden(fight, c, change.hidden);
  if (change.disengage || change.sideId) disengage(fight, c);
  if (change.sideId) c.side = sideWithId(fight, change.sideId);
  if (change.hits !== undefined) overruleHits(play, c, change.hits);

  if (change.standing === 'up') {
    if (creature.hits <= 0 || creature.dead)
      refuse(`${creature.name} needs at least 1 Hit to fight on.`);
    Object.assign(state, { standing: 'up', fleeing: false });
  } else if (change.standing) {
    stepOut(fight, c, change.standing);
  }
}

export function adjust(play: Play, fight: Fight, chosen: Combatant[], change: Adjustment): void {
  const { hidden, standing } = change;
  const revealed = hidden === false ? chosen.filter((c) => c.state.hidden) : [];
  if (revealed.length > 0) play.log?.({ type: 'cameOutOfHiding', groups: namedGroups(revealed) });
  if (change.label !== undefined) relabel(chosen, change.label);
  if (change.disarmed) resolveEffect(play, atOnce(play, fight), DISARMING, chosen, byHand());
  for (const c of chosen) adjustOne(play, fight, c, change);
  if (change.rank) setRank(play, fight, chosen, change.rank);
  if (standing)
    play.log?.({ type: 'standingSetInFight', standing, combatants: chosen.map((c) => c.creature) });
}
