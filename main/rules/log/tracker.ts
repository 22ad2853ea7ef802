// How a fight begins and ends, and what the GM decides in between.
import { z } from 'zod';
import { RULE_NAMES, RULE_NOTES, ruleValueInWords } from '#shared/rule-notes';
import { count, listOf, number } from '#shared/words';
import { event } from './define';
import { counted, group, listGroups } from './fights';
import { flag, int, named, roll, text } from './parts';
import { bad, good, say, strong } from './words';

export const fightResult = z.discriminatedUnion('kind', [
  z.object({ kind: z.enum(['won', 'withdrawn', 'nobody', 'broken off']) }),
  z.object({ kind: z.literal('lost'), victors: z.array(text) }),
  z.object({ kind: z.literal('stalemate'), idleRounds: int }),
]);
/** How a fight came out for the party. */
export type FightResult = z.infer<typeof fightResult>;

const RESULTS = {
  won: 'The party holds the field',
  withdrawn: 'The party has withdrawn',
  nobody: 'Nobody is left standing',
  'broken off': 'Broken off',
};

export function describeResult(ended: FightResult): string {
  if (ended.kind === 'lost') return `The party is beaten by ${listOf(ended.victors)}`;
  if (ended.kind === 'stalemate')
    return ended.idleRounds < 2
      ? 'Stalemate: neither side can finish the other'
      : `Stalemate: no Hits lost in ${count(ended.idleRounds, 'round')}`;
  return RESULTS[ended.kind];
}

export const describeEnd = (ended: FightResult, rounds: number): string =>
  `${describeResult(ended)} after ${count(rounds, 'round')}`;

const STANDINGS = {
  up: 'Back in the fight',
  fled: 'Fled',
  surrendered: 'Surrendered',
  removed: 'Taken out of the fight',
};

export const TRACKER_EVENTS = {
  fightBegun: event('fight', { fight: named }, ({ fight }) => [say`The fight begins: ${fight}`]),

  fightEnded: event('fight', { result: fightResult, rounds: int }, ({ result, rounds }) => [
    say`The fight ends. ${describeEnd(result, rounds)}`,
  ]),

  joinedFight: event('fight', { who: group }, ({ who }) => [
    who.count > 1
      ? say`${strong(counted(who.name, who.count))} join the fight`
      : say`${who} joins the fight`,
  ]),

  cameOutOfHiding: event('fight', { groups: z.array(group) }, ({ groups }) => [
    say`Out of hiding: ${strong(listGroups(groups))}`,
  ]),

  hitsSetInFight: event('ruling', { who: named, from: int, to: int }, ({ who, from, to }) => [
    say`The GM sets ${who}’s Hits from ${from} to ${strong(number(to))}`,
  ]),

  standingSetInFight: event(
    'fight',
    { standing: z.enum(['up', 'fled', 'surrendered', 'removed']), combatants: z.array(named) },
    ({ standing, combatants }) => [
      say`${STANDINGS[standing]}: ${combatants.flatMap((c, i) => say`${i > 0 ? ', ' : ''}${c}`)}`,
    ],
  ),

  surpriseRolled: event('fight', { who: named, roll, upTo: int }, ({ who, roll, upTo }) => [
    say`${who} ${roll.value <= upTo ? good('surprises') : 'fails to surprise'}`,
    say`${roll} needs ${upTo} or less`,
  ]),

  surpriseGranted: event('fight', { side: text, surprised: int }, ({ side, surprised }) => [
    say`Surprise: the round belongs to ${side}`,
    say`${count(surprised, 'combatant')} cannot act this round`,
  ]),

  sideSurrendered: event('fight', { side: text, count: int }, ({ side, count }) => [
    say`${strong(side)}: a surrender`,
    say`${count} lay down their arms`,
  ]),

  sideWithdrew: event(
    'fight',
    {
      side: text,
      carried: z.array(z.object({ carrier: named, fallen: named })),
      troveCarrier: named.optional(),
      left: z.array(named),
    },
    ({ side, carried, troveCarrier, left }) => [
      say`${strong(side)}: a withdrawal from the fight`,
      ...carried.map(({ carrier, fallen }) => say`${carrier} carries ${fallen}`),
      troveCarrier ? say`${troveCarrier} carries the Trove` : [],
      ...left.map((who) => say`${who} is ${bad('left behind')}`),
    ],
  ),

  leftBehind: event('status', { who: named }, ({ who }) => [say`${who} is ${bad('left behind')}`]),

  backWithParty: event('status', { who: named }, ({ who }) => [
    say`${who} is ${good('back with the party')}`,
  ]),

  /** A table's new rows are not kept. */
  houseRuleChanged: event(
    'ruling',
    { forOneFight: flag, rule: z.enum(RULE_NAMES), value: z.union([flag, int, text]).nullable() },
    ({ forOneFight, rule, value }) => [
      say`${forOneFight ? 'For this fight' : 'House rule'}: ${RULE_NOTES[rule].label}, ${strong(ruleValueInWords(rule, value))}`,
    ],
  ),
};
