import type { Character } from '#shared/domain/character';
import type { Database } from '#store/database';
import { presentCharacters } from './attendance';

/** Those present who are with the group that the GM is running. */
export const groupInHand = (db: Database): Character[] => presentCharacters(db);
