import { capitalised } from '#shared/words';
import { saveModifiers } from '../abilities/bonuses';
import { has } from '../abilities/powers';
import { by } from '../dice/dice';
import { describeMoraleCause } from '../log/fights';
import { total } from '../modifiers';
import type { Play } from '../play';
import { rollAgainstFive } from '../tasks/five-more';
import { experienceRoll } from '../tasks/tasks';
import {
  type Combatant,
  type Fight,
  type Group,
  inGroups,
  isAble,
  isEnlisted,
  isWorthAttacking,
  membersOf,
  namedGroup,
  type Side,
  stepOut,
} from './fight';

const FAILURES = ['flee', 'surrender', 'fight on'] as const;
const FAILURE_LABELS = FAILURES.map(capitalised);
const THRESHOLDS = [25, 50, 75];

function hitsLost(fight: Fight, side: Side): { lost: number; brought: number } {
  const tally = { lost: 0, brought: 0 };
  for (const c of fight.combatants.values()) {
    if (c.side !== side || !isEnlisted(c)) continue;
    const { state, creature } = c;
    const has = state.standing === 'fled' || creature.dead ? 0 : Math.max(0, creature.hits);
    tally.brought += state.hitsBrought;
    tally.lost += Math.max(0, state.hitsBrought - has);
  }
  return tally;
}

export const MORALE = { name: 'Morale', modifier: 0 } as const;

const modifiersOf = (c: Combatant) => saveModifiers(c, MORALE);

export const bravestOf = (group: Group): Combatant =>
  group.reduce((a, b) => (total(modifiersOf(b)) > total(modifiersOf(a)) ? b : a));

/** A group rolls once, with its best save. `percentLost` is null when the GM calls for the test. */
function testGroup(play: Play, fight: Fight, group: Group, percentLost: number | null): void {
  const best = bravestOf(group);
  const who = namedGroup(group);
  const test = `Morale ${describeMoraleCause(percentLost)}`;
  const ask = by({ name: who.name, played: best.creature.played }, test);
  const check = rollAgainstFive(play, ask, modifiersOf(best));
  const choose = () =>
    play.dice.choose(`${who.name} ${who.count > 1 ? 'fail' : 'fails'} ${test}`, FAILURE_LABELS);
  const result = check.result === 'success' ? 'hold' : (FAILURES[choose()] ?? 'flee');
  play.log?.({ type: 'moraleTested', who, percentLost, check, result });

  if (result === 'hold') experienceRoll(play, best.creature, 'Morale', check.roll.value);
  for (const c of group) {
    if (result === 'surrender') stepOut(fight, c, 'surrendered');
    if (result === 'flee') c.state.fleeing = true;
  }
}

export function canBreak(c: Combatant): boolean {
  return isAble(c) && !has(c, 'fearless') && !c.state.fleeing && !c.state.hidden;
}

export function checkMorale(
  play: Play,
  fight: Fight,
  members: Combatant[],
  percentLost: number | null = null,
): void {
  for (const group of inGroups(members.filter(canBreak)))
    testGroup(play, fight, group, percentLost);
}

export function surrender(play: Play, fight: Fight, side: Side): void {
  const able = membersOf(fight, side).filter(isWorthAttacking);
  for (const c of able) stepOut(fight, c, 'surrendered');
  play.log?.({ type: 'sideSurrendered', side: side.name, count: able.length });
}

/** Each threshold fires once, and several crossed together make one check. True if any fired. */
export function checkLosses(play: Play, fight: Fight): boolean {
  let fired = false;
  for (const side of fight.sides) {
    const { lost, brought } = hitsLost(fight, side);
    const crossed = THRESHOLDS.filter((percent) => lost > 0 && lost * 100 >= brought * percent);
    if (crossed.length <= side.moraleChecks) continue;
    side.moraleChecks = crossed.length;
    if (!play.rules.morale) continue;
    const tested = membersOf(fight, side).filter((c) => !c.creature.played);
    checkMorale(play, fight, tested, crossed.at(-1));
    fired = true;
  }
  return fired;
}
