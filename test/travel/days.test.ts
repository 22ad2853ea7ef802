import { expect, test } from 'vitest';
import { HOUSE_DEFAULTS } from '#rules/house-defaults';
import { seasonOn } from '#rules/travel/weather';
import { COUNTED_DAYS, readMonths } from '#shared/calendar';
import { newCampaign } from '../support/campaign';
import { FOUL, HOUR, onTheRoad } from './road';

const DAWN = 30 * HOUR;

test('one command travels, eats and rests, writes one line, and is undone whole', () => {
  const game = onTheRoad(['pppppp', 'pppppp']);
  game.run('character.update', { characterId: game.party[0], hits: 3 });
  const [before, lines] = [game.snapshot(), game.log().length];
  expect(game.day(game.hex(5), 4).halt).toBeNull();
  expect(game.log().slice(lines)).toEqual(['The party travels 12 miles in sunshine']);
  expect([game.view().at, game.minute(), game.rations()]).toEqual([game.point(2), DAWN, 18]);
  expect(game.sheetOf(game.party[0]).hits).toBe(4);
  expect(game.run('region.view').known).toEqual(['111100', '111000']);
  expect(game.view().goal).toEqual(game.hex(5));
  game.run('history.undo');
  expect(game.snapshot()).toEqual(before);
});

test('unused hours carry into the next hex', () => {
  const game = onTheRoad(['ppppppppp']);
  const reached = [1, 2, 3].map(() => game.day(game.hex(8), 6) && game.view().at.x);
  expect(reached).toEqual([2, 5, 8]);
});

test('a hex that takes more than a day is entered on the second', () => {
  const game = onTheRoad(['pm']);
  game.run('travel.setWeather', { day: 1, name: FOUL.name });
  game.day(game.hex(1), 6);
  expect(game.log().at(-1)).toBe('The party presses on in snow');
  expect(game.day(game.hex(1), 6, 6).halt).toBe('arrived');
});

test('hours spent towards one hex serve any goal that way, and none the other way', () => {
  const game = onTheRoad(['ppmp'], { from: [1, 0] });
  game.run('travel.setWeather', { day: 1, name: FOUL.name });
  game.day(game.hex(2), 6);
  expect([3, 0].map((x) => game.plan(game.hex(x)).outlook.minutes)).toEqual([HOUR, 3 * HOUR]);
  game.day(game.hex(0), 6);
  expect(game.minute()).toBe(DAWN + 3 * HOUR);
});

test('arriving stops the clock, and the day’s other hours and its die serve the next stretch', () => {
  const game = onTheRoad(['ppsp']);
  const mill = game.place('Mill', [1]);
  expect(game.day(mill, 3)).toEqual({ halt: 'arrived', ...mill });
  expect([game.minute(), game.rations(), game.view().goal]).toEqual([11 * HOUR, 20, null]);
  // The 3 that was safe on the plain is an encounter in the marsh. Only the table is rolled.
  expect(game.plan(game.hex(3)).outlook.encounter).toBe(1);
  expect(game.day(game.hex(3), [4, 6]).halt).toBe('encounter');
});

test('a party with no hours left sleeps in town before it sets out', () => {
  const game = onTheRoad(['pppp']);
  game.run('travel.place', { to: game.place('Home', [0], { town: true }) });
  game.run('clock.pass', { minutes: 13 * HOUR });
  expect(game.plan(game.hex(1)).outlook).toMatchObject({ days: 1, rations: { needed: 0 } });
  game.day(game.hex(1), 6);
  expect([game.minute(), game.rations()]).toEqual([DAWN + 3 * HOUR, 20]);
});

test('a night in a town on the way costs no food, and is a visit', () => {
  const game = onTheRoad(['ppppp']);
  const inn = game.place('Inn', [2], { town: true });
  expect(game.day(game.hex(4), 6)).toEqual({ halt: null, ...inn });
  expect([game.rations(), game.view().where]).toEqual([20, 'in Inn']);
});

test('a journey halts at a place that the players did not know, and passes one that they did', () => {
  const game = onTheRoad(['pppppp']);
  game.place('Mill', [1]);
  const cave = game.place('Cave', [4], { known: false });
  expect(game.journey(game.hex(5), 6, 6)).toEqual({ halt: 'found', ...cave });
  expect(game.log().at(-1)).toBe('The party comes upon Cave');
  expect(game.run('region.view').places.map(({ known }) => known)).toEqual([true, true]);
});

test('a journey halts when the last ration is eaten, and again when hunger harms', () => {
  const game = onTheRoad(['p'.repeat(30)], { gear: '2 rations' });
  const end = game.hex(29);
  expect(game.journey(end, 6, 6).halt).toBe('food');
  expect([game.minute(), game.rations()]).toEqual([DAWN + 24 * HOUR, 0]);
  expect(game.journey(end, 6, 6, 6, 6).halt).toBe('hurt');
});

