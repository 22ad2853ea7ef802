import { z } from 'zod';
import type { Figure } from '#shared/domain/guests';
import { keepThree, rollScore } from '../../characters/stat-rolls';
import type { Spread } from '../../dice/arithmetic';
import { summarise } from '../../dice/spread';
import { choiceField, switchField, wholeField } from '../../odds/described-fields';
import { share } from '../figures';
import { type Guest, game } from '../guest';
import { ask, type GuestPlay } from '../play';
import { rollBucket } from './bucket';
import { recorded } from './recorded';
import { bucketSpread, keepThreeSpread, plainSpread } from './spreads';

const SLOTS = [
  'Strength',
  'Constitution',
  'Dexterity',
  'Speed',
  'Intelligence',
  'Wizardry',
  'Luck',
  'Charisma',
  'Gold',
] as const;

const METHODS = {
  taro: '3d6, triples roll over',
  'drop-lowest': '4d6, drop the lowest',
  keep: 'Keep any three',
  bucket: 'All 27 dice at once',
};
const ASKS = { triples: 'When there is a triple', always: 'Every time', never: 'Never' };

const keeping = ['method', 'keep'] as const;

const rules = z.object({
  method: choiceField(
    'Method',
    ['taro', 'drop-lowest', 'keep', 'bucket'],
    (method) => METHODS[method],
  ),
  dice: wholeField('Dice', [4, 7], 4, { when: keeping }),
  asks: choiceField('Ask the player', ['triples', 'always', 'never'], (asks) => ASKS[asks], {
    when: keeping,
    note: 'Unasked, they keep the best triple, or else the highest three.',
    house: true,
  }),
  inOrder: switchField('Assign in order', {
    when: ['method', 'bucket'],
    note: 'The triples and then the highest threes, without asking the player.',
    house: true,
  }),
});
type Rules = z.infer<typeof rules>;

const fighter = z.object(Object.fromEntries(SLOTS.map((slot) => [slot, z.int().default(0)])));

function rollAll(
  play: GuestPlay,
  { method, dice, asks, inOrder }: Rules,
  who: string,
): Map<string, number> {
  if (method === 'bucket') return rollBucket(play, !inOrder, who, SLOTS);
  const roll = (slot: string) =>
    method === 'keep'
      ? keepThree(play, dice, asks, ask(who, slot))
      : rollScore(play, method, ask(who, slot));
  return new Map(SLOTS.map((slot) => [slot, recorded(play, slot, roll(slot))]));
}

function spreadOf({ method, dice }: Pick<Rules, 'method' | 'dice'>): Spread {
  if (method === 'bucket') return bucketSpread(SLOTS.length);
  return method === 'keep' ? keepThreeSpread(dice) : plainSpread(method);
}

const between = (spread: Spread, low: number, high: number): number =>
  [...spread].reduce(
    (sum, [value, chance]) => sum + (value >= low && value <= high ? chance : 0),
    0,
  );

const BANDS = [
  { label: 'Over 18', low: 19, high: Infinity, tone: 'good' },
  { label: '13 to 18', low: 13, high: 18, tone: 'good' },
  { label: '9 to 12', low: 9, high: 12, tone: 'even' },
  { label: '8 or less', low: 0, high: 8, tone: 'bad' },
] as const;

const attributes = game({
  name: 'attributes',
  title: 'Attributes',
  step: 'Roll a character',
  unit: 'Character',
  rules,
  fighter,
  seats: [{ name: 'Delver' }],
  card: (delver) => ({
    summary: delver.Gold ? 'Eight attributes, and the roll for gold' : 'Choose a method, and roll.',
    facts: SLOTS.map((slot) => [slot, String(delver[slot] || '–')]),
  }),
  round(play, { rules, fighters: [delver] }) {
    for (const [slot, score] of rollAll(play, rules, delver.name)) delver[slot] = score;
  },
  *odds({ rules }) {
    const spread = spreadOf(rules);
    yield {
      chances: BANDS.map(({ label, low, high, tone }) => ({
        label: `score ${label.toLowerCase()}`,
        tone,
        chance: between(spread, low, high),
      })),
      note: `Exact, for any one attribute, with the default choices. The mean is ${summarise(spread).mean.toFixed(1)}.`,
    };
  },
});

function figures(): Figure[] {
  const spreads = Object.entries({
    'Plain 3d6': plainSpread('3d6'),
    [METHODS.taro]: plainSpread('taro'),
    [METHODS['drop-lowest']]: plainSpread('drop-lowest'),
    'Keep three of 4': keepThreeSpread(4),
    'Keep three of 5': keepThreeSpread(5),
    [METHODS.bucket]: bucketSpread(SLOTS.length),
  });
  const scores = Array.from({ length: 34 }, (_, i) => i + 3);
  const bands = BANDS.toReversed();
  return [
    {
      title: 'The methods compared',
      note: 'One attribute, with the default choices. With all 27 dice it is one of the nine, picked blind.',
      columns: ['Method', 'Mean', ...bands.map(({ label }) => label)],
      rows: spreads.map(([name, spread]) => [
        name,
        summarise(spread).mean.toFixed(2),
        ...bands.map(({ low, high }) => share(between(spread, low, high))),
      ]),
      chart: {
        series: spreads.map(([name, spread]) => ({
          name,
          points: scores.map((score) => [score, spread.get(score) ?? 0]),
        })),
        xLabel: 'Score',
        yLabel: 'Chance',
      },
    },
  ];
}

export const guest: Guest = {
  name: 'tunnels-and-trolls',
  title: 'Tunnels & Trolls',
  about: 'Four ways to roll eight attributes and gold. In most of them, triples add and roll over.',
  games: [attributes],
  figures,
};
