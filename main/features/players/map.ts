import type { QueryContext } from '#play/context';
import { tokensOn } from '#play/tokens';
import { holdingRows } from '#records/holdings';
import { loadMap } from '#records/maps';
import { playersMap, withoutSecrets } from '#rules/expeditions/players-map';
import type { Parsed } from '#shared/contract/index';
import { maskOf } from '#shared/map/mask';
import { Plan } from '#shared/map/plan';
import { openWords } from '#shared/markup';
import type { Database } from '#store/database';

export function mapForPlayers(db: Database, holdingId: number, whole: boolean) {
  const model = loadMap(db, holdingId);
  const plan = new Plan(model);
  const { picture } = model;
  const seen = whole ? withoutSecrets(model, plan) : model.revealed;
  return {
    map: {
      ...playersMap(whole ? { ...model, party: null } : model, plan, seen),
      tokens: whole ? [] : tokensOn(db, holdingId),
    },
    mask: picture && maskOf(picture, seen),
  };
}

export function printOf({ db }: QueryContext, { holdingId, whole }: Parsed<'map.forPlayers'>) {
  const name = openWords(holdingRows.get(db, holdingId).name);
  return {
    title: name ? `${name}, players’ map` : 'Players’ map',
    ...mapForPlayers(db, holdingId, whole),
  };
}
