import { z } from 'zod';
import type { Hardship } from '../supply-terms';
import type { Stat, Status, Way } from '../terms';
import { abilities } from './ability';
import type { Creature } from './creature';
import { line, prose, whole } from './fields';

export const LEVEL_SOURCES = ['start', 'trove', 'accomplishment', 'gm'] as const;

export interface Level {
  id: number;
  source: (typeof LEVEL_SOURCES)[number];
  /** The Trove or Accomplishment that earned it. */
  reason: string;
  /** Null while the level is earned but not yet taken. */
  way: Way | null;
  /** Maximum Hits once it was taken; null when nobody rolled them here. */
  maxHits: number | null;
  earnedAt: number;
}

export const SPENDINGS = ['level', 'stat', 'reward'] as const;

export interface Accomplishment {
  id: number;
  text: string;
  endgame: boolean;
  fulfilledAt: number | null;
  spentOn: (typeof SPENDINGS)[number] | null;
  /** What spending it bought, in words. */
  reward: string;
}

/** What the GM writes on a sheet with no rule in the way. The contract and the sheet follow this. */
export const characterDetails = z.object({
  fcOverride: whole('FC', -5, 30).nullable(),
  style: line('The style'),
  /** Secret Weapon Techniques, and whatever else is the character's own. */
  abilities,
  notes: prose,
});
export type CharacterDetails = z.infer<typeof characterDetails>;

export interface Character extends Creature, CharacterDetails {
  id: number;
  player: string;
  hireling: boolean;
  /** What they are while alive; `dead` outranks it. */
  standing: Exclude<Status, 'dead'>;
  /** The GM has dealt with their death: gear, thalers and a replacement. */
  mourned: boolean;
  stats: Record<Stat, number>;
  manaOverride: number | null;
  lettersOwed: number;
  spellsOwed: number;
  /** How many days running they have gone without food. */
  daysUnfed: number;
  /** Those that they are under, even if the GM has lifted the condition. */
  hardships: Hardship[];
  portrait: string | null;
  levels: Level[];
  accomplishments: Accomplishment[];
}
