import { expect, test } from 'vitest';
import { ENCOUNTER_TABLES } from '#resources/encounters';
import { monstersNamedIn, readOut } from '#rules/expeditions/wanderers';
import { inFull } from '#store/shorthand';
import { tracker } from '../support/campaign';
import { HOUR, onTheRoad } from './road';

const ROAD = { roomId: null };

/** Two wolves, in the forest that is the day's second hex. */
function meetWolves() {
  const game = onTheRoad(['ppfpp']);
  const answers = [[6], [2], [3, 3], [2]].map((faces) => ({ kind: 'faces', faces }));
  const { halt } = game.run(
    'travel.go',
    { to: game.hex(4), whole: true },
    { hands: { gm: true }, answers: [...answers, { kind: 'roll-rest' }] },
  );
  return { ...game, halt };
}

test('an encounter halts the journey on the worst terrain, with foes from its table', () => {
  const game = meetWolves();
  expect([game.halt, game.minute(), game.view().at]).toEqual([
    'encounter',
    15 * HOUR,
    game.point(2),
  ]);
  expect(game.view().encounter).toMatchObject({
    text: '2 wolves: on both sides of the path',
    meeting: { likely: 'meet' },
  });
});

test('travelling on leaves them behind, and the day brings no second encounter', () => {
  const game = meetWolves();
  expect(game.day(game.hex(4)).halt).toBeNull();
  expect(game.log()).toContain('The party leaves Wolves behind');
  expect([game.view().encounter, game.rows('fights'), game.rations()]).toEqual([null, [], 18]);
});

test('the meeting’s surprise and distance go into the fight, from which flight is chased', () => {
  const game = meetWolves();
  const { fightId } = game.view().encounter;
  game.withDice('meeting.roll', ROAD, 6, 1, [3, 4], [1, 1]);
  expect(game.view().encounter.meeting).toMatchObject({
    attitude: 'attacks',
    likely: 'fight',
    rolled: { surprised: 'residents', feet: 70 },
  });
  game.run('fight.begin', { fightId });
  expect(game.rows('fights')[0].feet).toBe(70);
  expect(game.view().encounter).toBeNull();
  const fight = tracker(game, fightId);
  expect(fight.view().isOnTheRoad).toBe(true);
  while (game.rows('fights')[0].round === 1) game.run('fight.endPhase', { fightId });
  fight.send('withdraw', { sideId: fight.view().sides[0].id, fallen: [] }, 1);
  expect(game.log().at(-1)).toMatch('they are caught');
});

test('a fight of the GM’s own is not begun as the encounter was met', () => {
  const game = meetWolves();
  game.withDice('meeting.roll', ROAD, 6, 1, [3, 4], [1, 1]);
  const fightId = game.run('fight.create');
  game.run('fight.addFoes', { fightId, text: 'goblin' });
  game.run('fight.begin', { fightId });
  expect(game.rows('fights').map(({ feet }) => feet)).toEqual([null, null]);
});

test('the party can talk, and must outrun the hostile to withdraw', () => {
  const game = meetWolves();
  game.withDice('meeting.roll', ROAD, 6, 6, [3, 4], [4, 4]);
  game.run('meeting.talk', ROAD);
  expect(game.view().encounter.meeting.likely).toBeNull();
  game.run('meeting.set', { ...ROAD, attitude: 'hostile' });
  expect(game.withDice('meeting.withdraw', ROAD, 2)).toBe(false);
  expect(game.withDice('meeting.withdraw', { ...ROAD, dropped: 'food' }, 4, 1)).toBe(true);
  expect([game.view().encounter, game.rations()]).toEqual([null, 19]);
  expect(game.refused('meeting.talk', ROAD).sentence).toMatch('on the road');
});

test('an encounter on the last hex comes before the party is safe in town', () => {
  const game = onTheRoad(['pp']);
  const home = game.place('Home', [1], { town: true });
  expect(game.day(home, 1, [3, 4], 1)).toEqual({
    halt: 'encounter',
    placeId: null,
    sight: expect.stringMatching(/^A drover/),
  });
  expect(game.log().at(-1)).toMatch('A drover');
  expect(game.day(home).halt).toBe('arrived');
  expect(game.minute()).toBe(11 * HOUR);
});

test('a campaign that is older than the tables gets one when it is needed', () => {
  const game = onTheRoad(['pp']);
  const roles = () => game.rows('randomTables').filter(({ role }) => role === 'encounters-open');
  game.campaign.db.sqlite.exec("DELETE FROM randomTables WHERE role LIKE 'encounters-%'");
  game.withDice('travel.encounter', {}, [4, 6]);
  expect(game.log().at(-1)).toMatch('A burnt steading');
  expect(roles()).toHaveLength(1);
});

test('every monster in the tables is in the bestiary', () => {
  const { run, rows } = onTheRoad(['p']);
  const fightId = run('fight.create');
  const lines = Object.values(ENCOUNTER_TABLES).flatMap((table) =>
    table.rows.flatMap(({ text }) => monstersNamedIn(text)?.replace(/^\S+/, '1') ?? []),
  );
  for (const text of new Set(lines)) run('fight.addFoes', { fightId, text });
  const made = rows('log').map(({ event }) => JSON.parse(inFull(event)));
  expect(made.filter(({ isPlain }) => isPlain === false)).toHaveLength(new Set(lines).size);
});

test.each([
  ['1d4 wolves: in file', '1 wolves: in file', '1 wolf: in file'],
  ['1d6 men-at-arms with spears', '1 men-at-arms with spears', '1 man-at-arms with spears'],
  ['2d6 wolves', '11 wolves', '11 wolves'],
  ['1 cyclops', '1 cyclops', '1 cyclops'],
])('the row “%s”, rolled as “%s”, is read out as “%s”', (written, rolled, said) => {
  expect(readOut(written, rolled)).toBe(said);
});
