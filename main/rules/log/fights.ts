// What happens as the rounds go by.
import { z } from 'zod';
import { PHASE_NAMES, PHASES } from '#shared/terms';
import { listOf } from '#shared/words';
import { ABILITY_EVENTS } from './abilities';
import { BLOW_EVENTS } from './blows';
import { event } from './define';
import { check, flag, int, named, text } from './parts';
import { SPELL_EVENTS } from './spells';
import { bad, checkRow, good, say } from './words';
import { WOUND_EVENTS } from './wounds';

/** One combatant, or several monsters of a kind under their plural. */
export const group = named.extend({ count: int });
export type NamedGroup = z.infer<typeof group>;

export const counted = (name: string, count: number): string =>
  count > 1 ? `${count} ${name}` : name;

/** "Wren, Skeleton #4 and 12 Goblins" */
export const listGroups = (groups: NamedGroup[]): string =>
  listOf(groups.map(({ name, count }) => counted(name, count)));

const FATES = {
  dead: 'is dead',
  down: 'is down',
  removed: 'is out of the fight',
  fled: 'has fled',
  surrendered: 'has surrendered',
  hidden: 'is hidden',
  flying: 'is out of reach',
  screened: 'is behind the line',
  up: 'was lost as a target',
};

/** It has no name if it has since been deleted. */
const lostTarget = z.object({
  name: text.optional(),
  fate: z.enum([
    'dead',
    'down',
    'removed',
    'fled',
    'surrendered',
    'hidden',
    'flying',
    'screened',
    'up',
  ]),
});
export type LostTarget = z.infer<typeof lostTarget>;

export const describeLostTarget = ({ name = 'The target', fate }: LostTarget): string =>
  `${name} ${FATES[fate]}`;

export const describeMoraleCause = (percentLost: number | null): string =>
  percentLost === null ? 'when outmatched' : `at ${percentLost}% lost`;

export const MOVE_VERBS = {
  defend: 'stands on guard',
  leave: 'leaves the melee',
  move: 'moves',
  run: 'runs',
  flee: 'flees',
};

const phase = z.enum(PHASES);

export const FIGHT_EVENTS = {
  ...ABILITY_EVENTS,
  ...BLOW_EVENTS,
  ...SPELL_EVENTS,
  ...WOUND_EVENTS,

  roundBegun: event('heading', { round: int }, ({ round }) => [say`Round ${round}`]),

  spearStepEnded: event('fight', {}, () => [say`The first blows are over`]),

  phaseCutShort: event('ruling', { phase, skipped: z.array(group) }, ({ phase, skipped }) => [
    say`${PHASE_NAMES[phase]} ends without ${listGroups(skipped)}`,
  ]),

  actedLate: event('ruling', { who: named, phase }, ({ who, phase }) => [
    say`${who} acts late: ${PHASE_NAMES[phase]} has passed`,
  ]),

  manoeuvred: event(
    'fight',
    {
      who: named,
      action: z.enum(['defend', 'leave', 'move', 'run', 'flee']),
      slungShield: flag,
    },
    ({ who, action, slungShield }) => [
      say`${who} ${MOVE_VERBS[action]}`,
      slungShield ? say`No shield until the next Manoeuvre` : [],
    ],
  ),

  closedIn: event('fight', { who: named, target: named }, ({ who, target }) => [
    say`${who} closes with ${target}`,
  ]),

  turnPassed: event('fight', { who: named }, ({ who }) => [say`${who} passes`]),

  reloaded: event('fight', { who: named }, ({ who }) => [say`${who} has reloaded`]),

  stoodUp: event('fight', { who: named }, ({ who }) => [say`${who} ${good('stands')}`]),

  targetReplaced: event(
    'fight',
    { lost: lostTarget, groups: z.array(group) },
    ({ lost, groups }) => [
      say`${describeLostTarget(lost)}: ${bad('a new target')} for ${listGroups(groups)}`,
    ],
  ),

  /** `who` is the first of them. */
  conditionEnded: event(
    'fight',
    { who: named, count: int, condition: text },
    ({ who, count, condition }) => [
      say`${count > 1 ? say`${count} are` : say`${who} is`} ${good(`no longer ${condition}`)}`,
    ],
  ),

  moraleTested: event(
    'fight',
    {
      who: group,
      percentLost: int.nullable(),
      check,
      result: z.enum(['hold', 'flee', 'surrender', 'fight on']),
    },
    ({ who, percentLost, check, result }) => {
      const [they, s] = who.count > 1 ? [who.name, ''] : [who, 's'];
      const cause = describeMoraleCause(percentLost);
      const working = say`${checkRow(check)} Morale`;
      if (result === 'hold') return [say`${they} hold${s} firm ${cause}`, working];
      const sequel = {
        flee: ' and will flee in Manoeuvre',
        surrender: ` and surrender${s}`,
        'fight on': `, but fight${s} on`,
      }[result];
      return [say`${they} ${bad(`fail${s} Morale`)} ${cause}${sequel}`, working];
    },
  ),

  routed: event('fight', { who: group }, ({ who }) => [
    who.count > 1 ? say`${who.count} ${who.name} flee` : say`${who} flees`,
  ]),
};
