import type { Figure } from '#shared/domain/guests';
import { initialValues } from '#shared/domain/lab-fields';
import { capitalised, number } from '#shared/words';
import { fieldsOf } from '../described';
import { share } from '../figures';
import { WEAPONS } from './fighter';
import { diceOf, EQUALS, ladder, RANK_DICE, withinRanks } from './ranks';
import { chancesOf, RESULTS } from './task';

/** By lead in skill. */
const CLAIMS = ['1 in 2', '3 in 5', '4 in 5'];

function atRank(rank: number, keepHigher: boolean) {
  const rules = {
    ...ladder.parse(initialValues(fieldsOf(ladder))),
    keepHigher,
    from: rank,
    difficulty: 0,
  };
  return chancesOf({ rules, fighters: [{ name: '', skill: 0 }] });
}

const succeeds = (rank: number, keepHigher: boolean): number =>
  atRank(rank, keepHigher).reduce(
    (sum, { tone, chance }) => sum + (tone === 'good' ? chance : 0),
    0,
  );

function shareOfSuccesses(lead: number, keepHigher: boolean): number {
  const better = succeeds(EQUALS - lead, keepHigher);
  return better / (better + succeeds(EQUALS + lead, keepHigher));
}

export function figures(): Figure[] {
  const summed = { keepHigher: false };
  const ranks = RANK_DICE.flatMap((dice, i) =>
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
        [-lead, lead].map((shift) => diceOf(withinRanks(EQUALS + shift), summed)).join(' against '),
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
      columns: ['Weapon', ...Object.keys(WEAPONS.fists).map(capitalised)],
      rows: Object.entries(WEAPONS).map(([name, weapon]) => [
        capitalised(name),
        ...Object.values(weapon).map(number),
      ]),
    },
  ];
}
