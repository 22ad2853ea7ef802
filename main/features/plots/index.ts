import type { Queries } from '#play/context';
import { placeRows } from '#records/holdings';
import { notesAt } from '#records/journal';
import { planCommands, planQueries } from './plans';
import { rumourCommands, rumourQueries } from './rumours';

const peopleQueries: Queries<'people.at' | 'people.places'> = {
  'people.places': ({ db }) =>
    placeRows
      .all(db)
      .map(({ id, name }) => ({ id, name }))
      .sort((a, b) => a.name.localeCompare(b.name)),

  'people.at': ({ db }, { placeId }) => notesAt(db, placeId).map(({ text, ...note }) => note),
};

export const queries = { ...rumourQueries, ...planQueries, ...peopleQueries };
export const commands = { ...rumourCommands, ...planCommands };
