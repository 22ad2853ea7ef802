// Time passing. A `moment` is what the calendar then called the day and hour.
import { z } from 'zod';
import { duration } from '#shared/clock';
import { count, listOf } from '#shared/words';
import { event } from './define';
import { flag, int, modifiers, named, roll, text } from './parts';
import { bad, good, say, strong, terms } from './words';

const recovery = z.object({ who: named, hits: int, mana: int });
export type Recovery = z.infer<typeof recovery>;

const rested = { moment: text, recovered: z.array(recovery) };

function regains({ who, hits, mana }: Recovery) {
  const gains = [...(hits > 0 ? [count(hits, 'Hit')] : []), ...(mana > 0 ? [`${mana} mana`] : [])];
  return say`${who} regains ${listOf(gains)}`;
}

/** There is a roll for each week. */
const earning = z.object({ who: named, task: text, thalers: int, rolls: z.array(roll), modifiers });
export type Earning = z.infer<typeof earning>;

function earns({ who, task, thalers, rolls, modifiers }: Earning) {
  const dice = rolls.flatMap((roll) => say`${roll}`);
  const each = rolls.length > 1 ? ', each week' : '';
  const added = modifiers.length > 0 ? ` ${terms(modifiers)}${each}` : '';
  return say`${who} earns ${strong(count(thalers, 'thaler'))} by ${task}: ${dice}${added}`;
}

/** A null payer is the party. */
const payment = z.object({ payer: named.nullable(), thalers: int, left: int });

function pays({ payer, thalers, left }: z.infer<typeof payment>) {
  const debt = left < 0 ? say`, and is ${bad(`${count(-left, 'thaler')} in debt`)}` : [];
  return say`${payer ?? 'The party'} pays ${count(thalers, 'thaler')} of upkeep${debt}`;
}

export const CLOCK_EVENTS = {
  timePassed: event('note', { minutes: int, ...rested }, ({ minutes, moment, recovered }) => [
    say`Time passes: ${strong(duration(minutes))}`,
    say`${moment}`,
    ...recovered.map(regains),
  ]),

  dawnCame: event('note', { moment: text }, ({ moment }) => [
    say`Dawn comes: ${strong(moment)}`,
    say`Spells return`,
  ]),

  restedOvernight: event('note', rested, ({ moment, recovered }) => [
    say`The party rests until ${strong(moment)}`,
    say`Spells return`,
    ...recovered.map(regains),
  ]),

  restedBriefly: event('note', { minutes: int, ...rested }, ({ minutes, moment, recovered }) => [
    say`The party rests for ${strong(duration(minutes))}`,
    say`${moment}`,
    ...recovered.map(regains),
  ]),

  daysPassed: event(
    'note',
    {
      days: int,
      spent: z.enum(['downtime', 'travel']),
      where: text,
      ...rested,
      earnings: z.array(earning),
      upkeep: z.array(payment),
    },
    ({ days, spent, where, moment, recovered, earnings, upkeep }) => [
      [strong(`${count(days, 'day')} of ${spent}${where && `: ${where}`}`)],
      say`It is now ${strong(moment)}`,
      ...recovered.map(regains),
      ...earnings.map(earns),
      ...upkeep.map(pays),
    ],
  ),

  clockSet: event('ruling', { moment: text, was: text }, ({ moment, was }) => [
    say`The GM sets the clock to ${strong(moment)}`,
    say`It was ${was}`,
  ]),

  todayNamed: event('ruling', { date: text, was: text }, ({ date, was }) => [
    say`The GM names today ${strong(date)}`,
    say`It was ${was}`,
  ]),

  woundMended: event(
    'wound',
    { who: named, wound: text, moment: text },
    ({ who, wound, moment }) => [
      say`${who}’s wound has ${good('mended')}: ${strong(wound)}`,
      say`${moment}`,
    ],
  ),

  reminderDue: event('note', { text, moment: text }, ({ text, moment }) => [
    say`Reminder: ${strong(text)}`,
    say`${moment}`,
  ]),

  reminderDone: event('note', { text }, ({ text }) => [say`Dealt with: ${strong(text)}`]),

  torchLit: event('note', { who: named, left: int }, ({ who, left }) => [
    say`${who} lights a torch`,
    say`${count(left, 'torch', 'torches')} left`,
  ]),

  torchBurntOut: event('note', { wasLast: flag }, ({ wasLast }) => [
    say`The ${wasLast ? 'last ' : ''}torch ${bad('goes out')}`,
  ]),
};
