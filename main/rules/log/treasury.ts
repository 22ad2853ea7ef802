// Troves, goods and thalers. A `reason` or a `source` is what the GM typed.
import { z } from 'zod';
import type { Span } from '#shared/domain/log';
import { count, listOf, number } from '#shared/words';
import { tierOf } from '../tiers';
import { event } from './define';
import { int, named, text } from './parts';
import { good, say, strong } from './words';

/** A character, or with a null id the party itself. */
export const storedHolder = z.object({ id: int.nullable(), name: text });
export type Holder = z.infer<typeof storedHolder>;

export const link = ({ id, name }: Holder): Span =>
  id === null ? strong(name) : { subject: { type: 'character', id }, name };

export const coin = (thalers: number) => strong(count(thalers, 'thaler'));

export const acquiredBy = (to: Holder, price: number): Span[] =>
  price > 0 ? say`bought by ${link(to)} for ${coin(price)}` : say`gained by ${link(to)}`;

/** `quantity` of a stack that had `outOf`. */
const goods = z.object({ name: text, quantity: int, outOf: int });
export type Goods = z.infer<typeof goods>;

const some = ({ name, quantity, outOf }: Goods) =>
  outOf === 1 ? name : `${name} × ${number(quantity)}`;

/** Why a Trove gives somebody no level, and the level that they had. */
const obstacle = z.object({
  why: z.enum(['dead', 'highest', 'tierTop', 'above', 'wasTierTop', 'wasAbove', 'earnedSince']),
  level: int,
});
export type Obstacle = z.infer<typeof obstacle>;

/** One of the two is null. */
const verdict = z.object({ risesTo: int.nullable(), obstacle: obstacle.nullable() });
export type Verdict = z.infer<typeof verdict>;

/** Empty for someone who rises. */
export function describeObstacle({ obstacle }: Verdict, troveLevel: number): string {
  if (!obstacle) return '';
  const above = `level ${obstacle.level}, above this level ${troveLevel} Holding`;
  const top = `at the top of Tier ${tierOf(obstacle.level)}`;
  return {
    dead: 'is dead',
    highest: 'is at level 12, the highest',
    tierTop: `is ${top} and needs an Accomplishment`,
    above: `is ${above}`,
    wasTierTop: `was ${top} at the time`,
    wasAbove: `was ${above}`,
    earnedSince: 'has since earned the level that it would have given',
  }[obstacle.why];
}

const member = verdict.extend({ who: named });

const creditOf = (of: z.infer<typeof member>, troveLevel: number) =>
  say`${of.who} ${of.risesTo ? good(`earns level ${of.risesTo}`) : describeObstacle(of, troveLevel)}`;

/** `each` goes to every sharer, and the rest to the party. */
const payout = z.object({ each: int, purse: int, goodsWorth: int, items: z.array(text) });
export type Payout = z.infer<typeof payout>;

export function describePayout({ each, purse, goodsWorth, items }: Payout): string {
  const kept = [
    ...(purse > 0 ? [count(purse, 'thaler')] : []),
    ...(goodsWorth > 0 ? [`goods worth ${count(goodsWorth, 'thaler')}`] : []),
    ...items,
  ];
  const sentences = [
    each > 0 && `${count(each, 'thaler')} each.`,
    kept.length > 0 && `The party keeps ${listOf(kept)}.`,
  ];
  return sentences.filter(Boolean).join(' ');
}

const trove = z.object({ id: int, name: text, level: int, holdingId: int.nullable() });
const handing = { from: storedHolder, to: storedHolder, reason: text };

export const TREASURY_EVENTS = {
  troveSafe: event(
    'trove',
    { trove, worth: int, members: z.array(member), payout },
    ({ trove: { name, level, holdingId: id }, worth, members, payout }) => [
      say`The Trove of ${id === null ? strong(name) : { subject: { type: 'holding', id }, name }} is safe: ${count(worth, 'thaler')}`,
      ...members.map((one) => creditOf(one, level)),
      say`${describePayout(payout)}`,
    ],
  ),

  troveCredited: event('plunder', { trove, ...member.shape }, ({ trove, ...credited }) => [
    say`Credit for ${strong(trove.name)}`,
    creditOf(credited, trove.level),
  ]),

  gearGained: event(
    'note',
    { to: storedHolder, gear: z.array(goods), price: int, source: text },
    ({ to, gear, price, source }) => [
      say`${listOf(gear.map(some))} ${acquiredBy(to, price)}`,
      say`${source}`,
    ],
  ),

  gearHandedOver: event('note', { goods, ...handing }, ({ goods, from, to, reason }) => [
    say`${some(goods)} passes from ${link(from)} to ${link(to)}`,
    say`${reason}`,
  ]),

  gearSold: event(
    'note',
    { goods, from: storedHolder, price: int, reason: text },
    ({ goods, from, price, reason }) => [
      say`${some(goods)} sold by ${link(from)} for ${coin(price)}`,
      say`${reason}`,
    ],
  ),

  gearLost: event(
    'note',
    { goods, from: storedHolder, reason: text },
    ({ goods, from, reason }) => [say`${some(goods)} is gone from ${link(from)}`, say`${reason}`],
  ),

  /** Thalers below zero were spent. */
  thalersRecorded: event(
    'note',
    { holder: storedHolder, thalers: int, reason: text },
    ({ holder, thalers, reason }) => [
      say`${coin(Math.abs(thalers))} ${thalers > 0 ? 'gained' : 'spent'} by ${link(holder)}`,
      say`${reason}`,
    ],
  ),

  thalersHandedOver: event(
    'note',
    { thalers: int, ...handing },
    ({ thalers, from, to, reason }) => [
      say`${coin(thalers)} from ${link(from)} to ${link(to)}`,
      say`${reason}`,
    ],
  ),

  thalersShared: event(
    'note',
    { each: int, remainder: int, sharers: z.array(storedHolder), reason: text },
    ({ each, remainder, sharers, reason }) => {
      const names = sharers.flatMap((to, i) => say`${i > 0 ? ', ' : ''}${link(to)}`);
      return [
        say`${coin(each)} each from ${strong('the party')} to ${names}`,
        say`${reason}`,
        remainder > 0 ? say`${count(remainder, 'thaler')} left over, in the purse` : [],
      ];
    },
  ),

  estateLeft: event(
    'note',
    { from: storedHolder, to: storedHolder, items: int, thalers: int },
    ({ from, to, items, thalers }) => [
      say`${link(from)} leaves ${count(items, 'item')} and ${count(thalers, 'thaler')} to ${link(to)}`,
    ],
  ),
};
