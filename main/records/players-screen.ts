import { z } from 'zod';
import { mapSettings, screenSettings } from '#shared/contract/screen';
import type { Database } from '#store/database';
import { preference } from '#store/preferences';
import { Table } from '#store/table';

export const handoutRows = new Table(
  'handouts',
  'handout',
  z.object({
    id: z.int(),
    name: z.string(),
    picture: z.string(),
    /** The game night on which the players first saw it. */
    shownNight: z.int().nullable(),
  }),
);

export const screenPreference = preference('screen', screenSettings, {
  show: 'auto',
  blank: false,
  exactHits: false,
  handoutId: null,
});

export const mapPreference = preference('screenMap', mapSettings, {
  inches: null,
  toScale: false,
  turns: 0,
  frame: null,
});

/** Only one that counts as seen, so that undoing its showing takes it down. */
export function handoutOnShow(db: Database) {
  const { show, handoutId } = screenPreference.get(db);
  const handout = show === 'handout' ? handoutRows.find(db, handoutId) : undefined;
  return handout?.shownNight === null ? undefined : handout;
}
