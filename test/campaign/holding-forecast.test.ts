import { describe, expect, test } from 'vitest';
import { prepareJob } from '#campaign/jobs/prepare';
import { answersTo } from '#campaign/jobs/work';
import { lines } from '#resources/conditions';
import { Expedition } from '#rules/forecast/holding/expedition';
import { forecastHolding, undertake } from '#rules/forecast/holding/forecast';
import { chanceOf, everyOutcome } from '#rules/outcomes';
import { feature } from '#shared/map/features';
import { newCampaign } from '../support/campaign';

const CONDUCT = { everyRoom: false, turnsBackBelow: 1 / 3, resolve: 'half', usesItems: false };

const taskOf = (game, name, input) => structuredClone(prepareJob(game.campaign, name, input).task);
const answers = (...job) => [...answersTo(taskOf(...job))];

/** Rooms in a row from the threshold, with a door between each two and the Trove in the last. */
function barrow(length, party, rules = {}) {
  const game = newCampaign();
  const { run } = game;
  const ids = Object.entries(party).map(([name, details]) => game.enter(name, details));
  run('rules.set', { fightId: null, ...rules });
  const holdingId = run('holding.create', { name: 'Barrow', level: 1, stock: false });
  const put = (kind, x, y, more) =>
    run('map.addFeature', { holdingId, ...feature(kind, { x, y }, more) });
  const dig = (x, y) =>
    run('map.addRoom', { holdingId, shape: { kind: 'rect', x, y, width: 4, height: 4 } });
  const rooms = Array.from({ length }, (_, i) => dig(4 * i, 0));
  const doors = rooms.slice(1).map((_, i) => put('door', 4 * i + 4, 1.5, { angle: 90 }));
  put('threshold', 0.5, 1.5);
  run('holding.rollTrove', { id: holdingId });
  const scenario = (conduct) =>
    taskOf(game, 'forecast.holding', { holdingId, conduct: { ...CONDUCT, ...conduct } }).given;
  return {
    ...game,
    ids,
    holdingId,
    rooms,
    doors,
    put,
    dig,
    scenario,
    trap: (room, text, more) =>
      put('trap', 4 * room + 2.5, 2.5, { abilities: lines(text, 'when sprung'), ...more }),
    house: (room, text) => run('room.addResidents', { id: rooms[room], text }),
    forecast: (conduct = {}, runs = 50) => [...forecastHolding(scenario(conduct), runs)].at(-1),
  };
}

const tollsOf = ({ rooms }) => Object.fromEntries(rooms.map(({ key, hits }) => [key, hits]));
const expectNear = (found, wanted, margin) => expect(Math.abs(found - wanted)).toBeLessThan(margin);

test('a Holding of one room and one fight forecasts what that fight’s own forecast does', () => {
  const armed = { gear: 'sword, shield' };
  const game = barrow(1, { Ada: { ...armed, maxHits: 7 }, Bo: { ...armed, maxHits: 3 } });
  game.house(0, '2 ruffians level 1 sword 5 hits 2d6 damage');
  const fight = answers(game, 'forecast.run', { of: { roomId: game.rooms[0] } }).at(-1);
  const holding = game.forecast({}, 4000);
  const margin = 1.5 * Math.hypot(fight.margin, holding.margin);
  for (const chance of [
    fight.endings.win,
    fight.endings.flee,
    fight.endings.defeat,
    fight.anyDeath,
  ])
    expect(chance).toBeGreaterThan(margin);
  expectNear(holding.endings.success, fight.endings.win, margin);
  expectNear(holding.endings.turnedBack, fight.endings.flee + fight.endings.stalemate, margin);
  expectNear(holding.endings.allLost, fight.endings.defeat, margin);
  expectNear(holding.anyDeath, fight.anyDeath, margin);
});

