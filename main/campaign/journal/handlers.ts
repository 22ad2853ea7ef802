import type { Queries } from '../context';
import { locate } from './subjects';

export const journalQueries: Queries<'links.locate'> = {
  'links.locate': ({ db }, subject) => locate(db, subject),
};

export const journalCommands = {};
