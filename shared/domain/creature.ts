import { z } from 'zod';
import type { Subject } from '../subject';
import type { Rank, Stat } from '../terms';
import { type Ability, abilities, type Condition, type Uses } from './ability';
import { line, name, whole } from './fields';
import type { Gear } from './gear';

/** The id of a row that has not been stored yet. */
export const UNSAVED = 0;

export interface Task {
  id: number;
  name: string;
  letters: number;
  master: boolean;
  /** The stat it was last rolled with. */
  stat: Stat | null;
  /** The scene in which it last earned a letter. */
  letterScene: number | null;
}

export interface Wound {
  id: number;
  name: string;
  abilities: Ability[];
  takenAt: number;
  /** Null for a wound that lasts for good. */
  healsAt: number | null;
}

export const spellText = z.object({
  name,
  level: whole('Spell level', 0, 12).nullable(),
  /** 0 is instant. */
  rounds: whole('Casting time', 0, 99),
  range: line('The range', 80),
  text: line('The description', 2000),
  /** Each happens when it is cast. */
  abilities,
});
export type SpellText = z.infer<typeof spellText>;

export interface Spell extends SpellText {
  id: number;
  /** The minute from which it can be cast again. */
  readyAt: number;
}

/** What characters and monsters have in common, and what outlasts a fight. */
export interface Creature {
  subject: Subject;
  name: string;
  /** Its dice are in a player's hand. */
  played: boolean;
  /** Takes critical wounds instead of simply dropping. */
  named: boolean;
  hits: number;
  maxHits: number;
  mana: number;
  dead: boolean;
  rank: Rank;
  /** Null for monsters, which neither have stats nor learn from experience. */
  stats: Record<Stat, number> | null;
  tasks: Task[];
  wounds: Wound[];
  spells: Spell[];
  /** Its own: a character's techniques, or those of a monster's stat block. */
  abilities: Ability[];
  /** Of all its abilities but its gear's, which keeps its own count. */
  uses: Uses;
  conditions: (Condition & { id: number })[];
  gear: Gear[];
}
