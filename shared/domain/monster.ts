import { z } from 'zod';
import { ARMOURS, MELEE_WEAPONS, MISSILE_WEAPONS, STYLES } from '../terms';
import { abilities } from './ability';
import { type Creature, spellText } from './creature';
import { diceText, line, name, prose, whole } from './fields';
import type { Attitude } from './meeting';

export const statBlock = z.object({
  name,
  plural: name,
  /** What the players call it. Empty means its name, without any secrets. */
  knownAs: line('The name for the players', 80),
  // A leader is a level above its Holding, and borrowed monsters can be higher still.
  level: whole('Level', 1, 40),
  /** Null, like an empty `hitDice` or `damage`, follows the rules. */
  fc: whole('FC', -5, 30).nullable(),
  hitDice: diceText,
  damage: diceText,
  armour: z.enum(ARMOURS),
  shield: z.boolean(),
  melee: z.enum([...MELEE_WEAPONS, 'natural', 'unarmed']),
  missile: z.enum(MISSILE_WEAPONS).nullable(),
  attacks: whole('Attacks', 1, 12),
  named: z.boolean(),
  description: line('The description', 2000),
  abilities,
  spells: z.array(spellText).max(24),
});
export type StatBlock = z.infer<typeof statBlock>;

export const bestiaryEntry = statBlock.extend({
  /** What one of these is called when it leads a Holding of them. */
  leader: line('The leader’s title', 80),
  /** The style of Holding that it is most at home in. */
  haunt: z.enum(STYLES).nullable(),
  /** The text that it was imported from. */
  source: prose,
});
export type BestiaryEntry = z.infer<typeof bestiaryEntry>;

export interface Monster extends Creature {
  id: number;
  groupId: number;
  /** Null for the first and only one of its name. */
  number: number | null;
  /** What the GM calls this one, in place of its kind and number. */
  label: string;
  roomId: number | null;
  shieldSmashed: boolean;
  /** It will come to its next fight unseen. */
  hidden: boolean;
  /** It gave up in its last fight, and has not taken up arms since. */
  surrendered: boolean;
  /** Towards the party. Null until they have met. */
  attitude: Attitude | null;
}

export type Defeat = 'dead' | 'down' | 'surrendered';