test('a Holding with a single trap matches the figure worked out by hand', () => {
  const game = barrow(2, { Ada: { maxHits: 6 } });
  game.trap(0, 'Alertness or 2d6');
  // Ada saves at −1, so only on a 6. Of the 36 throws of 2d6, the 6 that come to 4 or less leave her
  // a third of her Hits, the 4 that come to 5 turn her back, and the other 26 fell her.
  const caught = 5 / 6;
  const allLost = (caught * 26) / 36;
  const turnedBack = (caught * 4) / 36;
  // A wound kills on 11 or more, which is a d6 and her Hits below 0: a 6 after an 11, a 5 or 6 after a 12.
  const death = caught * ((2 / 36) * (1 / 6) + (1 / 36) * (2 / 6));
  const hits = (caught * (2 * 1 + 3 * 2 + 4 * 3 + 5 * 4 + 6 * 26)) / 36;
  const { endings, rooms, margin } = game.forecast({}, 5000);
  expectNear(endings.success, 1 - allLost - turnedBack, 1.5 * margin);
  expectNear(endings.allLost, allLost, 1.5 * margin);
  expect(rooms).toMatchObject([{ key: 1, met: 1, hits: expect.closeTo(hits, 0.7) }]);

  const plan = undertake(game.scenario());
  const everyWay = everyOutcome(plan.setting, (play) => {
    const expedition = new Expedition(play, plan);
    return { ending: expedition.run(), died: expedition.someoneDied };
  });
  expect(chanceOf(everyWay, ({ ending }) => ending === 'allLost')).toBeCloseTo(allLost, 12);
  expect(chanceOf(everyWay, ({ ending }) => ending === 'turnedBack')).toBeCloseTo(turnedBack, 12);
  expect(chanceOf(everyWay, ({ died }) => died)).toBeCloseTo(death, 12);
});

