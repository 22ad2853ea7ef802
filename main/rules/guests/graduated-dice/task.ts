import { z } from 'zod';
import type { Chance } from '#shared/domain/guests';
import { bad, good, say, strong } from '../../log/words';
import { wholeField } from '../../odds/described-fields';
import { chanceOf } from '../../outcomes';
import { type Bout, game } from '../guest';
import { everyResult, type GuestPlay } from '../play';
import { check, diceOf, EQUALS, ladder, WORST, withinRanks } from './ranks';

const rules = z.object({
  from: wholeField('Starting rank', [1, WORST], EQUALS),
  difficulty: wholeField('Difficulty', [0, 9], 2),
  ...ladder.shape,
});
const fighter = z.object({ skill: wholeField('Skill', [0, 9], 3) });
type Rules = z.infer<typeof rules>;
type Fighter = z.infer<typeof fighter>;

const FUMBLE = -1;
export const RESULTS: (Omit<Chance, 'chance'> & { degree: number })[] = [
  { degree: 3, label: 'Critical', tone: 'good' },
  { degree: 2, label: 'Moderate', tone: 'good' },
  { degree: 1, label: 'Minor', tone: 'good' },
  { degree: 0, label: 'Failure', tone: 'even' },
  { degree: FUMBLE, label: 'Critical failure', tone: 'bad' },
];

const lead = ({ skill }: Fighter, { difficulty }: Rules): number => skill - difficulty;

function attempt(play: GuestPlay, { rules, fighters: [one] }: Bout<Rules, Fighter>): number {
  const shifts = [{ label: 'skill', value: -lead(one, rules) }];
  const { degree, isFumble, working } = check(play, rules, {
    who: one.name,
    why: 'the task',
    from: rules.from,
    shifts,
  });
  play.log?.(
    'roll',
    say`${strong(one.name)} ${degree > 0 ? good('succeeds') : bad('fails')}`,
    working(),
  );
  return isFumble ? FUMBLE : degree;
}

export function chancesOf(bout: Bout<Rules, Fighter>): Chance[] {
  const results = everyResult((play) => attempt(play, bout));
  return RESULTS.map(({ degree, ...rest }) => ({
    ...rest,
    chance: chanceOf(results, (result) => result === degree),
  }));
}

export const task = game<Rules, Fighter>({
  name: 'task',
  title: 'Task',
  step: 'Try it',
  unit: 'Try',
  rules,
  fighter,
  seats: [{ name: 'Adventurer' }],
  card(one, { rules }) {
    const rank = withinRanks(rules.from - lead(one, rules));
    return { summary: `Rolls ${diceOf(rank, rules)}, at rank ${rank}` };
  },
  round: attempt,
  odds: (bout) => [{ chances: chancesOf(bout), note: 'Exact, for one try.' }],
});
