import { z } from 'zod';
import type { Subject } from '../subject';
import { query, returns } from './define';
import type { GoodsKey } from './treasury';

/** Plain text and matched words in turn, beginning with plain. */
export type Marked = string[];

/** One line of a character's sheet. */
export interface SheetRow {
  list: 'gear' | 'wounds' | 'tasks' | 'spells';
  id: number;
}

export type Target =
  | { to: 'subject'; subject: Subject }
  | { to: 'sheet'; characterId: number; row: SheetRow }
  | { to: 'track'; characterId: number }
  | { to: 'log'; night: number; id: number }
  | { to: 'condition'; id: number }
  | { to: 'rumour'; id: number }
  | { to: 'hex'; hex: number }
  | { to: 'goods'; of: GoodsKey }
  | { to: 'treasury' | 'calendar' | 'handouts' };

export interface Hit {
  key: string;
  /** "Wound", "Room". */
  kind: string;
  title: Marked;
  /** Every word is in its name. */
  byName: boolean;
  /** Who, where and when. */
  facts: Marked;
  /** The passage that holds whichever words the title and the facts do not. */
  snippet: Marked;
  target: Target;
}

export const searchQueries = {
  'search.find': query(() => z.object({ text: z.string() }), returns<Hit[]>()),
};