describe('the expedition', () => {
  test('carries its Hits from room to room, and turns back below the share that the GM sets', () => {
    const game = barrow(4, { Ada: { maxHits: 12 } });
    for (const room of [0, 1, 2]) game.trap(room, '3 falling');
    expect(game.forecast({ turnsBackBelow: 1 / 4 }).endings.success).toBe(1);
    expect(game.forecast({ turnsBackBelow: 1 / 3 }).endings.turnedBack).toBe(1);
    expect(tollsOf(game.forecast({ turnsBackBelow: 2 / 3 }))).toEqual({ 1: 3, 2: 3 });
  });

  test('takes an unguarded Trove that it stands beside, however hurt it is', () => {
    const game = barrow(2, { Ada: { maxHits: 12, hits: 1 } });
    const successIn = (room) => {
      game.run('explore.enter', { roomId: game.rooms[room] });
      return game.forecast().endings.success;
    };
    expect([successIn(0), successIn(1)]).toEqual([0, 1]);
    game.house(1, 'goblin');
    expect(game.forecast().endings.success).toBe(0);
  });

  test('takes the shortest way unless told to see every room, and springs each trap once', () => {
    const game = barrow(3, { Ada: { maxHits: 30 } });
    game.dig(4, 4);
    game.put('door', 5.5, 4);
    game.put('trap', 5.5, 6.5, { abilities: lines('5 falling', 'when sprung') });
    game.trap(1, '2 falling');
    game.trap(2, '7 falling', { known: true });
    expect(tollsOf(game.forecast())).toEqual({ 2: 2 });
    expect(tollsOf(game.forecast({ everyRoom: true }))).toEqual({ 2: 2, 4: 5 });
  });

  test('goes the long way round a secret door that it has not found', () => {
    const game = barrow(2, { Ada: { maxHits: 30 } });
    game.run('map.addRoom', {
      holdingId: game.holdingId,
      shape: { kind: 'rect', x: 0, y: 4, width: 8, height: 2 },
    });
    for (const x of [1.5, 6.5]) game.put('door', x, 4);
    game.put('trap', 3.5, 5.5, { abilities: lines('5 falling', 'when sprung') });
    expect(tollsOf(game.forecast())).toEqual({});
    game.run('map.updateFeature', { id: game.doors[0], door: 'secret' });
    expect(tollsOf(game.forecast())).toEqual({ 3: 5 });
  });

  test('starts from where the party stands, and goes straight out with a Trove that it carries', () => {
    const game = barrow(4, { Ada: { maxHits: 30 } });
    for (const roomId of game.rooms.slice(0, 2)) game.run('explore.enter', { roomId });
    game.trap(2, '4 falling');
    game.house(0, '1 ogre level 9 fc 9 99 hits 99 damage');
    expect(game.forecast()).toMatchObject({
      rooms: [
        { key: 1, hits: 26 },
        { key: 3, hits: 4 },
      ],
    });
    const { trove } = game.run('holding.view', { id: game.holdingId });
    game.run('trove.update', { id: trove.id, state: 'carried' });
    expect(tollsOf(game.forecast())).toEqual({ 1: 30 });
    game.run('room.clear', { id: game.rooms[0] });
    expect(game.forecast().endings.success).toBe(1);
  });

  test('gives aid to the fallen, who are then there to fall again', () => {
    const game = barrow(
      3,
      { Ada: { maxHits: 4 }, Bo: { maxHits: 30 } },
      { criticalWounds: false, aidHits: 2 },
    );
    for (const room of [0, 1]) game.trap(room, '9 falling');
    expect(tollsOf(game.forecast())).toEqual({ 1: 4, 2: 2 });
  });

  test('keeps a condition for as many turns as it lasts', () => {
    const game = barrow(5, { Ada: { maxHits: 30 } });
    game.trap(0, 'scorched (double from fire) for 25 minutes');
    for (const room of [2, 3]) game.trap(room, '2 fire');
    expect(tollsOf(game.forecast())).toEqual({ 3: 4, 4: 2 });
  });

  test('does not cast in a second fight the spell that it spent in the first', () => {
    const game = barrow(2, { Ada: { maxHits: 30 } });
    game.house(0, '1 ogre level 9 fc 9 40 hits 15 damage');
    const withSpell = () => {
      const scenario = game.scenario();
      const bolt = {
        id: 1,
        name: 'Bolt',
        rounds: 0,
        readyAt: 0,
        abilities: lines('99 fire', 'as an action'),
      };
      Object.assign(scenario.party[0], { mana: 1, spells: [bolt] });
      scenario.setting.rules.phaseOrder = 'magic-first';
      return [...forecastHolding(scenario, 50)].at(-1);
    };
    expect(withSpell()).toMatchObject({ endings: { success: 1 }, rooms: [] });
    game.house(1, '1 ogre level 9 fc 9 40 hits 15 damage');
    expect(withSpell()).toMatchObject({ endings: { allLost: 1 }, rooms: [{ key: 2, hits: 30 }] });
  });

  test('heals the badly hurt between fights, while the mana lasts', () => {
    const game = barrow(3, { Ada: { maxHits: 10 } });
    for (const room of [0, 1]) game.trap(room, '8 falling');
    const scenario = game.scenario({ turnsBackBelow: 0 });
    const abilities = lines('heals 7 to an ally', 'as an action');
    Object.assign(scenario.party[0], {
      mana: 1,
      spells: [{ id: 1, name: 'Mend', readyAt: 0, abilities }],
    });
    expect([...forecastHolding(scenario, 5)].at(-1).endings.success).toBe(1);
    expect(game.forecast({ turnsBackBelow: 0 }).endings.allLost).toBe(1);
  });

  test('meets wanderers by the turns that pass, of which a locked door takes one', () => {
    const game = barrow(2, { Ada: {} }, { wanderingTurns: 3, wanderingChance: 2 });
    game.run('holding.update', { id: game.holdingId, wanderers: '[[d2]] rats level 1 1 hits' });
    expect(game.forecast().wanderers.met).toBe(0);
    game.run('map.updateFeature', { id: game.doors[0], door: 'locked' });
    const { wanderers, margin } = game.forecast({}, 1000);
    expectNear(wanderers.met, 2 / 6, margin);
  });

  test('takes rooms with no way drawn to them in the order of their keys, and says so', () => {
    const game = barrow(1, { Ada: { maxHits: 30 } });
    game.dig(10, 0);
    game.put('trap', 11.5, 1.5, { abilities: lines('5 falling', 'when sprung') });
    const roomId = game.run('room.add', { holdingId: game.holdingId, name: 'Vault' });
    const { trove } = game.run('holding.view', { id: game.holdingId });
    game.run('trove.update', { id: trove.id, roomId });
    game.run('room.addResidents', { id: roomId, text: '1 ogre level 9 fc 9 99 hits 99 damage' });
    expect(tollsOf(game.forecast())).toEqual({ 2: 5, 3: 25 });
    expect(game.forecast().assumptions.join()).toContain('in the order of their keys');
  });
});

