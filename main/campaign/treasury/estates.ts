// What becomes of the belongings of those who die or are deleted.
import { say, told } from '#rules/telling';
import { refuse } from '#shared/refusal';
import { count } from '#shared/words';
import type { CommandContext } from '../context';
import { enter, moveThalers, thalersOf } from '../party/ledger';
import { gearRows } from '../party/tables';
import { moveGear, strikeOff } from './goods';
import { holder } from './holders';

export function bequeath(ctx: CommandContext, fromId: number, toId: number | null): void {
  if (fromId === toId) refuse('The dead cannot inherit from themselves.', 'heir');
  const [from, to] = [holder(ctx.db, fromId), holder(ctx.db, toId)];
  const wording = { given: `Left to ${to.name}`, received: `Inherited from ${from.name}` };
  const items = gearRows.of(ctx.db, ['characterId', fromId]);
  const thalers = Math.max(0, thalersOf(ctx.db, fromId));
  for (const gear of items) moveGear(ctx, gear, gear.quantity, toId, wording);
  moveThalers(ctx, fromId, toId, thalers, wording);
  const estate = `${count(items.length, 'item')} and ${count(thalers, 'thaler')}`;
  ctx.log(told('note', say`${from.link} leaves ${estate} to ${to.link}`));
}

/** What a deleted character held goes with them. Their entries stay, under their name. */
export function closeAccount(ctx: CommandContext, characterId: number): void {
  const { name } = holder(ctx.db, characterId);
  const reason = `Left the campaign with ${name}`;
  for (const gear of gearRows.of(ctx.db, ['characterId', characterId]))
    strikeOff(ctx, gear, reason);
  enter(ctx, characterId, -thalersOf(ctx.db, characterId), reason);
  ctx.db.run('UPDATE ledger SET formerHolder = ? WHERE characterId = ?', name, characterId);
}
