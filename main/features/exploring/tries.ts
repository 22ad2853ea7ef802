import type { CommandContext, Commands, Under } from '#play/context';
import { uncoverLoot } from '#play/loot';
import { passTurn, rollForWanderers } from '#play/turns';
import { saveCharacter } from '#records/characters';
import { groupInHand } from '#records/groups';
import { featureRows, hasParty, mapRows } from '#records/maps';
import { editHolding } from '#records/whole-holding';
import type { Attempt } from '#rules/characters/attempts';
import { roomBehind } from '#rules/expeditions/doors';
import { inFront } from '#rules/expeditions/halts';
import { walkUpTo, wayOf } from '#rules/expeditions/moving';
import { marchingOrder } from '#rules/expeditions/springing';
import {
  attemptAt,
  openDoor,
  SEARCHING,
  triesAt,
  tryTask,
  uncover,
} from '#rules/expeditions/tries';
import { isShut } from '#shared/map/features';
import type { Goal } from '#shared/map/halt';
import { Plan } from '#shared/map/plan';
import { squareAt } from '#shared/map/squares';
import { DOOR_NAMES } from '#shared/map/terms';
import { refuse } from '#shared/refusal';
import { companyIn } from './company';
import { moveWithin, resume } from './moves';

export function rollTask(ctx: CommandContext, characterId: number | null, attempt: Attempt) {
  const tried = tryTask(ctx, { party: marchingOrder(groupInHand(ctx.db)), characterId }, attempt);
  saveCharacter(ctx.db, tried.who);
  ctx.label = `${tried.who.name}’s ${attempt.task} roll`;
  return tried;
}

/** Wanderers come before whatever the party had stopped for. `roomId` is where any came. */
function interrupted({ db }: CommandContext, holdingId: number, roomId: number | null) {
  if (roomId !== null) mapRows.update(db, holdingId, { halt: null });
  return roomId;
}

/** The undo step keeps the name of the task. */
export function spendTurn(ctx: CommandContext, holdingId: number): number | null {
  const { label } = ctx;
  const roomId = interrupted(ctx, holdingId, passTurn(ctx, holdingId));
  ctx.label = label;
  return roomId;
}

export const tryCommands: Commands<Under<'door'> | 'explore.search'> = {
  'door.try'(ctx, { id, how, characterId }) {
    const { holdingId, ...found } = featureRows.get(ctx.db, id);
    if (found.kind !== 'door' || !triesAt(found).includes(how))
      refuse('That cannot be tried at this door.');
    const isThere = moveWithin(ctx, holdingId, (holding) => {
      const door = wayOf(holding, id);
      const plan = new Plan(holding);
      const roomId = roomBehind(holding, plan, door);
      const room: Goal | null = roomId === undefined ? null : { type: 'room', roomId };
      const beyond: Goal | null = door.linkId ? { type: 'way', featureId: id } : room;
      return walkUpTo(ctx, holding, door, beyond, companyIn(ctx, holding, plan));
    });
    if (!isThere) return null;
    const { result } = rollTask(ctx, characterId, attemptAt(found, how));
    if (how === 'listen') return null;
    if (result === 'success')
      editHolding(ctx.db, holdingId, (holding) => openDoor(ctx, wayOf(holding, id), how));
    if (how === 'pick') return spendTurn(ctx, holdingId);
    return interrupted(ctx, holdingId, rollForWanderers(ctx, holdingId));
  },

  'door.open'(ctx, { id, withKey }) {
    const { holdingId, ...found } = featureRows.get(ctx.db, id);
    if (!isShut(found)) refuse('That is not a door that stops anyone.');
    if (withKey && found.door !== 'locked') refuse(`A ${DOOR_NAMES[found.door]} has no lock.`);
    const wasInFront = editHolding(ctx.db, holdingId, (holding) => {
      const door = wayOf(holding, id);
      openDoor(ctx, door, withKey ? 'key' : 'hand');
      return inFront(holding).includes(door);
    });
    return wasInFront ? resume(ctx, holdingId) : holdingId;
  },

  'explore.search'(ctx, { holdingId, characterId }) {
    if (!hasParty(ctx.db, holdingId)) refuse('The party must enter before it can search.');
    const { who, result } = rollTask(ctx, characterId, SEARCHING);
    if (result === 'success') {
      const { doors, traps, roomId } = editHolding(ctx.db, holdingId, (holding) => {
        const plan = new Plan(holding);
        const roomId = holding.party && plan.roomAt.get(squareAt(holding.party));
        return { ...uncover(holding, plan), roomId };
      });
      ctx.log({
        type: 'searchPaidOff',
        who,
        doors: doors.length,
        traps: traps.map(({ text }) => text),
        loot: roomId ? uncoverLoot(ctx.db, roomId) : [],
      });
    }
    return spendTurn(ctx, holdingId);
  },
};
