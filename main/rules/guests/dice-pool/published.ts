// The article's results, in whole percents, beside what this reconstruction gives.
import type { Figure } from '#shared/domain/guests';
import { initialValues } from '#shared/domain/lab-fields';
import { fieldsOf } from '../../odds/described-fields';
import { points } from '../figures';
import { duelOf } from './duel';
import { armed, type Fighter, fighter } from './gear';
import type { Armed } from './round';

/** The article's swordsman is the form's own first fighter. */
const swordsman = (gear: Partial<Fighter>, agileDefence: boolean): Armed =>
  armed(
    { ...fighter.parse(initialValues(fieldsOf(fighter))), ...gear, name: 'A fighter' },
    { agileDefence },
  );

const STANDARD: [string, Partial<Fighter>, number[]][] = [
  ['No gear', {}, [43, 13, 43]],
  ['Armour 2', { armour: 2 }, [77, 8, 14]],
  ['Shield', { shield: true }, [70, 13, 17]],
  ['Armour 2 and shield', { armour: 2, shield: true }, [89, 5, 6]],
  ['Armour 2, helmet and shield', { armour: 2, helmet: true, shield: true }, [93, 3, 3]],
];

type Raised = 'dice' | 'damage' | 'abs';

const BONUSES: [string, Raised[], number[]][] = [
  ['Dice', ['dice'], [61, 71, 79]],
  ['Damage', ['damage'], [54, 61, 64]],
  ['Abs', ['abs'], [58, 69, 80]],
  ['Dice and damage', ['dice', 'damage'], [68, 81, 88]],
  ['Dice and Abs', ['dice', 'abs'], [71, 86, 94]],
];

/** At Dexterity 2, 3 and 4. */
const HOUSE: [string, Partial<Fighter>, ...number[][]][] = [
  ['Armour 2', { suit: 'partialMetal' }, [47, 12, 41], [37, 14, 49], [38, 10, 51]],
  ['Shield', { shield: true }, [55, 12, 33], [53, 14, 32], [53, 13, 33]],
  [
    'Armour 2 and shield',
    { suit: 'partialMetal', shield: true },
    [61, 11, 28],
    [49, 11, 40],
    [50, 12, 38],
  ],
  [
    'Armour 3 and shield',
    { suit: 'fullMetal', shield: true },
    [71, 7, 21],
    [60, 7, 33],
    [48, 8, 44],
  ],
];

function compared(label: string, a: Armed, b: Armed, published: number[]): string[] {
  const { win, draw, loss } = duelOf(a, b);
  const ours = [win, draw, loss].slice(0, published.length);
  const gaps = ours.map((chance, i) => Math.abs(chance - (published[i] ?? 0) / 100));
  return [label, published.join(' / '), ours.map(points).join(' / '), points(Math.max(...gaps))];
}

export function figures(): Figure[] {
  const columns = ['The first fighter has', 'Published %', 'Ours %', 'Largest gap'];
  const boxer = swordsman({ dice: 5, weapon: 'unarmed' }, false);
  function boosted(by: number, raised: Raised[]): Armed {
    const one = { ...boxer };
    for (const key of raised) one[key] += by;
    return one;
  }
  return [
    {
      title: 'Standard gear',
      note: 'Win / draw / loss between swordsmen of 7 dice and 9 hit points, of whom the second has no gear.',
      columns,
      rows: STANDARD.map(([label, gear, published]) =>
        compared(label, swordsman(gear, false), swordsman({}, false), published),
      ),
    },
    {
      title: 'What a bonus is worth',
      note: 'The chance of winning between unarmed fighters of 5 dice and 9 hit points.',
      columns,
      rows: [
        compared('No bonus', boxer, boxer, [46]),
        ...BONUSES.flatMap(([label, numbers, wins]) =>
          wins.map((win, i) =>
            compared(`${label} +${i + 1}`, boosted(i + 1, numbers), boxer, [win]),
          ),
        ),
      ],
    },
    {
      title: 'The house rules',
      note: 'Win / draw / loss between swordsmen of 5 attack dice and equal Dexterity. The first row was published as 47 / 12 / 21, which totals 80, and is read as 47 / 12 / 41.',
      columns,
      rows: HOUSE.flatMap(([label, gear, ...cells]) =>
        cells.map((published, i) => {
          const dexterity = i + 2;
          const [a, b] = [swordsman({ ...gear, dexterity }, true), swordsman({ dexterity }, true)];
          return compared(`${label}, Dexterity ${dexterity}`, a, b, published);
        }),
      ),
    },
  ];
}
