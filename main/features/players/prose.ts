// The GM's own words, as the players may read them.

import type { Calendar } from '#shared/calendar';
import { openWords, replaceLinks, withoutSecrets } from '#shared/markup';

/** A link's name cannot hold a secret's marks, and has one % for each pair. "50% off" is no pair. */
function openLinkName(name: string): string {
  if (/^[^%]*\d%(?: [^%]*)?$/.test(name)) return name;
  const isClosed = name.split('%').length % 2 === 1;
  return name.replace(isClosed ? / *%.*%/ : / *%.*/, '').trim();
}

/** What a link hides behind its alias is cut even where a secret has taken the link's end. */
const BROKEN_LINK = /\[\[[^[\]|\n]*\|/g;

/** Markdown without secrets, in which each link is its alias or the name it was written with. */
export const openProse = (text: string): string =>
  replaceLinks(withoutSecrets(text), (link) => link.alias ?? openLinkName(link.name)).replace(
    BROKEN_LINK,
    '',
  );

export const openCalendar = ({ months, era, firstDay }: Calendar): Calendar => ({
  months: months.map(({ name, days }) => ({ name: openWords(name), days })),
  era: openWords(era),
  firstDay,
});
