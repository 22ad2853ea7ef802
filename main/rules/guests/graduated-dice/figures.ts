import type { Figure } from '#shared/domain/guests';
import { capitalised, number } from '#shared/words';
import { solveFight } from '../fight';
import { share } from '../figures';
import { fighter, MANOEUVRES, rules, TRAITS, WEAPONS } from './fighter';
import { diceOf, EQUALS, ladder, WORST } from './ranks';
import { fight } from './round';
import { chancesOf, RESULTS } from './task';

/** By lead in skill. */
const CLAIMS = ['1 in 2', '3 in 5', '4 in 5'];

const atRank = (from: number, keepHigher: boolean) =>
  chancesOf({
    rules: { ...ladder.parse({ keepHigher }), from, difficulty: 0 },
    fighters: [{ name: '', skill: 0 }],
  });

const succeeds = (rank: number, keepHigher: boolean): number =>
  atRank(rank, keepHigher).reduce(
    (sum, { tone, chance }) => sum + (tone === 'good' ? chance : 0),
    0,
  );

function shareOfSuccesses(lead: number, keepHigher: boolean): number {
  const better = succeeds(EQUALS - lead, keepHigher);
  return better / (better + succeeds(EQUALS + lead, keepHigher));
}

/** Each way of fighting against each, between fighters of skill 3 who are otherwise alike. */
function matchups(heading: string, ways: [label: string, changes: object][]) {
  const fencer = (changes: object) => ({
    ...fighter.parse({ skill: 3, weapon: 'longsword', ...changes }),
    name: '',
  });
  const wins = (a: object, b: object) =>
    solveFight(fight, { rules: rules.parse({}), fighters: [fencer(a), fencer(b)] }).win;
  return {
    columns: [heading, ...ways.map(([label]) => label)],
    rows: ways.map(([label, a]) => [label, ...ways.map(([, b]) => share(wins(a, b)))]),
  };
}

export function figures(): Figure[] {
  const summed = ladder.parse({});
  const ranks = Array.from({ length: WORST }, (_, i) => diceOf(i + 1, summed)).flatMap((dice, i) =>
    (dice.startsWith('2') ? [false, true] : [false]).map((keepHigher) => [
      `${i + 1}: ${dice}${keepHigher ? ', the higher' : ''}`,
      ...atRank(i + 1, keepHigher).map(({ chance }) => share(chance)),
    ]),
  );
  return [
    {
      title: 'The author’s claims beside ours',
      note: 'The better side’s share of all successes. The author does not say whether two dice are summed.',
      columns: ['Lead in skill', 'Dice', 'Claimed', 'Ours, summed', 'Ours, the higher die'],
      rows: [0, 1, 2, 3, 4].map((lead) => [
        String(lead),
        [-lead, lead].map((shift) => diceOf(EQUALS + shift, summed)).join(' against '),
        CLAIMS[lead] ?? 'No claim',
        share(shareOfSuccesses(lead, false)),
        share(shareOfSuccesses(lead, true)),
      ]),
    },
    {
      title: 'The ranks',
      note: 'Ranks 7 and 8, and a critical failure from 11, are house defaults.',
      columns: ['Rank', ...RESULTS.map(({ label }) => label)],
      rows: ranks,
    },
    {
      title: 'Sample weapons',
      note: 'These are house defaults. Choose Other to give a weapon your own numbers.',
      columns: ['Weapon', ...TRAITS.map(capitalised)],
      rows: Object.entries(WEAPONS).map(([name, weapon]) => [
        capitalised(name),
        ...TRAITS.map((trait) => number(weapon[trait])),
      ]),
    },
    {
      title: 'Weapon against weapon',
      note: 'The chance that the row beats the column. Both have skill 3 and no armour, and simply attack. If both fall it is a draw.',
      ...matchups(
        'Weapon',
        Object.keys(WEAPONS).map((weapon) => [capitalised(weapon), { weapon }]),
      ),
    },
    {
      title: 'Manoeuvre against manoeuvre',
      note: 'The same, with longswords, if each keeps to one manoeuvre. Two who wait to counterattack draw.',
      ...matchups(
        'Manoeuvre',
        (['attack', 'counter', 'covered', 'open'] as const).map((manoeuvre) => [
          MANOEUVRES[manoeuvre],
          { manoeuvre },
        ]),
      ),
    },
  ];
}