test('it names the reminders, and the traps with no lines, that it could not count', () => {
  const game = barrow(2, { Ada: {} });
  game.trap(0, 'a bell rings in the guardroom', { text: 'Tripwire' });
  game.put('trap', 6.5, 2.5, { text: 'Pit' });
  expect(game.forecast().uncounted).toEqual([
    { who: 'Tripwire', text: 'a bell rings in the guardroom' },
    { who: 'Pit', text: 'nothing says what it does when sprung' },
  ]);
});

test('it changes nothing that it is given, and is not begun again when the GM looks around', () => {
  const game = barrow(2, { Ada: { gear: 'sword, shield' }, Bo: {} });
  game.trap(0, '1 charge: 1d6 and poisoned for 1 hour');
  game.house(1, '3 ruffians level 1 sword shield');
  const scenario = game.scenario();
  expect([...forecastHolding(scenario, 100)].at(-1).runs).toBe(100);
  expect(scenario).toEqual(game.scenario());
  const input = { holdingId: game.holdingId, conduct: CONDUCT };
  const { tables } = prepareJob(game.campaign, 'forecast.holding', input);
  expect(tables).toEqual(expect.arrayContaining(['monsters', 'rooms', 'characters', 'troves']));
  expect(tables).not.toContain('preferences');
});

describe('an aimed Holding', () => {
  function aimed(aim, level = 1) {
    const game = newCampaign();
    for (const name of ['Ada', 'Bo', 'Cy'])
      game.enter(name, { maxHits: 10, gear: 'sword, shield' });
    const steps = answers(game, 'forecast.aim', { level, aim, conduct: CONDUCT });
    return { game, steps, ...steps.at(-1).reached };
  }

  test('is the one whose figure was shown, comes again from its seed, and undoes in one step', () => {
    const { game, steps, recipe, forecast, miss } = aimed('fair');
    expect(miss).toBeNull();
    expectNear(forecast.endings.success, 0.65, 0.1);
    const progress = steps.map((step) => step.progress);
    expect(progress).toEqual(progress.toSorted((a, b) => a - b));

    const before = game.snapshot();
    const holdingId = game.run('holding.create', { level: 1, ...recipe });
    const { endings, anyDeath } = forecast;
    const input = { holdingId, conduct: CONDUCT };
    expect(answers(game, 'forecast.holding', input).at(-1)).toMatchObject({ endings, anyDeath });
    const rosterOf = (id) =>
      game
        .run('holding.view', { id })
        .rooms.map(({ name, residents }) => [
          name,
          residents.map(({ members }) => members.map(({ hits }) => hits)),
        ]);
    const first = rosterOf(holdingId);
    game.run('history.undo');
    expect(game.snapshot()).toEqual(before);
    expect(rosterOf(game.run('holding.create', { level: 1, ...recipe }))).toEqual(first);
  });

  test('owns up when no number of residents would make it easy', () => {
    expect(aimed('easy', 9)).toMatchObject({ miss: 'too hard' });
  });
});
