import type { QueryContext } from '#play/context';
import { waresOf } from '#play/town/market';
import { calendarOf } from '#records/calendar';
import { regionSettings } from '#records/region';
import { heardRumours } from '#records/rumours';
import { placeOfParty } from '#records/visits';
import { dateOf } from '#shared/calendar';
import type { PlayersWorld } from '#shared/contract/players-world';
import { openWords } from '#shared/markup';
import { plainText } from '#shared/plain-text';
import { openCalendar, openProse } from './prose';
import { playersChart } from './region';

/** What the players know beyond the Holdings, for their screen and their page alike. */
export function worldOf(ctx: QueryContext): PlayersWorld {
  const { db, now } = ctx;
  const [chart, place] = [playersChart(ctx), placeOfParty(db)];
  const calendar = openCalendar(calendarOf(db));
  return {
    region: chart && { name: regionSettings(db).name, chart },
    town: place?.town ? { name: openWords(place.name) || 'A town', wares: waresOf(ctx) } : null,
    rumours: heardRumours(db).map(({ text, heardAt }) => ({
      text: plainText(openProse(text)),
      heard: dateOf(calendar, heardAt ?? now),
    })),
  };
}
