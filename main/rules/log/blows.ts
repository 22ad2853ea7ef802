import { z } from 'zod';
import type { Span } from '#shared/domain/log';
import { total } from '../modifiers';
import { resistance, resistedRow } from './abilities';
import { event } from './define';
import { check, flag, int, modifiers, named, roll, text } from './parts';
import { bad, checkRow, say, strong, sum } from './words';

/** What decided whether a blow hit. */
const attempt = z.discriminatedUnion('by', [
  z.object({ by: z.literal('roll'), check }),
  z.object({
    by: z.literal('opposed rolls'),
    own: check,
    other: check,
    result: z.enum(['won', 'tied', 'lost']),
  }),
  z.object({ by: z.literal('helplessness'), victim: named, condition: text.optional() }),
  z.object({ by: z.literal('reported miss'), loser: named }),
  z.object({ by: z.enum(['gm', 'earlier roll']) }),
]);
export type Attempt = z.infer<typeof attempt>;

const damage = z.object({ roll, extraDice: modifiers, reductions: modifiers });
export type Damage = z.infer<typeof damage>;

const OPPOSED_VERBS = { won: 'beats', tied: 'ties', lost: 'loses to' };

function attemptRow(made: Attempt): Span[] {
  switch (made.by) {
    case 'roll':
      return say`${checkRow(made.check)} to hit`;
    case 'opposed rolls':
      return say`${checkRow(made.own)} ${OPPOSED_VERBS[made.result]} ${checkRow(made.other)}`;
    case 'helplessness':
      return say`${made.victim} is ${made.condition ?? 'down'}, and cannot defend`;
    case 'reported miss':
      return say`${made.loser} lost the exchange`;
    case 'gm':
      return say`Entered by the GM`;
    case 'earlier roll':
      return say`After the first blows`;
  }
}

function damageRow({ roll, extraDice, reductions }: Damage): Span[] {
  const sources = extraDice.length > 0 ? ` (${extraDice.map((die) => die.label).join(', ')})` : '';
  const alone = reductions.length === 0 && roll.faces.length > 1 ? ` = ${roll.value}` : '';
  const what = roll.value + total(reductions) < 0 ? ', so no damage' : ' damage';
  return say`${sum(roll, reductions)}${alone}${what}${sources}`;
}

const blow = { who: named, target: named, attempt };
const landed = { ...blow, block: check.optional(), damage: damage.optional() };

export const BLOW_EVENTS = {
  blowMissed: event('blow', blow, ({ who, target, attempt }) => [
    say`${who} misses ${target}`,
    attemptRow(attempt),
  ]),

  blowLanded: event(
    'blow',
    { ...landed, amount: int, drops: flag, resisted: z.array(resistance).optional() },
    ({ who, target, attempt, block, damage, amount, drops, resisted = [] }) => [
      drops
        ? say`${who} drops ${target} with ${strong(amount)}`
        : say`${who} hits ${target} ${amount > 0 ? say`for ${strong(amount)}` : 'but does no harm'}`,
      attemptRow(attempt),
      block ? say`${checkRow(block)} Shield Block fails` : [],
      damage ? damageRow(damage) : [],
      ...resisted.map(resistedRow),
    ],
  ),

  /** `using` is a kind of gear. */
  blowBlocked: event(
    'blow',
    { ...landed, using: text },
    ({ who, target, attempt, block, damage, using }) => [
      say`${target} blocks ${who} with a ${using}`,
      attemptRow(attempt),
      block ? say`${checkRow(block)} Shield Block holds` : [],
      damage ? say`${damageRow(damage)} to the shield` : [],
    ],
  ),

  blowHeld: event('blow', blow, ({ who, target, attempt }) => [
    say`${who} will hit ${target} after the first blows`,
    attemptRow(attempt),
  ]),

  heldBlowLost: event('blow', { who: named }, ({ who }) => [
    say`${who} falls before the blow lands`,
  ]),

  shotSpoiled: event('fight', { who: named }, ({ who }) => [
    say`${who} ${bad('loses the shot')}`,
    say`Hit in Melee`,
  ]),

  shieldSmashed: event('fight', { who: named }, ({ who }) => [
    say`${who}’s shield is ${bad('smashed')}`,
    say`Useless until repaired`,
  ]),
};
