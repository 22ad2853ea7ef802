import { count } from '#shared/words';
import { bad, good, say, strong } from '../../log/words';
import type { Modifier } from '../../modifiers';
import type { Named } from '../guest';
import { type GuestPlay, part } from '../play';
import {
  cramped,
  type Fighter,
  inReach,
  type Manoeuvre,
  type Rules,
  weaponOf,
  woundsOf,
} from './fighter';
import { type Check, CRITICAL, check, DEGREES, EQUALS } from './ranks';

/** A fighter in the course of a round. */
export interface Side {
  one: Named<Fighter>;
  /** The manoeuvre that still stands, once footwork and getting up have taken their toll. */
  does: Manoeuvre | null;
}

export interface Blow {
  /** 0 if it missed or was cancelled. */
  degree: number;
  /** A critical success in opening the guard. */
  upsets?: boolean;
}

const MISS: Blow = { degree: 0 };

const rolled = part((play, rules: Rules, asked: Check) => {
  const { degree, value, working } = check(play, rules, asked);
  play.log?.('roll', say`${strong(asked.who)} ${asked.why}`, working());
  return { degree, isClearMiss: value >= rules.clearMiss };
});

/** A roll of one's skill against the other's. */
export function contest(
  play: GuestPlay,
  rules: Rules,
  [one, foe]: [Named<Fighter>, Fighter],
  why: string,
  shifts: Modifier[],
  lethality = 0,
) {
  const skill = { label: 'skill', value: foe.skill - one.skill };
  return rolled(play, rules, {
    who: one.name,
    why,
    from: EQUALS,
    shifts: [skill, ...shifts],
    lethality,
  });
}

const aid = (label: string, points: number): Modifier => ({ label, value: -points });
const offRange = (one: Fighter, foe: Fighter): Modifier => ({
  label: 'too close',
  value: cramped(one, foe),
});
const deftly = (one: Fighter): Modifier => aid('manoeuvrability', weaponOf(one).manoeuvrability);
const covering = ({ does }: Side): Modifier => ({
  label: 'covered',
  value: does === 'covered' ? 1 : 0,
});

function isParried(play: GuestPlay, rules: Rules, target: Side, striker: Fighter, degree: number) {
  if (target.does !== 'defend' && target.does !== 'covered') return false;
  const shifts = [offRange(target.one, striker), covering(target), deftly(target.one)];
  return contest(play, rules, [target.one, striker], 'defends', shifts).degree >= degree;
}

function isTurned(
  play: GuestPlay,
  rules: Rules,
  target: Named<Fighter>,
  striker: Fighter,
  pastShield: boolean,
) {
  const shield = target.shield && !pastShield;
  if (target.armour === 'none' && !shield) return false;
  const shifts = [
    aid('shield', shield && target.armour !== 'none' ? 1 : 0),
    { label: 'penetration', value: weaponOf(striker).penetration },
  ];
  const from = target.armour === 'none' ? rules.loneShield : rules[target.armour];
  return rolled(play, rules, { who: target.name, why: 'checks armour', from, shifts }).degree > 0;
}

interface Strike {
  why: string;
  shifts?: Modifier[];
  pastShield?: boolean;
  /** The degree of a faster hit already taken, which this one must better. */
  beaten?: number;
}

export function strike(
  play: GuestPlay,
  rules: Rules,
  one: Named<Fighter>,
  target: Side,
  { why, shifts = [], pastShield = false, beaten = 0 }: Strike,
) {
  const foe = target.one;
  const all = [offRange(one, foe), ...shifts];
  const { lethality } = weaponOf(one);
  const { degree, isClearMiss } = contest(play, rules, [one, foe], why, all, lethality);
  function stoppedBy(): string | null {
    if (degree <= beaten) return 'the faster hit';
    if (isParried(play, rules, target, one, degree)) return 'the defence';
    return isTurned(play, rules, foe, one, pastShield) ? 'the armour' : null;
  }
  const stop = degree > 0 ? stoppedBy() : null;
  if (stop) play.log?.('note', say`The hit is ${good('cancelled')} by ${stop}`);
  else if (degree > 0)
    play.log?.(
      'blow',
      say`${strong(foe.name)} takes a ${DEGREES[degree] ?? ''} hit: ${bad(count(woundsOf(degree, rules), 'wound'))}`,
    );
  return { degree: stop ? 0 : degree, isClearMiss };
}

function openGuard(
  play: GuestPlay,
  rules: Rules,
  { one }: Side,
  target: Side,
  wary: Modifier,
  beaten: number,
) {
  const shifts = [offRange(one, target.one), wary, deftly(one)];
  const opening = contest(play, rules, [one, target.one], 'tries to open the guard', shifts);
  if (opening.degree === 0) return opening;
  const { speed, manoeuvrability } = weaponOf(one);
  const followUp = {
    why: 'follows up',
    shifts: [aid('open guard', Math.max(speed, manoeuvrability, 1))],
    pastShield: true,
    beaten,
  };
  const { degree } = strike(play, rules, one, target, followUp);
  return { degree, isClearMiss: false, upsets: opening.degree === CRITICAL };
}

/** One side's turn: the blow it deals, and the one it takes from a counterattack. */
export const turn = part(
  (play, rules: Rules, side: Side, target: Side, beaten: number): [dealt: Blow, taken: Blow] => {
    const { one, does } = side;
    const attacks = does === 'attack' || does === 'covered' || does === 'open';
    if (!attacks || !inReach(one, target.one)) return [MISS, MISS];
    const wary = { label: 'counterattack', value: target.does === 'counter' ? 1 : 0 };
    const shifts = does === 'covered' ? [wary, covering(side), deftly(one)] : [wary];
    const why = does === 'covered' ? 'makes a covered attack' : 'attacks';
    const { isClearMiss, ...blow } =
      does === 'open'
        ? openGuard(play, rules, side, target, wary, beaten)
        : strike(play, rules, one, target, { why, shifts, beaten });
    if (target.does !== 'counter' || !isClearMiss || !inReach(target.one, one)) return [blow, MISS];
    const riposte = {
      why: 'counters the clear miss',
      shifts: [aid('speed', weaponOf(target.one).speed)],
    };
    return [blow, { degree: strike(play, rules, target.one, side, riposte).degree }];
  },
);