test.each([
  ['on the march', 1, '12:00', 12 * HOUR],
  ['in the night', 2, '01:00', 25 * HOUR],
  ['at dawn', 2, '06:00', DAWN],
])('a reminder %s halts a journey, which then ends as it would have', (_, day, time, minute) => {
  const game = onTheRoad(['pppppp']);
  game.run('character.update', { characterId: game.party[0], hits: 3 });
  game.run('reminder.save', { text: 'The bell', day, time, month: 1, year: 1 });
  const { arrives } = game.plan(game.hex(5)).outlook;
  expect(game.journey(game.hex(5), 6).halt).toBe('reminder');
  expect(game.minute()).toBe(minute);
  expect(game.journey(game.hex(5), 6).halt).toBe('arrived');
  expect([arrives, game.minute(), game.rations()]).toEqual(['Day 2, 13:00', DAWN + 7 * HOUR, 18]);
  expect(game.sheetOf(game.party[0]).hits).toBe(4);
});

test('foraging takes half the day, and a success finds rations', () => {
  const game = onTheRoad(['pppp'], { gear: 'knife' });
  game.withDice('travel.forage', {}, 1);
  expect([game.minute(), game.rations()]).toEqual([12 * HOUR, 0]);
  game.withDice('travel.forage', { characterId: game.party[1] }, 5, 1, 4);
  expect(game.log().at(-1)).toBe('Bo forages, and finds 4 rations');
  expect(game.rations()).toBe(4);
  expect(game.refused('travel.forage').canOverrule).toBe(true);
  game.run('clock.rest');
  game.withDice('travel.forage', { characterId: game.party[1] }, 5, 1, 3);
  expect(game.rows('gear').filter(({ supply }) => supply)).toMatchObject([{ quantity: 5 }]);
  game.day(game.hex(3), 6);
  expect(game.view().at).toEqual(game.point(1));
});

test('a party that is nowhere, there already or still fighting is told so', () => {
  expect(newCampaign().refused('travel.forage').sentence).toBe(
    'Put the party on the region first.',
  );
  const game = onTheRoad(['pp']);
  expect(game.refused('travel.go', { to: game.hex(0) }).sentence).toMatch('there already');
  expect(game.refused('travel.go', { to: { placeId: 99 } }).sentence).toMatch('no longer');
  const fightId = game.run('fight.create');
  game.run('fight.addFoes', { fightId, text: 'goblin' });
  game.run('fight.begin', { fightId });
  expect(game.refused('travel.go', { to: game.hex(1) }).canOverrule).toBe(true);
});

test('entering a Holding puts the party at its place, and setting out leaves it', () => {
  const game = onTheRoad(['pppp']);
  const home = game.place('Home', [0], { town: true });
  const barrow = game.place('Barrow', [2], { known: false });
  game.run('travel.place', { to: home });
  const holdingId = game.run('holding.create', { name: 'Tomb', place: 'Barrow', level: 1 });
  game.run('explore.enter', { roomId: game.rows('rooms')[0].id });
  expect(game.view()).toMatchObject({ ...barrow, holdingId, where: 'inside Tomb', goal: null });
  game.run('trove.update', { id: game.rows('troves')[0].id, state: 'carried' });
  expect(game.view().goal).toEqual(home);
  game.journey(home, 6);
  expect(game.view()).toMatchObject({ ...home, holdingId: null, isInTown: true });
});

test('a campaign that has never put the party on the region is not put there by exploring', () => {
  const { run, rows, enter } = newCampaign();
  enter('Ada');
  run('holding.create', { name: 'Tomb', level: 1 });
  run('explore.enter', { roomId: rows('rooms')[0].id });
  expect([run('travel.view'), rows('visits')]).toEqual([null, []]);
});

test('the weather follows the seed and the date, and looking or ruling throws no die', () => {
  const names = (game) => game.run('travel.weather').days.map(({ name }) => name);
  const [game, other] = [newCampaign('one'), newCampaign('two')];
  const [ahead, dice] = [names(game), game.rows('dice')];
  expect(names(other)).not.toEqual(ahead);
  game.run('travel.setWeather', { day: 2, name: 'snow' });
  expect(names(game)).toEqual(ahead.with(1, 'snow'));
  game.run('travel.setWeather', { day: 2, name: null });
  game.run('clock.rest');
  expect(names(game).slice(0, -1)).toEqual(ahead.slice(1));
  expect(game.rows('dice')).toEqual(dice);
  expect(game.refused('travel.setWeather', { day: 2, name: 'frogs' }).sentence).toMatch('frogs');
  expect(game.refused('rules.set', { weatherTable: [FOUL] }).sentence).toMatch('in spring');
});

test('a season is a quarter of the year, and our own year begins in winter', () => {
  const seasons = (calendar, days, springMonth = 0) =>
    days.map((day) => seasonOn({ ...HOUSE_DEFAULTS, springMonth }, calendar, day));
  expect(seasons(COUNTED_DAYS, [1, 90, 91, 271, 361])).toEqual([0, 0, 1, 3, 0]);
  const months = readMonths('A 31, B 28, C 31, D, E 31, F, G 31, H 31, I, J 31, K, L 31');
  const ours = { ...COUNTED_DAYS, months };
  expect(seasons(ours, [1, 59, 60, 200, 300, 360])).toEqual([3, 3, 0, 1, 2, 3]);
  expect(seasons(ours, [1, 250], 9)).toEqual([1, 0]);
});

test('those who go hungry alike share one line of the log', () => {
  const game = onTheRoad(['pppp'], { gear: 'rope' });
  game.day(game.hex(3), 6);
  expect(game.log().filter((line) => line.includes('without food'))).toEqual([
    expect.stringContaining('Ada and Bo go 1 day without food'),
  ]);
});
