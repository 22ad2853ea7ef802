import { z } from 'zod';
import { count } from '#shared/words';
import { bad, good, say, strong } from '../../log/words';
import { wholeField } from '../../odds/described-fields';
import { chanceOf } from '../../outcomes';
import { type Bout, game } from '../guest';
import { everyResult, type GuestPlay } from '../play';
import { successes } from './round';

const rules = z.object({
  needed: wholeField('Successes needed', [1, 20], 2, {
    note: 'A helper adds half their dice, rounded down.',
    house: true,
  }),
});
const fighter = z.object({ dice: wholeField('Dice', [1, 20], 4) });

type Rules = z.infer<typeof rules>;
type Fighter = z.infer<typeof fighter>;

const lent = ({ dice }: Fighter): number => Math.floor(dice / 2);

function attempt(play: GuestPlay, { rules, fighters }: Bout<Rules, Fighter>): boolean {
  const [doer, ...helpers] = fighters;
  const dice = helpers.reduce((sum, helper) => sum + lent(helper), doer.dice);
  const { value, working } = successes(play, dice, doer.name, 'task');
  play.log?.(
    'roll',
    say`${strong(doer.name)} ${value >= rules.needed ? good('succeeds') : bad('fails')}`,
    ...helpers.map((helper) => say`${helper.name} adds ${count(lent(helper), 'die', 'dice')}`),
    say`${working()}, with ${rules.needed} needed`,
  );
  return value >= rules.needed;
}

export const task = game({
  name: 'task',
  title: 'Task',
  step: 'Try it',
  unit: 'Try',
  rules,
  fighter,
  seats: [{ name: 'Champion' }],
  extras: { add: 'Add a helper', names: ['Squire', 'Porter', 'Guide'] },
  card: (one, { fighters: [doer] }) => ({
    summary:
      one === doer
        ? `Rolls ${count(one.dice, 'die', 'dice')}, and any from helpers`
        : `Adds ${count(lent(one), 'die', 'dice')}`,
  }),
  round: attempt,
  *odds(bout) {
    const chance = chanceOf(
      everyResult((play) => attempt(play, bout)),
      Boolean,
    );
    yield {
      chances: [
        { label: 'Success', chance, tone: 'good' },
        { label: 'Failure', chance: 1 - chance, tone: 'bad' },
      ],
      note: 'Exact, for one try.',
    };
  },
});
