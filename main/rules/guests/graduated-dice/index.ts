import { refuse } from '#shared/refusal';
import { capitalised, number } from '#shared/words';
import { duelSystem } from '../../odds/duel-system';
import { solveFight, toTheFinish } from '../fight';
import { type Bout, type Guest, game, pairOf } from '../guest';
import {
  cramped,
  distanceOf,
  type Fighter,
  fighter,
  inReach,
  MANOEUVRES,
  type Rules,
  rules,
  skillFor,
  TRAITS,
  weaponOf,
} from './fighter';
import { figures } from './figures';
import { diceOf, EQUALS } from './ranks';
import { fight } from './round';
import { task } from './task';

const names = { name: 'graduated-dice', title: 'Graduated Dice' };

function problem({ rules, fighters }: Bout<Rules, Fighter>): string | null {
  const novice = fighters.find(({ skill, manoeuvre }) => skill < skillFor(manoeuvre, rules));
  if (!novice) return null;
  const { name, skill, manoeuvre } = novice;
  return `${MANOEUVRES[manoeuvre]} needs skill ${skillFor(manoeuvre, rules)}, and ${name} has ${skill}.`;
}

const duel = game<Rules, Fighter>({
  name: 'duel',
  title: 'Duel',
  step: 'Fight a round',
  rules,
  fighter,
  seats: [{ name: 'Knight' }, { name: 'Mercenary', weapon: 'spear', skill: 2 }],
  card(one, bout) {
    const [a, b] = pairOf(bout);
    const foe = one === a ? b : a;

    const { woundsOut } = bout.rules;
    const states = {
      'Out of reach': !inReach(one, foe),
      'Too close': cramped(one, foe) > 0,
      Disarmed: one.disarmed,
      Down: one.down,
    };
    return {
      summary: `Skill gives ${diceOf(EQUALS + foe.skill - one.skill, bout.rules)} · at range ${distanceOf(a, b)}`,
      gauge: { label: 'Wounds left', left: Math.max(0, woundsOut - one.wounds), full: woundsOut },
      tags: Object.entries(states).flatMap(([tag, holds]) => (holds ? [tag] : [])),
      facts: TRAITS.map((trait) => [capitalised(trait), number(weaponOf(one)[trait])]),
    };
  },
  setLost: (one, wounds) => Object.assign(one, { wounds }),
  problem,
  ...toTheFinish(fight, () => 'if each keeps to their manoeuvre'),
});

export const guest: Guest = {
  ...names,
  about: 'Roll 1, 2 or 3. The greater your lead in skill, the smaller your die.',
  games: [duel, task],
  figures,
  duel: duelSystem(names, { rules, fighter: fighter.strict() }, (switches, a, b) => {
    const bout: Bout<Rules, Fighter> = {
      rules: switches,
      fighters: [
        { ...a, name: 'the first' },
        { ...b, name: 'the second' },
      ],
    };
    const sentence = problem(bout);
    return sentence ? refuse(sentence) : solveFight(fight, bout);
  }),
};
