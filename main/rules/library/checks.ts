import type { z } from 'zod';
import type { Ability, Effect } from '#shared/domain/ability';
import type { StatBlock } from '#shared/domain/monster';
import { inField, refuse } from '#shared/refusal';
import { effectsIn } from '../abilities/aims';
import { parse } from '../dice/notation';

/** Dice that cannot be read are refused now, rather than in the middle of a fight. */
export function checkDice(field: string, dice: string): void {
  if (dice) inField(field, () => parse(dice));
}

export function checkEffects(field: string, effects: Effect[]): void {
  for (const outcome of effects.flatMap(({ outcomes }) => outcomes)) {
    const rolled = outcome.type === 'condition' ? outcome.lasts : outcome;
    if (typeof rolled !== 'string' && 'dice' in rolled) inField(field, () => parse(rolled.dice));
  }
}

export const checkAbilities = (field: string, abilities: Ability[]): void =>
  checkEffects(field, effectsIn(abilities));

/** `path` leads to the block within its form. */
export function checkMonsterDice(
  { hitDice, damage, abilities, spells }: StatBlock,
  path = '',
): void {
  checkDice(`${path}hitDice`, hitDice);
  checkDice(`${path}damage`, damage);
  checkAbilities(`${path}abilities`, abilities);
  for (const spell of spells) checkAbilities(`${path}spells`, spell.abilities);
}

export function parseOrRefuse<Output>(schema: z.ZodType<Output>, value: unknown): Output {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  return refuse(issue?.message ?? 'It cannot be read.', issue?.path.join('.'));
}
