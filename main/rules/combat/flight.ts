// Getting away from those who give chase.
import type { Escape } from '#shared/contract/meetings';
import type { Bait } from '#shared/domain/meeting';
import { taskModifiers } from '../abilities/bonuses';
import { type Bearer, speedOf } from '../abilities/powers';
import { by } from '../dice/dice';
import { felt, total } from '../modifiers';
import { chanceOf, everyOutcome } from '../outcomes';
import type { Play, Setting } from '../play';
import { rollAgainstFive } from '../tasks/five-more';
import { experienceRoll } from '../tasks/tasks';
import { areEnemies, type Combatant, canMove, everyone, type Fight } from './fight';
import { restraint } from './order';

const RUNNING = 'Running';

export interface Chase {
  fugitives: Bearer[];
  pursuers: Bearer[];
}

const ownModifiers = (one: Bearer) => taskModifiers(one, RUNNING, 'physique');

/** A side flees at the pace of its slowest, and is chased at that of the fastest pursuer. */
const speedsIn = ({ fugitives, pursuers }: Chase) => ({
  feet: Math.min(...fugitives.map(speedOf)),
  against: Math.max(0, ...pursuers.map(speedOf)),
});

/** The best runner among the slowest, or nobody if they are the faster side. */
function runnerIn(chase: Chase): Bearer | undefined {
  const { feet, against } = speedsIn(chase);
  if (feet > against) return undefined;
  return chase.fugitives
    .filter((one) => speedOf(one) === feet)
    .reduce((a, b) => (total(ownModifiers(b)) > total(ownModifiers(a)) ? b : a));
}

function run(play: Play, runner: Bearer, dropped: Bait | null) {
  const bait = { label: `dropped ${dropped}`, value: dropped ? play.rules.baitBonus : 0 };
  const modifiers = felt([...ownModifiers(runner), bait]);
  return rollAgainstFive(play, by(runner.creature, 'Physique, to get away'), modifiers);
}

export function getsAway(play: Play, chase: Chase, dropped: Bait | null = null): boolean {
  if (dropped) play.log?.({ type: 'baitDropped', bait: dropped });
  const runner = runnerIn(chase);
  if (!runner) {
    if (chase.pursuers.length > 0) play.log?.({ type: 'pursuitOutrun', ...speedsIn(chase) });
    return true;
  }
  const check = run(play, runner, dropped);
  const away = check.result === 'success';
  play.log?.({ type: 'flightRolled', who: runner.creature, check, away });
  if (away) experienceRoll(play, runner.creature, RUNNING, check.roll.value);
  return away;
}

/** Null if they would get away without a roll. */
export function escapeIn(setting: Setting, chase: Chase): Escape | null {
  const runner = runnerIn(chase);
  if (!runner) return null;
  const chance = (dropped: Bait | null) =>
    chanceOf(
      everyOutcome(setting, (play) => run(play, runner, dropped)),
      ({ result }) => result === 'success',
    );
  return { runner: runner.creature.name, chance: chance(null), baitedChance: chance('food') };
}

/** Elsewhere, whoever flees is simply gone. */
export const hasFlight = ({ rules }: Setting, fight: Fight): boolean =>
  rules.flight && fight.hasPursuit;

/** `fugitives` are of one side. Whoever is surprised, hidden or helpless gives no chase. */
export function chaseOf(setting: Setting, fight: Fight, fugitives: Combatant[]): Chase {
  const [first] = fugitives;
  if (!first || !hasFlight(setting, fight)) return { fugitives, pursuers: [] };
  const pursuers = everyone(fight).filter(
    (c) => areEnemies(c, first) && canMove(c) && c.creature.hits > 0 && !restraint(fight, c),
  );
  return { fugitives, pursuers };
}
