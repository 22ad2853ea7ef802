import { bearerIdsOf, carriedTroves, droppedRows } from '#records/bearers';
import { groupsOf, isSplit } from '#records/groups';
import type { Group } from '#rules/expeditions/groups';
import { type Square, squareAt } from '#shared/map/squares';
import type { Token } from '#shared/map/tokens';
import { openWords } from '#shared/markup';
import type { Database } from '#store/database';
import { groupIdBearing } from './troves';

/** Its first member's initials, or the first two letters of a single name. */
export function markOfGroup({ members: [first] }: Group): string {
  const words = openWords(first?.name ?? '').match(/[\p{L}\p{N}]+/gu) ?? [];
  const letters = words.length > 1 ? words.map(([initial]) => initial) : [...words.join('')];
  return letters.slice(0, 2).join('');
}

/** Groups on one square stand this far apart. */
const ELBOW_ROOM = 0.85;

/** The players know all of these. */
export function tokensOn(db: Database, holdingId: number): Token[] {
  const dropped = droppedRows
    .of(db, ['holdingId', holdingId])
    .map(({ x, y }): Token => ({ x, y, kind: 'dropped', text: '' }));
  const bearing = carriedTroves(db)
    .filter(({ trove }) => bearerIdsOf(db, trove.id).length > 0)
    .map(({ trove }) => groupIdBearing(db, trove.id));
  const split = isSplit(db);
  if (!split && bearing.length === 0) return dropped;

  const taken: Square[] = [];
  const groups = groupsOf(db).flatMap((group): Token[] => {
    const { id, spot } = group;
    if (spot?.holdingId !== holdingId) return [];
    const before = taken.filter((square) => square === squareAt(spot)).length;
    taken.push(squareAt(spot));
    const at = { x: spot.x + before * ELBOW_ROOM, y: spot.y };
    const own: Token = {
      ...at,
      kind: id === null ? 'in hand' : 'waiting',
      text: markOfGroup(group),
    };
    const gem: Token = { ...at, kind: 'borne', text: '' };
    return [...(split ? [own] : []), ...(bearing.includes(id) ? [gem] : [])];
  });
  return [...dropped, ...groups];
}
