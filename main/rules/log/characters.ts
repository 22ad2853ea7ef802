// What a character rolls, earns and suffers by the rules.
import { z } from 'zod';
import type { Roll } from '#shared/domain/dice';
import type { Span } from '#shared/domain/log';
import { titleOfWays } from '#shared/sheet-words';
import { EXPERT, STAT_NAMES, STATS, WAY_NAMES, WAYS } from '#shared/terms';
import { felt } from '../modifiers';
import { isTierTop, tierOf } from '../tiers';
import { event } from './define';
import { flag, int, modifiers, named, roll, text } from './parts';
import { bad, good, say, strong, sum } from './words';

const rolledScore = z.object({
  value: int,
  roll: roll.optional(),
  /** The three faces that were chosen. */
  kept: z.array(int).readonly().optional(),
  /** What a triple rolled over. */
  more: roll.optional(),
});
export type RolledScore = z.infer<typeof rolledScore>;

export function scoreWorking({ roll, kept, more }: RolledScore): Span[] {
  const rolledOver = more ? say`, and rolls over ${more}` : [];
  return say`${roll ?? ''}${roll && kept ? ' keeps ' : ''}${kept?.join(' + ') ?? ''}${rolledOver}`;
}

const reward = z.discriminatedUnion('on', [
  z.object({ on: z.literal('level'), level: int }),
  z.object({ on: z.literal('stat'), stat: z.enum(STATS) }),
  z.object({ on: z.literal('reward'), text }),
]);
export type Reward = z.infer<typeof reward>;

export function describeReward(bought: Reward): string {
  if (bought.on === 'reward') return bought.text;
  if (bought.on === 'stat') return `+1 ${STAT_NAMES[bought.stat]}`;
  return isTierTop(bought.level - 1) ? `Tier ${tierOf(bought.level)}` : `level ${bought.level}`;
}

const ways = z.record(z.enum(WAYS), int);

const RESULTS = {
  success: say`${good('succeeds')} at`,
  failure: say`${strong('fails')} at`,
  fumble: say`${bad('fumbles')}`,
};

/** As a row of the working of whatever earned the roll. */
export const missedLetterRow = (missed: { who: { name: string }; task: string; roll: Roll }) =>
  say`${missed.roll} no letter for ${missed.who.name} in ${missed.task}`;

export const CHARACTER_EVENTS = {
  statsRolled: event(
    'roll',
    { name: text, scores: z.record(z.enum(STATS), rolledScore) },
    ({ name, scores }) => [
      say`Stats for ${name}`,
      ...STATS.map(
        (stat) => say`${scoreWorking(scores[stat])} ${STAT_NAMES[stat]} ${scores[stat].value}`,
      ),
    ],
  ),

  kitRolled: event(
    'roll',
    { who: named, extras: z.array(z.object({ roll, text })) },
    ({ who, extras }) => [
      say`${who} takes the standard kit, and more`,
      ...extras.map(({ roll, text }) => say`${roll} ${text}`),
    ],
  ),

  sheetCopied: event('level', { who: named, ways }, ({ who, ways }) => [
    say`${who} joins as ${titleOfWays(ways)}`,
  ]),

  levelTaken: event(
    'level',
    {
      who: named,
      level: int,
      way: z.enum(WAYS),
      ways,
      roll,
      additionalHits: int,
      oldMaxHits: int,
      maxHits: int,
    },
    ({ who, level, way, ways, roll, additionalHits, oldMaxHits, maxHits }) => {
      const tier = tierOf(level) > tierOf(level - 1) ? ` and Tier ${tierOf(level)}` : '';
      const news =
        level === 1
          ? say`sets out as`
          : say`reaches ${strong(`level ${level}${tier}`)} in ${WAY_NAMES[way]}:`;
      return [
        say`${who} ${news} ${titleOfWays(ways)}, with ${strong(maxHits)} Hits`,
        sum(roll, felt([{ label: 'Additional Hits', value: additionalHits }])),
        roll.value + additionalHits < maxHits
          ? say`No better than ${oldMaxHits}, so the old maximum + 1`
          : [],
      ];
    },
  ),

  accomplishmentFulfilled: event(
    'accomplishment',
    { who: named, text, endgame: flag },
    ({ who, text, endgame }) => [
      say`${who} ${good('fulfils')} an ${endgame ? 'Endgame ' : ''}Accomplishment`,
      say`${text}`,
    ],
  ),

  accomplishmentSpent: event(
    'accomplishment',
    { who: named, text, reward },
    ({ who, text, reward }) => [
      say`${who} spends an Accomplishment on ${strong(describeReward(reward))}`,
      say`${text}`,
    ],
  ),

  taskAttempted: event(
    'roll',
    {
      who: named,
      task: text,
      isSave: flag,
      practice: flag,
      roll,
      modifiers,
      result: z.enum(['success', 'failure', 'fumble']),
    },
    ({ who, task, isSave, practice, roll, modifiers, result }) => [
      say`${who} ${RESULTS[result]} ${isSave ? `the ${task} save` : task}${practice ? ', in practice' : ''}`,
      sum(roll, modifiers),
    ],
  ),

  letterMissed: event('roll', { who: named, task: text, roll }, ({ who, task, roll }) => [
    say`${who} earns no letter in ${task}`,
    say`${roll} Experience Roll`,
  ]),

  letterEarned: event(
    'letter',
    { who: named, task: text, roll, letters: int },
    ({ who, task, roll, letters }) => [
      say`${who} ${letters < EXPERT.length ? 'earns a letter' : say`becomes ${strong(EXPERT)}`} in ${strong(task)}`,
      say`${roll} ${{ letters }}`,
    ],
  ),

  taskMastered: event('letter', { who: named, task: text }, ({ who, task }) => [
    say`${who} becomes ${strong('MASTER')} in ${strong(task)}`,
  ]),

  aidGiven: event(
    'note',
    { who: named, hits: int, maxHits: int, withBag: flag },
    ({ who, hits, maxHits, withBag }) => [
      say`${who} is ${good('tended')}, and has ${strong(hits)} of ${maxHits} Hits`,
      withBag ? say`with a doctor’s bag` : [],
    ],
  ),
};
