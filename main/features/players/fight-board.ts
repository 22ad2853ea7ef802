import { type Band, bandsOf, inSight } from '#play/fights/in-sight';
import type { StoredFight } from '#records/stored-fight';
import { type Combatant, isCharacter, isUp } from '#rules/combat/fight';
import {
  behindTheSpears,
  phaseOf,
  phaseOrder,
  queue,
  restraint,
  turnIsOver,
} from '#rules/combat/order';
import { counted } from '#rules/log/fights';
import { HEALTH, type PlayersFight, type PlayersUnit } from '#shared/contract/players-screen';
import { isPartySide } from '#shared/domain/fight';
import { openWords } from '#shared/markup';
import { capitalised, number } from '#shared/words';
import type { Database } from '#store/database';
import { lastRollsOf } from './last-roll';

function healthOf({
  creature: { hits, maxHits, dead },
  state: { standing },
}: Combatant): (typeof HEALTH)[number] {
  if (dead) return 'dead';
  if (standing === 'fled' || standing === 'surrendered') return standing;
  if (hits <= 0 || standing === 'down') return 'down';
  if (hits >= maxHits) return 'unhurt';
  return hits > maxHits / 2 ? 'hurt' : 'badly hurt';
}

/** The party's cards say all that the board would of these. */
export const hasCard = (c: Combatant): boolean => isCharacter(c) && isPartySide(c.side);

function unitOf({ name, members }: Band, exact: boolean, actor?: Combatant): PlayersUnit {
  const alone = members.length === 1 ? members[0]?.creature : undefined;
  const standing = members.filter((c) => isUp(c) && c.creature.hits > 0 && !c.creature.dead);
  const tally = HEALTH.flatMap((word) => {
    const some = members.filter((c) => healthOf(c) === word && !(exact && standing.includes(c)));
    if (some.length === 0) return [];
    return alone ? capitalised(word) : `${some.length} ${word}`;
  });
  const hits = alone
    ? `${number(alone.hits)} of ${alone.maxHits} Hits`
    : `Hits ${standing.map((c) => c.creature.hits).join(' ')}`;
  const conditions = standing.flatMap(({ state, creature }) => [
    ...new Set([
      ...(state.casting ? ['casting'] : []),
      ...creature.conditions.map((c) => openWords(c.name)).filter(Boolean),
    ]),
  ]);
  return {
    name: counted(name, members.length),
    state: [...(exact && standing.length > 0 ? [hits] : []), ...tally].join(', '),
    health: exact && alone ? Math.min(1, Math.max(0, alone.hits / alone.maxHits)) : null,
    figures: members.map(healthOf).sort((a, b) => HEALTH.indexOf(a) - HEALTH.indexOf(b)),
    conditions: [...Map.groupBy(conditions, (one) => one)].map(([condition, { length }]) =>
      length < members.length ? `${length} ${condition}` : condition,
    ),
    acting: actor !== undefined && members.includes(actor),
    out: standing.length === 0,
    hasCard: members.every(hasCard),
  };
}

const namesOf = (stored: StoredFight, combatants: Combatant[]): string[] =>
  bandsOf(stored, combatants).map(({ name, members }) => counted(name, members.length));

export function fightBoardOf(db: Database, stored: StoredFight, exactHits: boolean): PlayersFight {
  const { fight, setting } = stored;
  const due = queue(setting, fight);
  const waiting = [...due, ...behindTheSpears(setting, fight)];
  const seen = inSight(stored);
  // When a foe means to act is the GM's to know, until that phase comes.
  const later = seen.filter(
    (c) =>
      hasCard(c) &&
      !restraint(fight, c) &&
      !turnIsOver(setting, fight, c) &&
      phaseOf(setting, c) !== fight.phase,
  );
  return {
    round: fight.round,
    phase: fight.phase,
    phases: [...phaseOrder(setting.rules)],
    toAct: namesOf(stored, waiting),
    later: namesOf(stored, later),
    sides: [...Map.groupBy(seen, (c) => c.side)].map(([side, members]) => ({
      name: openWords(side.name) || (isPartySide(side) ? 'Allies' : 'Foes'),
      friendly: isPartySide(side),
      units: bandsOf(stored, members).map((band) =>
        unitOf(band, exactHits || isPartySide(side), due[0]),
      ),
    })),
    ...lastRollsOf(db, stored),
  };
}
