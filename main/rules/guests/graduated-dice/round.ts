import { bad, say, strong } from '../../log/words';
import type { Fight } from '../fight';
import { type Bout, type Named, pairOf } from '../guest';
import type { GuestPlay } from '../play';
import { type Blow, contest, type Side, strike, turn } from './blows';
import {
  distanceOf,
  type Fighter,
  inReach,
  LONGEST,
  type Manoeuvre,
  type Rules,
  weaponOf,
  woundsOf,
} from './fighter';

const isOut = ({ wounds }: Fighter, { woundsOut }: Rules): boolean => wounds >= woundsOut;

const note = (play: GuestPlay, { name }: Named<Fighter>, what: string) =>
  play.log?.('note', say`${strong(name)} ${what}`);

const STANCES: Partial<Record<Manoeuvre, string>> = {
  defend: 'stands on the defence',
  counter: 'waits to counterattack',
};

function whyIdle(one: Fighter, distance: number): string | null {
  if (one.manoeuvre === 'recover') return 'has nothing to pick up';
  if (one.manoeuvre === 'close' && distance === 1) return 'can get no closer';
  return one.manoeuvre === 'retreat' && distance >= weaponOf(one).range
    ? 'has no need to give ground'
    : null;
}

/** Getting up or picking up a weapon takes the round. A manoeuvre with nothing to do is an attack. */
function ready(play: GuestPlay, one: Named<Fighter>, foe: Fighter): Side {
  if (one.down) {
    one.down = false;
    note(play, one, 'spends the round getting up');
    return { one, does: null };
  }
  if (one.manoeuvre === 'recover' && one.disarmed) {
    one.disarmed = false;
    note(play, one, 'spends the round picking up the weapon');
    return { one, does: null };
  }
  const idle = whyIdle(one, distanceOf(one, foe));
  const stance = idle ? `${idle}, and goes on the attack` : STANCES[one.manoeuvre];
  if (stance) note(play, one, stance);
  return { one, does: idle ? 'attack' : one.manoeuvre };
}

function step(play: GuestPlay, one: Named<Fighter>, foe: Fighter, towards: 1 | -1): void {
  const to = distanceOf(one, foe) - towards;
  if (to < 1 || to > LONGEST) return;
  // More than one step if a weapon was changed in mid-fight, which moves the range it began at.
  while (distanceOf(one, foe) !== to) one.advance += towards;
  play.log?.('note', say`The range is now ${strong(to)}`);
}

function suffer(
  play: GuestPlay,
  rules: Rules,
  { one }: Side,
  { one: striker }: Side,
  { degree, upsets }: Blow,
): void {
  one.wounds = Math.min(rules.woundsOut, one.wounds + woundsOf(degree, rules));
  if (!upsets) return;
  if (striker.shield) {
    one.down = true;
    note(play, one, 'is knocked down and back');
    step(play, one, striker, -1);
  } else if (one.weapon !== 'fists' && !one.disarmed) {
    one.disarmed = true;
    note(play, one, 'is disarmed');
  }
}

/** The step that a side's footwork earns, or 'open' if failing to close leaves it open to a free attack. */
function footwork(play: GuestPlay, rules: Rules, side: Side, other: Side): 1 | -1 | 'open' | null {
  const [{ one, does }, foe] = [side, other.one];
  const succeeds = (why: string) => contest(play, rules, [one, foe], why, []).degree > 0;
  if (does === 'retreat') return succeeds('tries to give ground') ? -1 : null;
  if (does === null || does === 'defend' || (does !== 'close' && inReach(one, foe))) return null;
  if (does === 'close') side.does = 'attack';
  if (succeeds('tries to break the distance')) return 1;
  return other.does !== null && inReach(foe, one) ? 'open' : null;
}

/** The faster counts first. At equal speed both blows are rolled before either lands. */
function exchange(play: GuestPlay, rules: Rules, first: Side, second: Side): void {
  const land = (side: Side, other: Side, [dealt, taken]: [Blow, Blow]) => {
    suffer(play, rules, other, side, dealt);
    suffer(play, rules, side, other, taken);
  };
  const opening = turn(play, rules, first, second, 0);
  if (weaponOf(first.one).speed === weaponOf(second.one).speed) {
    const answer = turn(play, rules, second, first, 0);
    land(first, second, opening);
    land(second, first, answer);
    return;
  }
  land(first, second, opening);
  if (!isOut(second.one, rules) && !second.one.down)
    land(second, first, turn(play, rules, second, first, opening[0].degree));
}

function playRound(play: GuestPlay, bout: Bout<Rules, Fighter>): void {
  const { rules } = bout;
  const [a, b] = pairOf(bout);
  const sides = [ready(play, a, b), ready(play, b, a)] as const;
  const [first, second] = weaponOf(b).speed > weaponOf(a).speed ? [sides[1], sides[0]] : sides;
  const moves = [
    { side: first, other: second, move: footwork(play, rules, first, second) },
    { side: second, other: first, move: footwork(play, rules, second, first) },
  ];
  // A free attack is made at the old range, cannot be answered, and takes the place of the exchange.
  const caught = moves.filter(({ move }) => move === 'open');
  for (const { side, other } of caught) {
    const unguarded = { ...side, does: null };
    const blow = strike(play, rules, other.one, unguarded, { why: 'makes a free attack' });
    suffer(play, rules, side, other, blow);
  }
  const steps = moves.reduce((sum, { move }) => sum + (typeof move === 'number' ? move : 0), 0);
  if (steps !== 0) step(play, a, b, steps > 0 ? 1 : -1);
  if (caught.length === 0) exchange(play, rules, first, second);
  for (const one of [a, b]) {
    if (isOut(one, rules))
      play.log?.('death', say`${strong(one.name)} is ${bad('out of the fight')}`);
  }
}

export const fight: Fight<Rules, Fighter> = {
  round: playRound,
  isOut,
  stateOf: ({ wounds, disarmed, down }, bout) => [
    wounds,
    disarmed,
    down,
    distanceOf(...pairOf(bout)),
  ],
};
