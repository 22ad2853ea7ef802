import { gearList, receive, takeUp } from '#rules/characters/gear';
import { say, strong, told } from '#rules/telling';
import type { Gear } from '#shared/domain/character';
import { UNSAVED } from '#shared/domain/creature';
import type { Span } from '#shared/domain/log';
import { refuse } from '#shared/refusal';
import { count } from '#shared/words';
import type { Database } from '#store/database';
import type { CommandContext, Commands, Under } from '../context';
import { editCharacter, partOf } from './characters';
import { enter, thalersOf } from './ledger';
import { characterRows, gearRows } from './tables';

/** A character, or with a null id the party itself. */
function holder(db: Database, id: number | null): { name: string; link: Span[] } {
  if (id === null) return { name: 'the party', link: say`${strong('the party')}` };
  const { name } = characterRows.get(db, id);
  return { name, link: say`${{ subject: { type: 'character', id }, name }}` };
}

const ownerOf = (db: Database, gearId: number): number | null =>
  db.number('SELECT characterId FROM gear WHERE id = ?', gearId) || null;

export function giveGear(ctx: CommandContext, toId: number | null, items: Gear[]): void {
  const fresh = items.map((gear) => ({ ...gear, id: UNSAVED, inUse: false }));
  if (toId === null) for (const gear of fresh) gearRows.insert(ctx.db, gear);
  else editCharacter(ctx, toId, (character) => fresh.map((gear) => receive(character, gear)));
}

function moveGear(ctx: CommandContext, toId: number | null, items: Gear[]): void {
  for (const gear of items) gearRows.remove(ctx.db, gear.id);
  giveGear(ctx, toId, items);
}

export function bequeath(ctx: CommandContext, fromId: number, toId: number | null): void {
  if (fromId === toId) refuse('The dead cannot inherit from themselves.', 'heir');
  const [from, to] = [holder(ctx.db, fromId), holder(ctx.db, toId)];
  const gear = gearRows.of(ctx.db, ['characterId', fromId]);
  const thalers = Math.max(0, thalersOf(ctx.db, fromId));
  moveGear(ctx, toId, gear);
  enter(ctx, fromId, -thalers, `Left to ${to.name}`);
  enter(ctx, toId, thalers, `Inherited from ${from.name}`);
  const estate = `${count(gear.length, 'item')} and ${count(thalers, 'thaler')}`;
  ctx.log(told('note', say`${from.link} leaves ${estate} to ${to.link}`));
}

export const belongingCommands: Commands<Under<'gear' | 'thalers'>> = {
  'gear.add'(ctx, { characterId, text }) {
    const items = gearList(text);
    if (items.length === 0) refuse('Name the gear, as in “sword, 3 torches”.', 'text');
    giveGear(ctx, characterId, items);
  },

  'gear.update'(ctx, { id, ...patch }) {
    gearRows.update(ctx.db, id, patch);
    const ownerId = ownerOf(ctx.db, id);
    if (ownerId === null) return;
    editCharacter(ctx, ownerId, (character) => {
      const gear = partOf(character.gear, id);
      if (gear.inUse) takeUp(character, gear);
    });
  },

  'gear.give'(ctx, { id, toId }) {
    const gear = gearRows.get(ctx.db, id);
    const [from, to] = [holder(ctx.db, ownerOf(ctx.db, id)), holder(ctx.db, toId)];
    moveGear(ctx, toId, [gear]);
    ctx.log(told('note', say`${gear.name} passes from ${from.link} to ${to.link}`));
  },

  'gear.remove'(ctx, { id }) {
    ctx.label = `dropping ${gearRows.get(ctx.db, id).name}`;
    gearRows.remove(ctx.db, id);
  },

  'thalers.record'(ctx, { characterId, thalers, to, reason }) {
    const from = holder(ctx.db, characterId);
    const sum = strong(count(thalers, 'thaler'));
    if (to === 'earned') {
      enter(ctx, characterId, thalers, reason || 'Gained');
      ctx.log(told('note', say`${sum} gained by ${from.link}`, say`${reason}`));
      return;
    }
    const has = thalersOf(ctx.db, characterId);
    if (thalers > has)
      ctx.gate(`That is more than the ${count(has, 'thaler')} that ${from.name} has.`);
    if (to === 'spent') {
      enter(ctx, characterId, -thalers, reason || 'Spent');
      ctx.log(told('note', say`${sum} spent by ${from.link}`, say`${reason}`));
      return;
    }
    const toId = to === 'party' ? null : to;
    const receiver = holder(ctx.db, toId);
    const why = reason && `: ${reason}`;
    enter(ctx, characterId, -thalers, `To ${receiver.name}${why}`);
    enter(ctx, toId, thalers, `From ${from.name}${why}`);
    ctx.log(told('note', say`${sum} from ${from.link} to ${receiver.link}`, say`${reason}`));
  },
};
