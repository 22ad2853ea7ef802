import type { Excerpt, FoundTerms } from '#shared/contract/imports';
import type { Parsed } from '#shared/contract/index';
import type { SpellText } from '#shared/domain/creature';
import type { Item } from '#shared/domain/library';
import type { BestiaryEntry } from '#shared/domain/monster';
import type { RandomTable } from '#shared/domain/random-table';
import type { ReadAs } from '#shared/import-choices';
import type { TableRole } from '#shared/library-sections';
import { Refusal } from '#shared/refusal';
import type { Armour, Status } from '#shared/terms';

export interface FoundTable extends RandomTable {
  kind: 'table';
  /** Only a library's own file gives one. */
  role?: TableRole | null;
}

/** A field that the file says nothing of is absent. */
export interface FoundMonster extends Partial<BestiaryEntry> {
  kind: 'monster';
  name: string;
  level: number;
  armour: Armour;
  /** The original text. */
  source: string;
}

export interface FoundCharacter extends Parsed<'character.enter'> {
  kind: 'character';
  status: Status;
  notes: string;
  terms?: FoundTerms;
}

export interface FoundSpell extends SpellText {
  kind: 'spell';
}

export interface FoundItem extends Item {
  kind: 'item';
}

export type Found = FoundTable | FoundMonster | FoundCharacter | FoundSpell | FoundItem;

/** What a reader made of a file, with a sentence for each thing that it could not use. */
export interface Reading<Thing = Found> {
  found: Thing[];
  /** Where each is written, in a file of text. */
  excerpts?: Excerpt[];
  warnings: string[];
}

/** The file can be read, but only the GM can say as what. */
export class Undecided extends Refusal {
  /** The likeliest answers. */
  readonly kinds: ReadAs[];

  constructor(sentence: string, kinds: ReadAs[]) {
    super(sentence);
    this.kinds = kinds;
  }
}
