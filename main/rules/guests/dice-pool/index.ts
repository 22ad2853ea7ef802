import { count } from '#shared/words';
import { bad, say, strong } from '../../log/words';
import { toTheFinish } from '../fight';
import { type Bout, type Guest, game, type Named } from '../guest';
import type { GuestPlay } from '../play';
import { duel } from './duel';
import { armed, type Fighter, fighter, type Rules, rules } from './gear';
import { figures } from './published';
import { type Armed, fightRound, splitsOf } from './round';
import { task } from './task';

const hpOf = ({ hp, lost }: Fighter): number => Math.max(0, hp - lost);

/** Odds and estimates keep no log and ask nobody, so they leave the split to be drawn. */
function readied(play: GuestPlay, one: Named<Fighter>, rules: Rules): Armed {
  const gear = armed(one, rules);
  if (one.split !== 'ask' || !play.log) return gear;
  const pool = gear.dice + gear.guard;
  const half = Math.min(gear.dice, Math.ceil(pool / 2));
  const others = [...Array(gear.dice + 1).keys()].filter((dice) => dice !== half);
  const attacks = [half, ...others];
  const chosen = play.choose(
    `How does ${one.name} split ${count(pool, 'die', 'dice')} into attack / defence?`,
    attacks.map((dice) => `${dice} / ${pool - dice}`),
    attacks,
  );
  return { ...gear, attack: attacks[chosen] ?? half };
}

function playRound(
  play: GuestPlay,
  { rules, fighters: [hero, ...others] }: Bout<Rules, Fighter>,
): void {
  const standing = others.filter((foe) => hpOf(foe) > 0);
  const names = standing.map(({ name }) => name);
  const chosen = names.length > 1 ? play.choose(`Whom does ${hero.name} strike?`, names) : 0;
  const foes = [...standing.splice(chosen, 1), ...standing];
  const losses = fightRound(
    play,
    readied(play, hero, rules),
    foes.map((foe) => readied(play, foe, rules)),
  );
  for (const [i, one] of [hero, ...foes].entries()) {
    one.lost += Math.min(losses[i] ?? 0, hpOf(one));
    if (hpOf(one) === 0) play.log?.('death', say`${strong(one.name)} ${bad('falls')}`);
  }
}

const fight = game<Rules, Fighter>({
  name: 'fight',
  title: 'Fight',
  step: 'Fight a round',
  rules,
  fighter,
  seats: [{ name: 'Champion', split: 'ask' }, { name: 'Raider' }],
  extras: { add: 'Add an attacker', names: ['Brigand', 'Cutthroat'] },
  card(one, bout) {
    const gear = armed(one, bout.rules);
    const pool =
      gear.guard > 0 ? `${gear.dice} + ${gear.guard} dice` : count(gear.dice, 'die', 'dice');
    const [split] = splitsOf(gear);
    return {
      summary: `${pool} · d6! + ${gear.damage} · Abs ${gear.abs}`,
      gauge: { label: 'Hit points', left: hpOf(one), full: one.hp },
      tags:
        one.split === 'fixed' && split ? [`${split.attack} attack, ${split.defence} defend`] : [],
    };
  },
  setLost: (one, lost) => Object.assign(one, { lost }),
  ...toTheFinish<Rules, Fighter>(
    { round: playRound, isOut: (one) => hpOf(one) === 0, stateOf: ({ lost }) => [lost] },
    ({ fighters }) => {
      const splits = fighters.some(({ split }) => split === 'ask')
        ? '“Ask each round” splits at random'
        : 'each keeps splitting as set';
      return `if ${splits}${fighters.length > 2 ? ' and attackers are struck in order' : ''}`;
    },
  ),
});

export const guest: Guest = {
  name: duel.name,
  title: 'Dice pool',
  caveat: 'A reconstruction',
  about: 'Fantasy! Old School Gaming, with its core rule fitted to published results.',
  games: [fight, task],
  figures,
  duel,
};
