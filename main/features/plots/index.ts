import type { Queries } from '#play/context';
import { notesAt } from '#records/journal';
import { planCommands, planQueries } from './plans';
import { rumourCommands, rumourQueries } from './rumours';

const peopleQueries: Queries<'people.at'> = {
  'people.at': ({ db }, { placeId }) => notesAt(db, placeId).map(({ text, ...note }) => note),
};

export const queries = { ...rumourQueries, ...planQueries, ...peopleQueries };
export const commands = { ...rumourCommands, ...planCommands };
