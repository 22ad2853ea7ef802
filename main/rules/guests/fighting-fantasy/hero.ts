import { z } from 'zod';
import { say, strong, sum } from '../../log/words';
import { choiceField, switchField, wholeField } from '../../odds/described-fields';
import type { Named } from '../guest';
import { ask, type GuestPlay } from '../play';

const BASE = { skill: 6, stamina: 12, luck: 6 };
export const POINTS = 14;

const HABITS = {
  never: 'Never',
  ask: 'Ask each time',
  decisive: 'To kill or to live',
  sure: 'While Luck is 7 or more',
};

const typed = { when: ['bought', false] } as const;
const bought = { when: ['bought', true] } as const;

export const fighter = z.object({
  skill: wholeField('Skill', [0, 99], 9, typed),
  stamina: wholeField('Stamina', [1, 500], 19, typed),
  luck: wholeField('Luck', [0, 99], 9, typed),
  skillPoints: wholeField(`Skill ${BASE.skill} +`, [0, POINTS], 4, bought),
  staminaPoints: wholeField(`Stamina ${BASE.stamina} +`, [0, POINTS], 7, bought),
  luckPoints: wholeField(`Luck ${BASE.luck} +`, [0, POINTS], 3, bought),
  habit: choiceField('Tests Luck', ['never', 'ask', 'decisive', 'sure'], (habit) => HABITS[habit]),
  bought: switchField('Point buy'),
  lost: z.int().default(0),
  tests: z.int().default(0),
});
export type Fighter = z.infer<typeof fighter>;

export const initial = (hero: Fighter, score: keyof typeof BASE): number =>
  hero.bought ? BASE[score] + hero[`${score}Points`] : hero[score];

export const staminaOf = (hero: Fighter): number =>
  Math.max(0, initial(hero, 'stamina') - hero.lost);

export const luckOf = (hero: Fighter): number => Math.max(0, initial(hero, 'luck') - hero.tests);

export const pointsSpent = (hero: Fighter): number =>
  hero.bought ? hero.skillPoints + hero.staminaPoints + hero.luckPoints : 0;

export function rollHero(play: GuestPlay, hero: Named<Fighter>): void {
  const scores = [
    ['skill', 'Skill', 'd6'],
    ['stamina', 'Stamina', '2d6'],
    ['luck', 'Luck', 'd6'],
  ] as const;
  const rows = scores.map(([score, label, dice]) => {
    const roll = play.roll(dice, ask(hero.name, label));
    hero[score] = roll.value + BASE[score];
    return sum(roll, [{ label, value: BASE[score] }]);
  });
  Object.assign(hero, { bought: false, lost: 0, tests: 0 });
  play.log?.('roll', say`${strong(hero.name)} is rolled afresh`, ...rows);
}
