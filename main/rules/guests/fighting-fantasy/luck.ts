import { percent } from '#shared/words';
import { bad, good, say, strong } from '../../log/words';
import { chanceOf } from '../../outcomes';
import { type Bout, type Named, pairOf } from '../guest';
import { ask, everyResult, part, type Table } from '../table';
import { type Fighter, initial, luckOf, staminaOf } from './hero';
import { fightRound, type Switches } from './round';

const isLucky = part((table, name: string, luck: number): boolean => {
  const roll = table.roll('2d6', ask(name, 'Test your Luck'));
  const lucky = roll.value <= luck;
  table.log?.(
    'roll',
    say`${strong(name)} is ${lucky ? good('lucky') : bad('unlucky')}`,
    say`${roll} against Luck ${luck}, which drops to ${Math.max(0, luck - 1)}`,
  );
  return lucky;
});

export const chanceOfLuck = (luck: number): number =>
  chanceOf(
    everyResult((table) => isLucky(table, '', luck)),
    Boolean,
  );

export function testLuck(table: Table, hero: Named<Fighter>): boolean {
  const luck = luckOf(hero);
  if (luck > 0) hero.tests++;
  return isLucky(table, hero.name, luck);
}

interface Gamble {
  target: Named<Fighter>;
  damage: number;
  lucky: number;
  unlucky: number;
}

function dares(
  table: Table,
  hero: Named<Fighter>,
  { target, damage, lucky, unlucky }: Gamble,
): boolean {
  const luck = luckOf(hero);
  if (hero.habit === 'never' || luck === 0 || damage === 0 || damage === Infinity) return false;
  if (hero.habit === 'sure') return luck >= 7;
  if (hero.habit === 'decisive') return damage >= staminaOf(target) !== lucky >= staminaOf(target);
  // Odds and estimates keep no log, and take the default without needing the question.
  if (!table.log) return false;
  const prompt = `${hero.name} ${target === hero ? 'takes' : 'deals'} ${damage}. Test Luck ${luck}?`;
  const test = `Test it: ${percent(chanceOfLuck(luck))} for ${lucky}, otherwise ${unlucky}`;
  return table.choose(prompt, ['Let it stand', test]) === 1;
}

function afterLuck(table: Table, hero: Named<Fighter>, gamble: Gamble): number {
  if (!dares(table, hero, gamble)) return gamble.damage;
  const damage = testLuck(table, hero) ? gamble.lucky : gamble.unlucky;
  table.log?.(
    'blow',
    say`${strong(gamble.target.name)} takes ${strong(damage)}, not ${gamble.damage}`,
  );
  return damage;
}

/** The striker may test Luck to deal more, and then the target to take less. */
function land(
  table: Table,
  spite: boolean,
  striker: Named<Fighter>,
  target: Named<Fighter>,
  rolled: number,
) {
  const [lucky, unlucky] = spite ? [rolled * 2, Math.floor(rolled / 2)] : [rolled + 2, rolled - 1];
  const damage = afterLuck(table, striker, { target, damage: rolled, lucky, unlucky });
  const taken = afterLuck(table, target, {
    target,
    damage,
    lucky: damage - 1,
    unlucky: damage + 1,
  });
  target.lost += Math.min(taken, staminaOf(target));
  if (staminaOf(target) === 0) table.log?.('death', say`${strong(target.name)} ${bad('falls')}`);
}

export function playRound(table: Table, bout: Bout<Switches, Fighter>): void {
  const [a, b] = pairOf(bout);
  const [onA, onB] = fightRound(
    table,
    bout.rules,
    [initial(a, 'skill'), initial(b, 'skill')],
    [a.name, b.name],
  );
  land(table, bout.rules.spite, a, b, onB);
  land(table, bout.rules.spite, b, a, onA);
}
