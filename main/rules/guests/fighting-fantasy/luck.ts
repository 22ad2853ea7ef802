import { percent } from '#shared/words';
import { bad, good, say, strong } from '../../log/words';
import { chanceOf } from '../../outcomes';
import { type Bout, type Named, pairOf } from '../guest';
import { ask, everyResult, type GuestPlay, part } from '../play';
import { type Fighter, initial, luckOf, staminaOf } from './hero';
import { fightRound, type Switches } from './round';

const isLucky = part((play, name: string, luck: number): boolean => {
  const roll = play.roll('2d6', ask(name, 'Test your Luck'));
  const lucky = roll.value <= luck;
  play.log?.(
    'roll',
    say`${strong(name)} is ${lucky ? good('lucky') : bad('unlucky')}`,
    say`${roll} against Luck ${luck}, which drops to ${Math.max(0, luck - 1)}`,
  );
  return lucky;
});

export const chanceOfLuck = (luck: number): number =>
  chanceOf(
    everyResult((play) => isLucky(play, '', luck)),
    Boolean,
  );

export function testLuck(play: GuestPlay, hero: Named<Fighter>): boolean {
  const luck = luckOf(hero);
  if (luck > 0) hero.tests++;
  return isLucky(play, hero.name, luck);
}

interface Gamble {
  target: Named<Fighter>;
  damage: number;
  lucky: number;
  unlucky: number;
}

function dares(
  play: GuestPlay,
  hero: Named<Fighter>,
  { target, damage, lucky, unlucky }: Gamble,
): boolean {
  const luck = luckOf(hero);
  if (hero.habit === 'never' || luck === 0 || damage === 0 || damage === Infinity) return false;
  if (hero.habit === 'sure') return luck >= 7;
  if (hero.habit === 'decisive') return damage >= staminaOf(target) !== lucky >= staminaOf(target);
  // Odds and estimates keep no log, and take the default without needing the question.
  if (!play.log) return false;
  const prompt = `${hero.name} ${target === hero ? 'takes' : 'deals'} ${damage}. Test Luck ${luck}?`;
  const test = `Test it: ${percent(chanceOfLuck(luck))} for ${lucky}, otherwise ${unlucky}`;
  return play.choose(prompt, ['Let it stand', test]) === 1;
}

function afterLuck(play: GuestPlay, hero: Named<Fighter>, gamble: Gamble): number {
  if (!dares(play, hero, gamble)) return gamble.damage;
  const damage = testLuck(play, hero) ? gamble.lucky : gamble.unlucky;
  play.log?.(
    'blow',
    say`${strong(gamble.target.name)} takes ${strong(damage)}, not ${gamble.damage}`,
  );
  return damage;
}

/** The striker may test Luck to deal more, and then the target to take less. */
function land(
  play: GuestPlay,
  spite: boolean,
  striker: Named<Fighter>,
  target: Named<Fighter>,
  rolled: number,
) {
  const [lucky, unlucky] = spite ? [rolled * 2, Math.floor(rolled / 2)] : [rolled + 2, rolled - 1];
  const damage = afterLuck(play, striker, { target, damage: rolled, lucky, unlucky });
  const taken = afterLuck(play, target, {
    target,
    damage,
    lucky: damage - 1,
    unlucky: damage + 1,
  });
  target.lost += Math.min(taken, staminaOf(target));
  if (staminaOf(target) === 0) play.log?.('death', say`${strong(target.name)} ${bad('falls')}`);
}

export function playRound(play: GuestPlay, bout: Bout<Switches, Fighter>): void {
  const [a, b] = pairOf(bout);
  const [onA, onB] = fightRound(
    play,
    bout.rules,
    [initial(a, 'skill'), initial(b, 'skill')],
    [a.name, b.name],
  );
  land(play, bout.rules.spite, a, b, onB);
  land(play, bout.rules.spite, b, a, onA);
}
