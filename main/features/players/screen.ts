// Which scene the screen shows. It follows play alone, and never where the GM happens to be looking.
import type { QueryContext } from '#play/context';
import { hasSeenFoes } from '#play/fights/in-sight';
import { calendarOf } from '#records/calendar';
import { campaignRow } from '#records/campaign';
import { runningFights } from '#records/fights';
import { groupIdIn, lightOfGroup } from '#records/groups';
import { holdingRows } from '#records/holdings';
import { isFirstNight, nightBefore } from '#records/journal';
import { journeyOf } from '#records/journey';
import { lastLinesOfFight } from '#records/log';
import { mapRows } from '#records/maps';
import { handoutOnShow, screenPreference } from '#records/players-screen';
import { regionSettings } from '#records/region';
import { StoredFight } from '#records/stored-fight';
import { placeOfParty } from '#records/visits';
import { minutesLeft } from '#rules/expeditions/light';
import { dateOf } from '#shared/calendar';
import { timeOf } from '#shared/clock';
import type { Cues, Showing, Surround } from '#shared/contract/players-screen';
import type { ScreenSettings } from '#shared/contract/screen';
import { openWords } from '#shared/markup';
import type { Database } from '#store/database';
import { around, floorOf } from './camera';
import { fightBoardOf } from './fight-board';
import { momentAfter } from './moments';
import { partyCards } from './party-cards';
import { openCalendar } from './prose';
import { recapOf } from './recap';
import { worldOf } from './world';

const MOST_DEEDS = 6;
const MOST_RUMOURS = 4;
const MOST_HEXES = 24;

/** A fight in which nothing has happened for so many minutes has been left unfinished. */
const LEFT_AFTER = 10;

/**
 * The last one played. Unless `pinned`, it must be the group in hand's, and still going on. A foe
 * must have been seen too, or the screen would give away an ambush.
 */
function fightToShow(ctx: QueryContext, pinned: boolean): StoredFight | undefined {
  const { db, now } = ctx;
  return runningFights(db)
    .map((row) => ({ row, last: lastLinesOfFight(db, row.id, 1)[0] }))
    .filter(
      ({ row, last }) =>
        pinned || (now - (last?.minute ?? now) < LEFT_AFTER && groupIdIn(db, row.id) === null),
    )
    .sort((a, b) => (b.last?.id ?? 0) - (a.last?.id ?? 0))
    .values()
    .map(({ row }) => new StoredFight(ctx, row.id))
    .find((stored) => pinned || hasSeenFoes(stored));
}

/** A map that is revealed by hand, with no token, is being explored until the party is elsewhere. */
function hasLeft(db: Database, holdingId: number): boolean {
  const { partyX, exploredAt } = mapRows.get(db, holdingId);
  if (partyX !== null) return false;
  const here = placeOfParty(db);
  const isAway = here ? here.id !== holdingRows.get(db, holdingId).placeId : Boolean(journeyOf(db));
  return isAway || exploredAt !== null;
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
  const road = journeyOf(db) && regionSettings(db);
  const place = holdingId ? holdingRows.get(db, holdingId) : (placeOfParty(db) ?? road);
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

/** Outside a Holding and a fight: the town that they are in, or else the region as they know it. */
function between(ctx: QueryContext, show: ScreenSettings['show'], surround: Surround): Showing {
  const { region, town, rumours } = worldOf(ctx);
  const told = { ...surround, deeds: lastDeeds(ctx), rumours: rumours.slice(0, MOST_RUMOURS) };
  if (show === 'party') return { kind: 'party', ...told };
  if (town && show !== 'region') return { kind: 'town', ...told, wares: town.wares };
  if (!region) return { kind: 'party', ...told };
  const { extent, party, grid } = region.chart;
  const chart = { ...region.chart, extent: grid ? around(extent, party, MOST_HEXES) : extent };
  return { kind: 'region', ...told, chart };
}

export function screenOf(ctx: QueryContext, cues: Cues): Showing {
  const { db } = ctx;
  const { show, blank, exactHits } = screenPreference.get(db);
  if (blank) return { kind: 'blank' };
  const last = floorOf(db, cues.ping);
  const floor = last && (show === 'map' || !hasLeft(db, last.holdingId)) ? last : null;
  const handout = handoutOnShow(db);
  const isPlay = show === 'auto' || show === 'fight' || (show === 'handout' && !handout);
  const stored = (isPlay && fightToShow(ctx, show === 'fight')) || null;
  const surround = surroundOf(ctx, cues, floor?.holdingId, stored);

  if (handout) return { kind: 'handout', ...surround, hash: handout.picture };
  if (stored) {
    const fight = fightBoardOf(db, stored, exactHits);
    const where = floor ?? { map: null, mask: null, camera: null };
    return { kind: 'fight', ...surround, fight, ...where };
  }
  if (floor && (isPlay || show === 'map'))
    return { kind: 'map', ...surround, deeds: lastDeeds(ctx), ...floor };
  return between(ctx, show, surround);
}
