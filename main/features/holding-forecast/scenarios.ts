import type { QueryContext } from '#play/context';
import { storesOf } from '#play/stores';
import { presentCharacters } from '#records/attendance';
import { diceRow } from '#records/campaign';
import { groupInHand, lightOfGroup } from '#records/groups';
import { bestiaryOf } from '#records/library/entries';
import { tableFinder, tablesByRole } from '#records/library/tables';
import { residentsOf } from '#records/residents';
import { isLit } from '#records/supplies';
import { blankHolding, loadHolding } from '#records/whole-holding';
import { defeatOf } from '#rules/characters/monsters';
import { seededDice } from '#rules/dice/seeded';
import type { AimScenario } from '#rules/forecast/holding/aim';
import { lightLeft } from '#rules/forecast/holding/darkness';
import type { HoldingScenario } from '#rules/forecast/holding/scenario';
import { summonedBy } from '#rules/forecast/summoning';
import { rollSeed } from '#rules/holdings/new-map';
import { generateUnpeopled, rollStyleAndName } from '#rules/holdings/stocking';
import { unwatched } from '#rules/outcomes';
import { callsIn } from '#rules/tables/text';
import type { Parsed } from '#shared/contract/index';
import type { RandomTable } from '#shared/domain/random-table';
import { refuse } from '#shared/refusal';
import type { Database } from '#store/database';

function tablesCalledBy(db: Database, text: string): RandomTable[] {
  const find = tableFinder(db);
  const calledBy = (line: string) => callsIn(line).flatMap((name) => find(name) ?? []);
  const reached = new Set(calledBy(text));
  for (const { rows } of reached)
    for (const table of rows.flatMap((row) => calledBy(row.text))) reached.add(table);
  return [...reached].map(({ find: _find, ...table }) => table);
}

function partyAndSetting(ctx: QueryContext, isInside: boolean) {
  const { db, rules, conditions, now } = ctx;
  const party = isInside ? groupInHand(db) : presentCharacters(db);
  if (party.length === 0) refuse('A forecast needs a character in the party.');
  const light = lightLeft(ctx, storesOf(ctx, party), isInside ? lightOfGroup(db) : null);
  return { party, light, setting: { rules, conditions, now } };
}

export function holdingScenarioOf(
  ctx: QueryContext,
  { holdingId, conduct }: Parsed<'forecast.holding'>,
): HoldingScenario {
  const { db } = ctx;
  const whole = loadHolding(db, holdingId);
  const { party, setting, light: carried } = partyAndSetting(ctx, whole.party !== null);
  const light = isLit(db, holdingId) ? null : carried;
  if (whole.rooms.length === 0) refuse('A forecast needs a room.');
  // Without its prose, writing a room's text leaves it the same job, which is answered from memory.
  const rooms = whole.rooms.map((room) => ({ ...room, readAloud: '', notes: '' }));
  const holding = { ...whole, rooms, threshold: '', notes: '' };
  const residents = residentsOf(db, holdingId).filter(({ monster }) => !defeatOf(monster));
  const creatures = [...party, ...residents.map(({ monster }) => monster)];
  const mayGrow = holding.wanderers !== '' || summonedBy(creatures, holding.features).length > 0;
  const bestiary = mayGrow ? bestiaryOf(db) : [];
  const tables = tablesCalledBy(db, holding.wanderers);
  return { setting, conduct, party, light, holding, residents, bestiary, tables };
}

/** The Holding that `holding.create` would make of this, before anyone moves in. */
export function aimScenarioOf(ctx: QueryContext, given: Parsed<'forecast.aim'>): AimScenario {
  const { db } = ctx;
  const { level, aim, conduct, kindId } = given;
  const { party, setting, light } = partyAndSetting(ctx, false);
  const holding = blankHolding(db, level);
  // A job cannot throw the campaign's dice, and each new Holding must still have a seed of its own.
  const seed =
    given.seed || rollSeed(seededDice(`${diceRow.get(db, 1).seed} ${holding.nextRoomId}`));
  const play = unwatched(setting, seededDice(seed));
  const tables = tablesByRole(db);
  const { style } = rollStyleAndName(play.dice, tables, given.style);
  generateUnpeopled(play, holding, tables, { style, seed });
  const bestiary = bestiaryOf(db);
  return {
    setting,
    conduct,
    party,
    light,
    holding,
    residents: [],
    bestiary,
    tables: [],
    aim,
    kindId,
  };
}
