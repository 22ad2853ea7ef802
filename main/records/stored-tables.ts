import type { Table } from '#store/table';
import { bearerRows, droppedRows } from './bearers';
import { calendarRow, reminderRows } from './calendar';
import { campaignRow, diceRow } from './campaign';
import * as party from './character-rows';
import { hireRows, recurringRows } from './dues';
import { expeditionRows } from './expeditions';
import { factionPlanRows } from './faction-plans';
import { combatantRows, fightRows, sideRows } from './fights';
import { memberRows, waitingRows } from './groups';
import { haltedRow } from './halted-passing';
import * as holdings from './holdings';
import { ruleRows } from './house-rules';
import { attendanceRows, nightRows, noteRows, planRows } from './journal';
import { journeyRow, waysideRows, weatherRows } from './journey';
import { ledgerRows } from './ledger';
import { bestiaryRows, conditionKinds, grimoire } from './library/entries';
import { randomTables, tableRows } from './library/tables';
import { logRows } from './log';
import { lootRows } from './loot';
import { chunkRows } from './map-layers';
import { featureRows, mapRows } from './maps';
import { encounterRows, meetingRows } from './meetings';
import { handoutRows } from './players-screen';
import { REGION_TABLES } from './region-rows';
import { rumourRows } from './rumours';
import { litRows } from './supplies';
import { unopenedRows } from './unopened';
import { visitRows } from './visits';

type StoredTable = Pick<Table<{ id: number }>, 'name' | 'noun' | 'shape' | 'usual' | 'read'>;

/** Every table that undo tracks, with the schema of its rows. */
export const STORED_TABLES: StoredTable[] = [
  campaignRow,
  diceRow,
  ruleRows,
  calendarRow,
  reminderRows,
  party.characterRows,
  party.levelRows,
  party.accomplishmentRows,
  party.taskRows,
  party.gearRows,
  party.spellRows,
  party.woundRows,
  party.conditionRows,
  ledgerRows,
  hireRows,
  recurringRows,
  holdings.placeRows,
  visitRows,
  holdings.holdingRows,
  holdings.roomRows,
  holdings.troveRows,
  holdings.groupRows,
  holdings.monsterRows,
  expeditionRows,
  waitingRows,
  memberRows,
  bearerRows,
  droppedRows,
  lootRows,
  ...REGION_TABLES,
  mapRows,
  meetingRows,
  encounterRows,
  journeyRow,
  waysideRows,
  weatherRows,
  unopenedRows,
  chunkRows,
  featureRows,
  handoutRows,
  fightRows,
  sideRows,
  combatantRows,
  nightRows,
  attendanceRows,
  noteRows,
  planRows,
  rumourRows,
  factionPlanRows,
  haltedRow,
  bestiaryRows,
  grimoire,
  conditionKinds,
  randomTables,
  tableRows,
  logRows,
  litRows,
];
