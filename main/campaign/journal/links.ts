import { replaceLinks, writeLink } from '#shared/markup';
import type { Database } from '#store/database';
import { lookUp } from './subjects';

/** Stored text as anybody would write it, with each link as [[Its name today]]. */
export const plainMarkdown = (db: Database, text: string): string =>
  replaceLinks(text, ({ name, subject, alias }) =>
    writeLink({ name: (subject && lookUp(db, subject)?.name) ?? name, subject: null, alias }),
  );
