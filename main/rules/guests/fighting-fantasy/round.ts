import { z } from 'zod';
import { handful } from '../../characters/stat-rolls';
import { bad, say, strong, sum, terms } from '../../log/words';
import { felt, total } from '../../modifiers';
import { switchField } from '../../odds/described-fields';
import { ask, type GuestPlay, part } from '../play';

export const rules = z.strictObject({
  mightyBlow: switchField('Mighty Blow', {
    note: 'A double six kills. Spite replaces it.',
  }).default(false),
  spite: switchField('Spite', {
    note: 'Each 6 deals 1, whoever wins. Luck doubles or halves what is dealt.',
  }).default(false),
  finesse: switchField('Finesse', {
    note: 'The winner deals 1 more for every 3 points of lead.',
  }).default(false),
  mightyIfLost: switchField('A Mighty Blow kills even in a lost round', {
    initial: true,
    folded: true,
    when: ['mightyBlow', true],
  }).default(true),
});
export type Switches = z.infer<typeof rules>;

function attack(play: GuestPlay, name: string, skill: number) {
  const { faces, roll } = handful(play, 2, ask(name, 'Attack Strength'));
  const sixes = faces.filter((face) => face === 6).length;
  return { name, skill, roll, sixes, strength: roll.value + skill };
}
type Attack = ReturnType<typeof attack>;

function damage(
  play: GuestPlay,
  { spite, finesse, mightyBlow, mightyIfLost }: Switches,
  own: Attack,
  other: Attack,
): number {
  const lead = own.strength - other.strength;
  if (mightyBlow && !spite && own.sixes === 2 && (mightyIfLost || lead >= 0)) {
    play.log?.(
      'blow',
      say`${strong(own.name)} strikes a ${bad('Mighty Blow')}`,
      say`A double six kills`,
    );
    return Infinity;
  }
  const shares = felt([
    { label: 'for winning', value: lead > 0 ? 2 : 0 },
    {
      label: `Finesse for a lead of ${lead}`,
      value: finesse && lead > 0 ? Math.floor(lead / 3) : 0,
    },
    { label: 'Spite', value: spite ? own.sixes : 0 },
  ]);
  if (shares.length > 0)
    play.log?.(
      'blow',
      say`${strong(own.name)} deals ${strong(total(shares))}`,
      say`${terms(shares).slice(2)}`,
    );
  return total(shares);
}

/** The Stamina that each loses in one round, before any Test of Luck. */
export const fightRound = part(
  (
    play,
    switches: Switches,
    skills: [number, number],
    names: [string, string] = ['The first', 'The second'],
  ): [number, number] => {
    const [a, b] = [attack(play, names[0], skills[0]), attack(play, names[1], skills[1])];
    const winner = a.strength > b.strength ? a : b;
    play.log?.(
      'roll',
      a.strength === b.strength
        ? say`The round is tied`
        : say`${strong(winner.name)} wins the round`,
      ...[a, b].map(
        ({ name, roll, skill }) => say`${name} ${sum(roll, [{ label: 'Skill', value: skill }])}`,
      ),
    );
    const dealt = damage(play, switches, a, b);
    return [damage(play, switches, b, a), dealt];
  },
);
