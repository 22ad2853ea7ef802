import { z } from 'zod';
import type { Figure } from '#shared/domain/guests';
import { count, signed } from '#shared/words';
import { wholeField } from '../../odds/described-fields';
import { solveDuel } from '../../odds/duel';
import { duelSystem } from '../../odds/duel-system';
import { toTheFinish } from '../fight';
import { share } from '../figures';
import { type Guest, game } from '../guest';
import { everyResult } from '../play';
import {
  type Fighter,
  fighter,
  initial,
  luckOf,
  POINTS,
  pointsSpent,
  rollHero,
  staminaOf,
} from './hero';
import { chanceOfLuck, playRound, testLuck } from './luck';
import { fightRound, rules, type Switches } from './round';

const names = { name: 'fighting-fantasy', title: 'Fighting Fantasy' };

const duellist = z.strictObject({
  skill: wholeField('Skill', [0, 99], 9),
  stamina: wholeField('Stamina', [1, 500], 19),
});
type Duellist = z.infer<typeof duellist>;

const withoutLuck = (switches: Switches, a: Duellist, b: Duellist) =>
  solveDuel([a.stamina, b.stamina], () =>
    everyResult((play) => fightRound(play, switches, [a.skill, b.skill])).map(
      ({ result, chance }) => ({ lost: result, chance }),
    ),
  );

const fight = game<Switches, Fighter>({
  name: 'fight',
  title: 'Fight',
  step: 'Fight a round',
  rules,
  fighter,
  seats: [
    { name: 'Hero', habit: 'ask' },
    { name: 'Troll', skill: 9, stamina: 14, luck: 0 },
  ],
  actions: { 'Roll a hero': rollHero, 'Test your Luck': testLuck },
  card: (hero) => ({
    summary: `Skill ${initial(hero, 'skill')} · Luck ${luckOf(hero)} of ${initial(hero, 'luck')}`,
    gauge: { label: 'Stamina', left: staminaOf(hero), full: initial(hero, 'stamina') },
    tags: hero.bought ? [`${pointsSpent(hero)} of ${POINTS} points`] : [],
  }),
  setLost: (hero, lost) => Object.assign(hero, { lost }),
  problem({ fighters }) {
    const greedy = fighters.find((hero) => pointsSpent(hero) > POINTS);
    return greedy
      ? `${greedy.name} has spent ${count(pointsSpent(greedy) - POINTS, 'point')} too many.`
      : null;
  },
  ...toTheFinish<Switches, Fighter>(
    {
      round: playRound,
      isOut: (hero) => staminaOf(hero) === 0,
      stateOf: ({ lost, tests }) => [lost, tests],
    },
    ({ fighters }) =>
      fighters.some(({ habit }) => habit === 'ask')
        ? 'taking “Ask each time” as never testing Luck'
        : 'with Luck tested as set',
  ),
});

const OFF = rules.parse({});
const VARIANTS = {
  'By the book': OFF,
  'Mighty Blow': { ...OFF, mightyBlow: true },
  Spite: { ...OFF, spite: true },
  Finesse: { ...OFF, finesse: true },
  'Spite and Finesse': { ...OFF, spite: true, finesse: true },
};

function figures(): Figure[] {
  const leads = [-4, -3, -2, -1, 0, 1, 2, 3, 4];
  const wins = (switches: Switches, lead: number) =>
    withoutLuck(switches, { skill: 9 + lead, stamina: 19 }, { skill: 9, stamina: 19 }).win;
  const series = Object.entries(VARIANTS).map(([name, switches]) => ({
    name,
    points: leads.map((lead): [number, number] => [lead, wins(switches, lead)]),
  }));
  const lucks = [4, 5, 6, 7, 8, 9, 10, 11, 12];
  return [
    {
      title: 'What a lead in Skill is worth',
      note: 'The chance of winning between two fighters of Stamina 19 who never test their Luck.',
      columns: ['Rules', ...leads.map(signed)],
      rows: series.map(({ name, points }) => [name, ...points.map(([, win]) => share(win))]),
      chart: { series, xLabel: 'Lead in Skill', yLabel: 'Chance of winning' },
    },
    {
      title: 'Testing your Luck',
      note: '2d6 at or under Luck, which then drops by 1.',
      columns: ['Luck', ...lucks.map(String)],
      rows: [['Lucky', ...lucks.map((luck) => share(chanceOfLuck(luck)))]],
    },
  ];
}

export const guest: Guest = {
  ...names,
  about: 'Both roll 2d6 + Skill, and the lower loses 2 Stamina.',
  games: [fight],
  figures,
  duel: duelSystem(names, { rules, fighter: duellist }, withoutLuck),
};
