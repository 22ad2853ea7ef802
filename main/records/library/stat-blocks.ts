// What is stored has none of a form's limits, so that tightening one spoils no campaign.
import { z } from 'zod';
import { storedAbilities } from '#shared/domain/ability';
import { statBlock } from '#shared/domain/monster';

const [int, text] = [z.int(), z.string()];

export const storedSpell = z.object({
  name: text,
  level: int.nullable(),
  rounds: int,
  range: text,
  text,
  abilities: storedAbilities,
});

export const storedBlock = statBlock.extend({
  name: text,
  plural: text,
  knownAs: text,
  level: int,
  fc: int.nullable(),
  hitDice: text,
  damage: text,
  attacks: int,
  description: text,
  abilities: storedAbilities,
  spells: z.array(storedSpell),
});
