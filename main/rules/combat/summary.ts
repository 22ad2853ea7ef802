import type { Character } from '#shared/domain/character';
import { isPartySide } from '#shared/domain/fight';
import { openWounds } from '../abilities/powers';
import type { Fate, FightFacts } from '../log/fight-summary';
import { counted } from '../log/fights';
import { describeResult, type FightResult } from '../log/tracker';
import type { Setting } from '../play';
import {
  type Combatant,
  enlisted,
  everyone,
  type Fight,
  inGroups,
  isCharacter,
  isUp,
  namedGroup,
  namedGroups,
} from './fight';
import type { Verdict } from './rounds';
import { isLeftBehind } from './withdraw';

export function resultOf(fight: Fight, verdict: Verdict | null): FightResult {
  if (!verdict) return { kind: 'broken off' };
  if (verdict.kind === 'stalemate')
    return { kind: 'stalemate', idleRounds: fight.round - fight.lastHarmRound - 1 };
  if (verdict.kind !== 'won' || isPartySide(verdict)) return { kind: verdict.kind };
  if (everyone(fight).some((c) => isPartySide(c.side) && c.state.standing === 'fled'))
    return { kind: 'withdrawn' };
  const victors = namedGroups(everyone(fight).filter((c) => isUp(c) && !c.state.hidden));
  return { kind: 'lost', victors: victors.map(({ name, count }) => counted(name, count)) };
}

/** As the tracker announces it. Foes who have all yet to show themselves have lost no field. */
export function describeVerdict(fight: Fight, verdict: Verdict): string {
  const result = resultOf(fight, verdict);
  const foes = enlisted(fight).filter((c) => !isPartySide(c.side));
  const isAmbush = result.kind === 'won' && foes.some(isUp) && foes.every((c) => c.state.hidden);
  return isAmbush ? 'The foes are hidden' : describeResult(result);
}

const fateOf = ({ creature, state }: Combatant): Fate => (creature.dead ? 'dead' : state.standing);

function isUnhurt(setting: Setting, { creature, state }: Combatant): boolean {
  const isWhole = Math.min(creature.hits, state.hitsBrought) >= creature.maxHits;
  const isWounded = openWounds(setting, creature).some(
    ({ takenAt, healsAt }) => healsAt !== null || takenAt === setting.now,
  );
  return isWhole && !isWounded && !creature.dead;
}

export function summarise(setting: Setting, fight: Fight, result: FightResult): FightFacts {
  const present = enlisted(fight);
  return {
    type: 'facts',
    result,
    rounds: fight.round,
    characters: present.filter(isCharacter).map((c) => ({
      id: c.creature.subject.id,
      name: c.creature.name,
      from: c.state.hitsBrought,
      to: c.creature.hits,
      unhurt: isUnhurt(setting, c),
      fate: isLeftBehind(fight, c) ? 'left behind' : fateOf(c),
      tendedTo: null,
    })),
    monsters: inGroups(present.filter((c) => !isCharacter(c))).map((group) => ({
      name: namedGroup(group).name,
      fates: group.map(fateOf),
    })),
  };
}

export function noteAid({ characters }: FightFacts, party: Character[]): void {
  for (const entry of characters) {
    const hits = party.find(({ id }) => id === entry.id)?.hits ?? entry.to;
    if (hits > entry.to) entry.tendedTo = hits;
  }
}
