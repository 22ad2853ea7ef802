import type { CommandContext, Commands, Queries, Under } from '#play/context';
import { campaignRow } from '#records/campaign';
import { loadMap } from '#records/maps';
import {
  handoutOnShow,
  handoutRows,
  mapPreference,
  screenPreference,
} from '#records/players-screen';
import type { QueryName } from '#shared/contract/index';
import type { MapSettings, ScreenSettings } from '#shared/contract/screen';
import { maskOf } from '#shared/map/mask';
import { refuse } from '#shared/refusal';
import type { Database } from '#store/database';
import { storePicture } from '#store/pictures';
import { floorOf } from './camera';
import { statusOf } from './screen-status';

export const screenQueries: Queries<Under<'screen', QueryName>> = {
  'screen.settings'({ db }) {
    const map = mapPreference.get(db);
    return {
      ...screenPreference.get(db),
      ...map,
      locked: map.frame?.holdingId === campaignRow.get(db, 1).holdingId,
      handoutId: handoutOnShow(db)?.id ?? null,
      handouts: handoutRows.all(db).reverse(),
    };
  },
  'screen.status': statusOf,
  'screen.mask'(ctx) {
    const { holdingId } = campaignRow.get(ctx.db, 1);
    const map = holdingId ? loadMap(ctx.db, holdingId) : null;
    return map?.picture ? maskOf(map.picture, map.revealed) : null;
  },
};

/** However a handout comes onto the screen, it has been seen. */
function set(ctx: CommandContext, patch: Partial<ScreenSettings>): void {
  const { db, night } = ctx;
  const settings = { ...screenPreference.get(db), ...patch };
  screenPreference.set(db, settings);
  const isPicked = settings.show === 'handout' && ('show' in patch || 'handoutId' in patch);
  const handout = isPicked && handoutRows.find(db, settings.handoutId);
  if (!handout || handout.shownNight !== null) return;
  handoutRows.update(db, handout.id, { shownNight: night });
  ctx.label = 'showing a handout';
}

const setMap = (db: Database, patch: Partial<MapSettings>): void =>
  mapPreference.set(db, { ...mapPreference.get(db), ...patch });

export const screenCommands: Commands<Under<'screen' | 'handout'>> = {
  'screen.set': set,
  'screen.setMap'({ db }, patch) {
    const { inches, toScale } = { ...mapPreference.get(db), ...patch };
    if (patch.toScale && inches === null) refuse('Give the screen’s diagonal first.', 'inches');
    setMap(db, { ...patch, toScale: toScale && inches !== null });
  },
  'screen.lock'({ db }, { locked }) {
    const floor = locked ? (floorOf(db) ?? refuse('The players have no map to lock yet.')) : null;
    setMap(db, { frame: floor && { holdingId: floor.holdingId, box: floor.camera.focus } });
  },
  'screen.frame'({ db }, frame) {
    if (frame.holdingId !== campaignRow.get(db, 1).holdingId)
      refuse('The players’ screen is not showing this map.');
    setMap(db, { frame });
  },
  'handout.add': ({ db }, { name, bytes }) =>
    void handoutRows.insert(db, {
      name,
      picture: storePicture(db, bytes, 'other'),
      shownNight: null,
    }),
  'handout.update'({ db, night }, { id, name, seen }) {
    const was = handoutRows.get(db, id);
    const shownNight = (seen ?? was.shownNight !== null) ? (was.shownNight ?? night) : null;
    handoutRows.update(db, id, { name: name ?? was.name, shownNight });
  },
  'handout.show': (ctx, { id }) =>
    set(ctx, { show: 'handout', handoutId: handoutRows.get(ctx.db, id).id, blank: false }),
  'handout.remove': ({ db }, { id }) => handoutRows.remove(db, id),
};
