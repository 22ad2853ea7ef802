import { describe, expect, test } from 'vitest';
import { EXEMPT_TABLES } from '#store/history';
import { newCampaign, trackedTables } from '../support/campaign';

const { campaign } = newCampaign();
campaign.history.startTracking();
const { sqlite } = campaign.db;
const all = (sql, ...values) => sqlite.prepare(sql).all(...values);

test('every table has all three undo triggers, or none and a listed reason', () => {
  const tables = sqlite.pragma('main.table_list').filter(({ name }) => !name.startsWith('sqlite_'));
  const triggers = (table) =>
    all("SELECT 1 FROM sqlite_temp_schema WHERE name LIKE 'track%' AND tbl_name = ?", table).length;
  const untracked = tables.map(({ name }) => name).filter((name) => triggers(name) !== 3);
  expect(untracked.toSorted()).toEqual(Object.keys(EXEMPT_TABLES).toSorted());
  expect(untracked.filter((name) => triggers(name) > 0)).toEqual([]);
});

test('the file holds no triggers or views', () => {
  expect(all("SELECT name FROM main.sqlite_schema WHERE type IN ('trigger', 'view')")).toEqual([]);
});

describe.each(trackedTables(campaign))('the tracked table %s', (table) => {
  const columns = sqlite.pragma(`table_info(${table})`);
  const indexes = sqlite.pragma(`index_list(${table})`);

  test('is STRICT, and keyed by an integer id with no other unique index', () => {
    expect(sqlite.pragma(`table_list(${table})`)).toMatchObject([{ strict: 1 }]);
    expect(columns.filter(({ pk }) => pk)).toMatchObject([{ name: 'id', type: 'INTEGER' }]);
    expect(indexes.filter(({ unique }) => unique)).toEqual([]);
  });

  test('holds no BLOB', () => {
    expect(columns.filter(({ type }) => type === 'BLOB' || type === 'ANY')).toEqual([]);
  });
});
