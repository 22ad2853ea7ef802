import type { FightSummary } from '#shared/contract/combat';
import type { Character } from '#shared/domain/character';
import { isPartySide } from '#shared/domain/fight';
import { count } from '#shared/words';
import { openWounds } from '../abilities/powers';
import type { FightResult } from '../log/tracker';
import { describeEnd, describeResult } from '../log/tracker';
import type { Setting } from '../play';
import {
  type Combatant,
  enlisted,
  everyone,
  type Fight,
  inGroups,
  isCharacter,
  isUp,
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
  const victors = fight.sides.filter(({ camp }) => camp === verdict.camp);
  return { kind: 'lost', victors: victors.map(({ name }) => name) };
}

/** As the tracker announces it. Foes who have all yet to show themselves have lost no field. */
export function describeVerdict(fight: Fight, verdict: Verdict): string {
  const result = resultOf(fight, verdict);
  const foes = enlisted(fight).filter((c) => !isPartySide(c.side));
  const isAmbush = result.kind === 'won' && foes.some(isUp) && foes.every((c) => c.state.hidden);
  return isAmbush ? 'The foes are hidden' : describeResult(result);
}

function fateOf({ creature, state }: Combatant): string {
  if (creature.dead) return 'dead';
  return state.standing === 'up' ? 'standing' : state.standing;
}

function noteOn(fight: Fight, c: Combatant): string {
  if (isLeftBehind(fight, c)) return 'left behind';
  return c.state.standing === 'fled' && !c.creature.dead ? 'withdrew' : fateOf(c);
}

function isUnhurt(setting: Setting, { creature, state }: Combatant): boolean {
  const isWhole = Math.min(creature.hits, state.hitsBrought) >= creature.maxHits;
  const isWounded = openWounds(setting, creature).some(
    ({ takenAt, healsAt }) => healsAt !== null || takenAt === setting.now,
  );
  return isWhole && !isWounded && !creature.dead;
}

export function summarise(setting: Setting, fight: Fight, result: FightResult): FightSummary {
  const present = enlisted(fight);
  return {
    result: describeEnd(result, fight.round),
    characters: present.filter(isCharacter).map((c) => ({
      id: c.creature.subject.id,
      name: c.creature.name,
      from: c.state.hitsBrought,
      to: c.creature.hits,
      unhurt: isUnhurt(setting, c),
      note: noteOn(fight, c),
    })),
    monsters: inGroups(present.filter((c) => !isCharacter(c))).map(([first, ...rest]) => {
      if (rest.length === 0) return `${first.creature.name}: ${fateOf(first)}`;
      const fates = [...Map.groupBy([first, ...rest], fateOf)].map(
        ([fate, some]) => `${some.length} ${fate}`,
      );
      return `${first.group?.name}: ${fates.join(', ')}`;
    }),
  };
}

export function noteAid({ characters }: FightSummary, party: Character[]): void {
  for (const entry of characters) {
    const hits = party.find(({ id }) => id === entry.id)?.hits ?? entry.to;
    if (hits > entry.to) entry.note = `tended, now ${count(hits, 'Hit')}`;
  }
}
