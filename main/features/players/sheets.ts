import type { QueryContext } from '#play/context';
import { UNNAMED } from '#play/fights/in-sight';
import { sheetView } from '#play/sheet-view';
import { calendarOf } from '#records/calendar';
import { campaignRow } from '#records/campaign';
import { loadCharacter } from '#records/characters';
import { openWounds } from '#rules/abilities/powers';
import { describeSpell } from '#rules/characters/spells';
import { timeToMend } from '#rules/characters/wounds';
import { listAbilities, writeAbilities } from '#shared/abilities/write';
import { dateOf } from '#shared/calendar';
import type { PlayersSheet, PlayersSheets } from '#shared/contract/players';
import type { Ability } from '#shared/domain/ability';
import { openWords } from '#shared/markup';
import { plainText } from '#shared/plain-text';
import { gearRemarks } from '#shared/sheet-words';
import { openCalendar, openProse } from './prose';

const known = (abilities: Ability[]): Ability[] => abilities.filter(({ hidden }) => !hidden);

/** The allow-list takes from this only the fields that it names. */
function sheetOf(ctx: QueryContext, characterId: number): PlayersSheet {
  const { db } = ctx;
  const sheet = sheetView(ctx, characterId);
  const character = loadCharacter(db, characterId);
  return {
    ...sheet,
    name: openWords(sheet.name) || UNNAMED,
    accomplishments: character.accomplishments.map(({ text, fulfilledAt, reward }) => ({
      name: text,
      fulfilled: fulfilledAt !== null,
      reward,
    })),
    wounds: openWounds(ctx, character).map((wound) => ({
      name: wound.name,
      effect: listAbilities(known(wound.abilities)),
      lasts: timeToMend(ctx, wound),
    })),
    gear: sheet.gear.map((gear) => ({ ...gear, remarks: gearRemarks(gear) })),
    spells: sheet.spells.map((spell) => ({
      ...spell,
      summary: describeSpell({ ...spell, abilities: known(spell.abilities) }),
    })),
    techniques: writeAbilities(known(character.abilities)),
    notes: plainText(openProse(sheet.notes)),
  };
}

export const sheetsOf = (ctx: QueryContext, characterIds: number[]): PlayersSheets => ({
  campaign: campaignRow.get(ctx.db, 1).name,
  night: ctx.night,
  date: dateOf(openCalendar(calendarOf(ctx.db)), ctx.now),
  sheets: characterIds.map((id) => sheetOf(ctx, id)),
});
