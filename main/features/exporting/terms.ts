import { payerOf } from '#play/town/wages';
import { characterRows } from '#records/character-rows';
import { hireRows } from '#records/dues';
import type { Database } from '#store/database';

/** A hireling's terms, if they have any. Without an employer, the party pays. */
export function termsOf(db: Database, { id, hireling }: { id: number; hireling: boolean }) {
  const hire = hireling ? hireRows.find(db, id) : undefined;
  return hire && { ...hire, employer: characterRows.find(db, payerOf(db, hire)) };
}
