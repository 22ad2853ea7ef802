import { isDeepStrictEqual } from 'node:util';
import type { QueryContext } from '#play/context';
import { tokensOn } from '#play/tokens';
import { holdingRows } from '#records/holdings';
import { loadMap } from '#records/maps';
import { playersMap, withoutSecrets } from '#rules/expeditions/players-map';
import type { Parsed } from '#shared/contract/index';
import { maskOf } from '#shared/map/mask';
import type { MapModel } from '#shared/map/model';
import { Plan } from '#shared/map/plan';
import { openWords } from '#shared/markup';
import type { Database } from '#store/database';

function drawn(model: MapModel, whole: boolean) {
  const plan = new Plan(model);
  const { picture } = model;
  const seen = whole ? withoutSecrets(model, plan) : model.revealed;
  return {
    map: playersMap(whole ? { ...model, party: null } : model, plan, seen),
    mask: picture && maskOf(picture, seen),
  };
}

let last: { from: [MapModel, boolean]; made: ReturnType<typeof drawn> } | undefined;

/** The screen asks after every blow of a fight, so a map that has not changed is not drawn again. */
export function mapForPlayers(db: Database, holdingId: number, whole: boolean) {
  const from: [MapModel, boolean] = [loadMap(db, holdingId), whole];
  if (!last || !isDeepStrictEqual(last.from, from)) last = { from, made: drawn(...from) };
  const { map, mask } = last.made;
  return { map: { ...map, tokens: whole ? [] : tokensOn(db, holdingId) }, mask };
}

export function printOf({ db }: QueryContext, { holdingId, whole }: Parsed<'map.forPlayers'>) {
  const name = openWords(holdingRows.get(db, holdingId).name);
  return {
    title: name ? `${name}, players’ map` : 'Players’ map',
    ...mapForPlayers(db, holdingId, whole),
  };
}
