import type { CommandContext, Commands, Under } from '#play/context';
import { withCreatures } from '#play/creatures';
import { spawnFromText } from '#play/monsters';
import { groupInHand } from '#records/groups';
import { holdingRows } from '#records/holdings';
import { featureRows, loadMap } from '#records/maps';
import { editHolding } from '#records/whole-holding';
import { inFront, waive } from '#rules/expeditions/halts';
import { closeOn, wayOf } from '#rules/expeditions/moving';
import { caughtBy, marchingOrder, springTrap } from '#rules/expeditions/springing';
import { DISARMING } from '#rules/expeditions/tries';
import { inState, trapState } from '#shared/map/features';
import { Plan } from '#shared/map/plan';
import { nearest } from '#shared/map/squares';
import type { TrapState } from '#shared/map/terms';
import { refuse } from '#shared/refusal';
import type { Subject } from '#shared/subject';
import { rollTask, spendTurn } from './tries';

function trapOf({ db }: CommandContext, id: number) {
  const trap = featureRows.get(db, id);
  return trap.kind === 'trap' ? trap : refuse('That is not a trap.');
}

function mark(ctx: CommandContext, id: number, state: TrapState): void {
  const { text } = trapOf(ctx, id);
  featureRows.update(ctx.db, id, inState(state));
  ctx.log({ type: 'trapMarked', trap: text, state });
}

function spring(ctx: CommandContext, id: number, named: Subject[]): void {
  const { db } = ctx;
  const trap = trapOf(ctx, id);
  const chosen = named.length > 0;
  const subjects = chosen
    ? named
    : caughtBy(trap, marchingOrder(groupInHand(db))).map(({ subject }) => subject);
  if (subjects.length === 0) refuse('Nobody is here to spring it.');
  const { uses, summoned, wentOff } = withCreatures(ctx, subjects, ({ play, ground, find }) =>
    springTrap(play, ground, trap, { victims: [...new Set(subjects.map(find))], chosen }),
  );
  editHolding(db, trap.holdingId, (holding) => {
    const own = Object.assign(wayOf(holding, id), { uses }, wentOff && inState('sprung'));
    if (wentOff) closeOn(holding, own);
    else if (inFront(holding).includes(own)) waive(holding, [own]);
  });

  const { holdingId } = trap;
  for (const { dice, monsters } of summoned) {
    const { roomAt } = new Plan(loadMap(db, holdingId));
    const roomId = roomAt.get(nearest(roomAt.keys(), trap) ?? -1) ?? null;
    const { level } = holdingRows.get(db, holdingId);
    spawnFromText(ctx, `${dice} ${monsters}`, level, roomId, { holdingId, fightId: null });
    ctx.label = 'springing a trap';
  }
}

export const trapCommands: Commands<Under<'trap'>> = {
  'trap.spring': (ctx, { id, subjects }) => spring(ctx, id, subjects),

  'trap.mark': (ctx, { id, state }) => mark(ctx, id, state),

  'trap.disarm'(ctx, { id, characterId }) {
    const trap = trapOf(ctx, id);
    if (trapState(trap) !== 'found') refuse('Only a trap that has been found can be disarmed.');
    const { who, result } = rollTask(ctx, characterId, DISARMING);
    if (result === 'success') mark(ctx, id, 'disarmed');
    if (result === 'fumble') spring(ctx, id, [who.subject]);
    return spendTurn(ctx, trap.holdingId);
  },
};
