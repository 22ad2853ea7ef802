// Which scene the screen shows. It follows play alone, and never where the GM happens to be looking.
import type { QueryContext } from '#play/context';
import { calendarOf } from '#records/calendar';
import { campaignRow } from '#records/campaign';
import { runningFights } from '#records/fights';
import { groupIdIn, lightOfGroup } from '#records/groups';
import { holdingRows } from '#records/holdings';
import { isFirstNight, nightBefore } from '#records/journal';
import { lastLinesOfFight } from '#records/log';
import { mapRows } from '#records/maps';
import { handoutRows, screenPreference } from '#records/players-screen';
import { StoredFight } from '#records/stored-fight';
import { placeOfParty } from '#records/visits';
import { minutesLeft } from '#rules/expeditions/light';
import { dateOf } from '#shared/calendar';
import { timeOf } from '#shared/clock';
import type { Cues, Showing, Surround } from '#shared/contract/players-screen';
import { openWords } from '#shared/markup';
import type { Database } from '#store/database';
import { floorOf } from './camera';
import { fightBoardOf } from './fight-board';
import { momentAfter } from './moments';
import { partyCards } from './party-cards';
import { openCalendar } from './prose';
import { recapOf } from './recap';

const MOST_DEEDS = 6;

/** A fight in which nothing has happened for so many minutes has been left unfinished. */
const LEFT_AFTER = 10;

/** The last one played. Unless `pinned`, it must be the group in hand's, and still going on. */
function fightToShow({ db, now }: QueryContext, pinned: boolean) {
  return runningFights(db)
    .map((row) => ({ row, last: lastLinesOfFight(db, row.id, 1)[0] }))
    .filter(
      ({ row, last }) =>
        pinned || (now - (last?.minute ?? now) < LEFT_AFTER && groupIdIn(db, row.id) === null),
    )
    .sort((a, b) => (a.last?.id ?? 0) - (b.last?.id ?? 0))
    .at(-1)?.row;
}

/** A map that is revealed by hand, with no token, is being explored until the party is elsewhere. */
function hasLeft(db: Database, holdingId: number): boolean {
  const { partyX, exploredAt } = mapRows.get(db, holdingId);
  const { placeId } = holdingRows.get(db, holdingId);
  return partyX === null && (exploredAt !== null || (placeOfParty(db)?.id ?? placeId) !== placeId);
}

/** Tonight's, made up with those of the night before. */
function lastDeeds(ctx: QueryContext): string[] {
  const { db, night } = ctx;
  const { events } = recapOf(ctx, night);
  const isEnough = events.length >= MOST_DEEDS || isFirstNight(db);
  const earlier = isEnough ? [] : recapOf(ctx, nightBefore(db, night)).events;
  return [...earlier, ...events].slice(-MOST_DEEDS);
}

function surroundOf(
  ctx: QueryContext,
  { since }: Cues,
  holdingId: number | undefined,
  fight: StoredFight | null,
): Surround {
  const { db, now } = ctx;
  const place = holdingId ? holdingRows.get(db, holdingId) : placeOfParty(db);
  const flame = lightOfGroup(db);
  const left = minutesLeft(ctx, flame);
  return {
    place: openWords(place?.name ?? '') || campaignRow.get(db, 1).name,
    time: timeOf(now),
    date: dateOf(openCalendar(calendarOf(db)), now),
    light: left > 0 ? `${flame.light} ${left} min` : '',
    party: partyCards(ctx, fight),
    moment: since === null ? null : momentAfter(ctx, since),
  };
}

export function screenOf(ctx: QueryContext, cues: Cues): Showing {
  const { db } = ctx;
  const { show, blank, exactHits, handoutId } = screenPreference.get(db);
  if (blank) return { kind: 'blank' };
  const last = floorOf(db, cues.ping);
  const floor = last && (show === 'map' || !hasLeft(db, last.holdingId)) ? last : null;
  const row = (show === 'auto' || show === 'fight') && fightToShow(ctx, show === 'fight');
  const stored = row ? new StoredFight(ctx, row.id) : null;
  const surround = surroundOf(ctx, cues, floor?.holdingId, stored);

  const handout = show === 'handout' && handoutRows.find(db, handoutId);
  if (handout) return { kind: 'handout', ...surround, hash: handout.picture };
  if (stored) {
    const fight = fightBoardOf(db, stored, exactHits);
    const where = floor ?? { map: null, mask: null, camera: null };
    return { kind: 'fight', ...surround, fight, ...where };
  }
  const deeds = lastDeeds(ctx);
  if (floor && show !== 'party') return { kind: 'map', ...surround, deeds, ...floor };
  return { kind: 'party', ...surround, deeds };
}
