import type { BestiaryEntry } from '#shared/domain/monster';
import type { RandomTable } from '#shared/domain/random-table';
import type { Armour } from '#shared/terms';

export interface FoundTable extends RandomTable {
  kind: 'table';
}

export interface FoundMonster extends Partial<BestiaryEntry> {
  kind: 'monster';
  name: string;
  level: number;
  armour: Armour;
  /** The original text. */
  source: string;
}

/** What a reader made of a file, with a sentence for each thing that it could not use. */
export interface Reading<Item> {
  found: Item[];
  warnings: string[];
}
