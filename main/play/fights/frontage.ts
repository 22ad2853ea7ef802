import { loadMap, partysHolding } from '#records/maps';
import type { Fight } from '#rules/combat/fight';
import { frontageAgainst } from '#rules/expeditions/frontage';
import type { Setting } from '#rules/play';
import type { Database } from '#store/database';

/** Until a fight begins or the GM sets it, it is that of the passage in which the party stands. */
export function frontageOf(db: Database, setting: Setting, fight: Fight, roomId: number | null) {
  if (fight.round > 0 || fight.frontage !== null) return fight.frontage;
  const holdingId = setting.rules.passageFrontage && partysHolding(db);
  return holdingId && roomId ? frontageAgainst(setting, loadMap(db, holdingId), roomId) : null;
}
