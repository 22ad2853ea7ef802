import { createCharacter } from '#records/characters';
import { libraryOf } from '#records/library/entries';
import type { GearSource } from '#rules/characters/gear-text';
import { copySheet } from '#rules/characters/sheet-copying';
import type { Parsed } from '#shared/contract/index';
import type { CommandContext } from './context';
import { asInLibrary } from './library/items';
import { enterThalers } from './thalers';

export function enterCharacter(
  ctx: CommandContext,
  sheet: Parsed<'character.enter'>,
  source: GearSource = 'file',
): number {
  const { name, player, hireling, stats } = sheet;
  ctx.label = `creating ${name}`;
  return createCharacter(ctx, { name, player, hireling, stats }, (character) => {
    copySheet(ctx, character, sheet, libraryOf(ctx.db).spells, source);
    if (source === 'typed') character.gear = character.gear.map((gear) => asInLibrary(ctx, gear));
    enterThalers(ctx, character.id, sheet.thalers, 'Brought along');
  });
}
