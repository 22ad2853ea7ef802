import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { describe, expect, test } from 'vitest';
import { Campaign } from '#campaign/campaign';
import { STORED_TABLES } from '#records/stored-tables';
import { unsoundSteps } from '#store/verify';
import { drive, tracker } from '../support/campaign';
import { scratchFolder } from '../support/folder';
import { openCopy } from '../support/safety';

const RUNNING = '(SELECT min(id) FROM fights WHERE summary IS NULL AND round > 0)';

/** The format 1 fixture, with what format 1 allowed and format 2 does not. */
function oldCampaign() {
  const path = join(scratchFolder(), 'Old.trove');
  copyFileSync(join(import.meta.dirname, '..', 'fixtures', 'format-1.trove'), path);
  const old = new Sqlite(path);
  old.exec(`
    UPDATE characters SET hits = 99, maxHits = 10 WHERE name = 'Wren';
    UPDATE combatants SET state = json_set(state, '$.hidden', json('true'))
      WHERE fightId = ${RUNNING} AND monsterId NOT NULL;
    INSERT INTO fights VALUES (900, NULL, NULL, 'Second', 1, 1, 'melee', 'open', 0, NULL);
    INSERT INTO sides VALUES (900, 900, 'Party', 0, 0);
    INSERT INTO combatants SELECT NULL, 900, 900, characterId, NULL, position, '{}'
      FROM combatants WHERE fightId = ${RUNNING} AND characterId NOT NULL`);
  old.close();
  return drive(Campaign.open(path));
}

test('in a format 1 campaign everyone is in front, and no passage limits a fight', () => {
  const { rows } = oldCampaign();
  const ranks = [...rows('characters'), ...rows('monsters')].map(({ rank }) => rank);
  expect(new Set(ranks)).toEqual(new Set(['front']));
  const switches = rows('houseRules').map(({ rules }) => JSON.parse(rules).passageFrontage);
  expect(new Set(switches)).toEqual(new Set([false]));
});

test('a format 1 campaign keeps its GM’s numbers, fights and hiding', () => {
  const game = oldCampaign();
  const characterId = game.rows('characters').find(({ name }) => name === 'Wren').id;
  game.run('character.update', { characterId, player: 'Sam' });
  expect(game.sheetOf(characterId)).toMatchObject({ hits: 99, maxHits: 10 });

  const running = game.run('fights.list').filter(({ status }) => status === 'running');
  const [second, first] = running.map(({ id }) => tracker(game, id));
  const foes = first.members().filter(({ subject }) => subject.type === 'monster');
  const hidden = game.rows('monsters').filter((monster) => monster.hidden);
  expect(foes).not.toEqual([]);
  expect(hidden.map(({ id }) => id)).toEqual(
    foes.map(({ subject }) => subject.id).sort((a, b) => a - b),
  );
  for (const { fightId } of [first, second]) game.run('fight.end', { fightId });
  expect([first, second].map((fight) => fight.view().status)).toEqual(['ended', 'ended']);
  game.campaign.close();
});

describe('a format 1 fight with conditions, and with the Saves switch off', () => {
  const open = () => openCopy('format-1-conditions.trove');
  const conditionsIn = (game) =>
    game
      .rows('conditions')
      .map(({ name, rounds }) => `${name} ${rounds ?? '∞'}`)
      .sort()
      .join(', ');
  /** What the conditions come to, each time that they change. */
  function through(game, call) {
    const seen = [conditionsIn(game)];
    while (game.call(call).kind === 'done')
      if (conditionsIn(game) !== seen.at(-1)) seen.push(conditionsIn(game));
    return seen;
  }

  test('has them come, count down and go as they did, through all of its undo and redo', () => {
    const game = open();
    expect([...unsoundSteps(game.campaign.db, STORED_TABLES)]).toEqual([]);
    const past = [
      '',
      'emboldened ∞',
      'asleep 2, emboldened ∞',
      'asleep 1, emboldened ∞',
      'emboldened ∞',
      '',
      'pinned 3',
      'pinned 2',
    ];
    const undone = ['pinned 2, slowed ∞', 'pinned 1, slowed ∞', 'pinned 1', ''];
    expect(through(game, 'history.undo')).toEqual(past.toReversed());
    expect(through(game, 'history.redo')).toEqual([...past, ...undone]);
  });

  test('plays on: a spell falls on all at whom it was aimed, with no save, and a condition runs out', () => {
    const game = open();
    const fight = tracker(game, 2);
    const hits = () => [1, 2, 3].map((n) => fight.who(`Skeleton #${n}`).hits);
    const [pinned] = game.rows('conditions');
    expect(JSON.parse(pinned.abilities)).toMatchObject([{ quality: 'cannot act' }]);
    const before = hits();
    while (fight.view().phase !== 'magic') game.run('fight.endPhase', { fightId: 2 });
    fight.act('Ada', 1);
    expect(hits()).toEqual(before.map((n) => n - 1));
    expect(game.log().join('\n')).toContain('With saves on, Toughness would lessen it');

    while (fight.view().round < 3) game.run('fight.endPhase', { fightId: 2 });
    expect(conditionsIn(game)).toBe('pinned 1');
    game.run('fight.end', { fightId: 2 });
    expect(conditionsIn(game)).toBe('');
  });
});

test('a campaign from before Equipment can appoint a table for it', () => {
  const game = openCopy('format-1.trove');
  expect(game.rows('randomTables').map(({ role }) => role)).not.toContain('equipment');
  const { id } = game.rows('randomTables').find(({ role }) => role === 'trinkets');
  const copy = game.run('library.duplicate', { section: 'tables', id });
  game.run('table.appoint', { id: copy, role: 'equipment' });
  expect(game.rows('randomTables').filter(({ role }) => role === 'equipment')).toMatchObject([
    { id: copy },
  ]);
});
