import type { Queries } from '#play/context';
import { placeRows } from '#records/holdings';
import { notesAt } from '#records/journal';
import { plainMarkdown } from '#records/links';
import { excerpt } from '#records/search/words';
import { withoutSecrets } from '#shared/markup';
import { plainText } from '#shared/plain-text';
import { planCommands, planQueries } from './plans';
import { rumourCommands, rumourQueries } from './rumours';

const peopleQueries: Queries<'people.at' | 'people.places'> = {
  'people.places': ({ db }) =>
    placeRows
      .all(db)
      .map(({ id, name }) => ({ id, name }))
      .sort((a, b) => a.name.localeCompare(b.name)),

  'people.at': ({ db }, { placeId }) =>
    notesAt(db, placeId).map(({ text, ...note }) => {
      const [opening = ''] = plainText(plainMarkdown(db, withoutSecrets(text)))
        .trim()
        .split('\n');
      return { ...note, about: excerpt(opening, []) };
    }),
};

export const queries = { ...rumourQueries, ...planQueries, ...peopleQueries };
export const commands = { ...rumourCommands, ...planCommands };
