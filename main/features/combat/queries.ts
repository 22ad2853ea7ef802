import type { Queries, Under } from '#play/context';
import { fightAtHand } from '#play/fights/editing';
import { frontageOf } from '#play/fights/frontage';
import { previewFoes } from '#play/foe-preview';
import { lootOfFight } from '#play/loot';
import { troveOfFight } from '#play/troves';
import {
  type FightRow,
  fightRows,
  lastEndedFights,
  notableLinesOf,
  remindersOf,
  statusOf,
  unfinishedFights,
  unretiredCharacters,
} from '#records/fights';
import { groupIdIn, groupInHand, groupsOf, isSplit } from '#records/groups';
import { holdingRows, roomRows, roomsOf } from '#records/holdings';
import { differences } from '#records/house-rules';
import { encounterRows } from '#records/meetings';
import { unbeatenIn } from '#records/monsters';
import { titleOf } from '#rules/characters/levels';
import { patientsOf } from '#rules/combat/aftermath';
import { combatantFor, enlisted, type Fight, isEnlisted, isUp } from '#rules/combat/fight';
import { hasFlight } from '#rules/combat/flight';
import { areSpearsWaiting, idlePlayers, queue } from '#rules/combat/order';
import { ambushersOf, isRoutComing, nextBusyPhase, verdictOf } from '#rules/combat/rounds';
import { describeVerdict } from '#rules/combat/summary';
import { attackersDue } from '#rules/combat/turn';
import { hasPartyFled, isTroveAtHand } from '#rules/combat/withdraw';
import { inTurn } from '#rules/expeditions/groups';
import { describeSummary } from '#rules/log/fight-summary';
import type { QueryName } from '#shared/contract/index';
import type { Character } from '#shared/domain/character';
import type { Creature } from '#shared/domain/creature';
import { PHASE_NAMES, SYSTEM_NAMES } from '#shared/terms';
import { count } from '#shared/words';
import type { Database } from '#store/database';
import { usualLevel } from './combatant-commands';
import { woundsDue } from './odds-views';
import { phaseViews, sideViews } from './side-views';
import { turnView } from './turn-view';

const ENDED_FIGHTS_LISTED = 30;

function whereOf(db: Database, { holdingId, roomId }: FightRow): string {
  if (!holdingId) return '';
  return (
    holdingRows.get(db, holdingId).name + (roomId ? `, room ${roomRows.get(db, roomId).key}` : '')
  );
}

/** As when a scout has died, and play goes on with those who waited. */
function isInHandElsewhere(db: Database, fight: Fight): boolean {
  const group = groupInHand(db);
  return group.length > 0 && !group.some(({ subject }) => combatantFor(fight, subject));
}

export const fightQueries: Queries<Under<'fight' | 'fights', QueryName>> = {
  'fights.list': ({ db }) =>
    [
      ...unfinishedFights(db)
        .reverse()
        .sort((a, b) => Math.sign(b.round) - Math.sign(a.round)),
      ...lastEndedFights(db, ENDED_FIGHTS_LISTED),
    ].map((row) => {
      const { id, name, round, night } = row;
      return { id, name, round, night, status: statusOf(row), where: whereOf(db, row) };
    }),

  'fight.view'(ctx, { fightId, focusId }) {
    const stored = fightAtHand(ctx, fightId);
    const { row, fight, setting } = stored;
    const status = statusOf(row);
    const verdict = status === 'running' ? verdictOf(setting, fight) : null;
    const focused = enlisted(fight).find((c) => c.id === focusId);
    const due = status === 'running' ? queue(setting, fight) : [];
    const actor = status === 'ended' ? undefined : (focused ?? due[0]);
    const next = nextBusyPhase(setting, fight);
    const trove = troveOfFight(ctx.db, row);
    return {
      id: row.id,
      name: row.name,
      status,
      where: whereOf(ctx.db, row),
      holdingId: row.holdingId,
      isOnTheRoad: encounterRows.find(ctx.db, row.id) !== undefined,
      roomId: row.roomId,
      system: SYSTEM_NAMES[setting.rules.system],
      ownRules: differences(setting.rules, ctx.rules).length > 0,
      frontage: frontageOf(ctx.db, setting, fight, row.roomId) ?? 0,
      round: fight.round,
      phase: fight.phase,
      phases: phaseViews(stored),
      attackersDue: attackersDue(due).length,
      reminders: status === 'running' ? remindersOf(ctx.db, fightId) : [],
      firstBlows: fight.meleeStep !== 'rest' && areSpearsWaiting(setting, fight),
      wounds: woundsDue(stored),
      sides: sideViews(stored, trove, due, actor),
      turn: actor ? turnView(stored, actor, due) : null,
      idle: idlePlayers(fight)
        .filter((c) => isUp(c) && c.creature.hits > 0 && !due.includes(c) && !next)
        .map((c) => ({ id: c.id, name: c.creature.name })),
      next: isRoutComing(setting, fight, next)
        ? 'Manoeuvre, and the rout'
        : next
          ? PHASE_NAMES[next]
          : `Round ${fight.round + 1}`,
      verdict: verdict && describeVerdict(fight, verdict),
      ambushers: ambushersOf(fight).map(({ id }) => id),
      needsAid: patientsOf(fight).length > 0,
      loot: verdict ? lootOfFight(ctx.db, fightId) : [],
      feet: fight.feet,
      hasFlight: hasFlight(setting, fight),
      partyHasLeft:
        (hasFlight(setting, fight) && hasPartyFled(fight)) ||
        (status === 'ended' && isInHandElsewhere(ctx.db, fight)),
      trove:
        trove && isTroveAtHand(trove, row.roomId)
          ? { id: trove.id, carried: trove.state === 'carried' }
          : null,
      summary: row.summary && {
        ...describeSummary(row.summary),
        notable: notableLinesOf(ctx.db, fightId),
      },
    };
  },

  'fight.reinforcements'(ctx, { fightId }) {
    const { fight, row } = fightAtHand(ctx, fightId);
    const isOut = ({ subject }: Creature) => {
      const c = combatantFor(fight, subject);
      return !c || !isEnlisted(c);
    };
    const fighting = groupIdIn(ctx.db, fightId);
    const groups = statusOf(row) === 'running' && isSplit(ctx.db) ? inTurn(groupsOf(ctx.db)) : [];
    const others = groups.filter(({ id }) => id !== fighting);
    const arrivesAlone = ({ id }: Character) =>
      others.some(({ members }) => members.every((member) => member.id === id));
    return {
      groups: others.flatMap(({ members }) =>
        members[0] ? { characterId: members[0].id, names: members.map(({ name }) => name) } : [],
      ),
      characters: unretiredCharacters(ctx.db)
        .filter((c) => isOut(c) && !arrivesAlone(c))
        .map((c) => ({ id: c.id, name: c.name, title: titleOf(c) })),
      rooms: (row.holdingId ? roomsOf(ctx.db, row.holdingId) : []).flatMap((room) => {
        const waiting = unbeatenIn(ctx.db, room.id).filter(({ monster }) => isOut(monster)).length;
        return waiting > 0
          ? { id: room.id, label: `${room.key} ${room.name}: ${count(waiting, 'resident')}` }
          : [];
      }),
    };
  },

  'fight.readFoes'(ctx, { fightId, text }) {
    return previewFoes(ctx, text, usualLevel(ctx, fightRows.get(ctx.db, fightId)));
  },
};
