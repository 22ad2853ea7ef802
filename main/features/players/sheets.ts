import type { QueryContext } from '#play/context';
import { UNNAMED } from '#play/fights/in-sight';
import { figuresOf, sheetView } from '#play/sheet-view';
import { calendarOf } from '#records/calendar';
import { campaignRow } from '#records/campaign';
import { loadCharacter } from '#records/characters';
import { openWounds } from '#rules/abilities/powers';
import { describeSpell } from '#rules/characters/spells';
import { timeToMend } from '#rules/characters/wounds';
import { listAbilities, timeLeft, writeRule } from '#shared/abilities/write';
import { dateOf } from '#shared/calendar';
import type { AbilityView, GearView } from '#shared/contract/party';
import type { PlayersSheet, PlayersSheets } from '#shared/contract/players';
import { openWords } from '#shared/markup';
import { gearRemarks, usesLeft } from '#shared/sheet-words';
import { asItSeems, asKnown, knownAbilities } from './known';
import { openCalendar } from './prose';

/** These are counted before the hidden are dropped, since a count goes by its place among them. */
const knownPowers = (powers: AbilityView[]) =>
  powers.flatMap(({ ability, counts }) =>
    knownAbilities([ability]).map((known) => ({
      rule: writeRule(known),
      name: known.name,
      left: counts.map(usesLeft).join(', '),
    })),
  );

/** What is used up stays on the GM's sheet, to be bought again, but nobody has it. */
export const knownGear = (all: GearView[]) =>
  all
    .filter(({ quantity }) => quantity > 0)
    .map(asItSeems)
    .map((gear) => ({ ...gear, remarks: gearRemarks(gear), powers: knownPowers(gear.powers) }));

/** The allow-list takes from this only the fields that it names. */
function sheetOf(ctx: QueryContext, characterId: number): PlayersSheet {
  const { db } = ctx;
  const sheet = sheetView(ctx, characterId);
  const character = asKnown(loadCharacter(db, characterId));
  return {
    ...sheet,
    ...figuresOf(ctx, character),
    name: openWords(sheet.name) || UNNAMED,
    accomplishments: character.accomplishments.map(({ text, fulfilledAt, reward }) => ({
      name: text,
      fulfilled: fulfilledAt !== null,
      reward,
    })),
    wounds: openWounds(ctx, character).map((wound) => ({
      name: wound.name,
      effect: listAbilities(wound.abilities),
      lasts: timeToMend(ctx, wound),
    })),
    conditions: character.conditions.map((condition) => ({
      name: condition.name,
      effect: listAbilities(condition.abilities),
      lasts: timeLeft(condition),
    })),
    gear: knownGear(sheet.gear),
    spells: character.spells.map((spell) => ({
      ...spell,
      summary: describeSpell(spell),
      spent: spell.readyAt > ctx.now,
    })),
    techniques: knownPowers(sheet.techniques),
  };
}

export const sheetsOf = (ctx: QueryContext, characterIds: number[]): PlayersSheets => ({
  campaign: campaignRow.get(ctx.db, 1).name,
  night: ctx.night,
  date: dateOf(openCalendar(calendarOf(ctx.db)), ctx.now),
  sheets: characterIds.map((id) => sheetOf(ctx, id)),
});
