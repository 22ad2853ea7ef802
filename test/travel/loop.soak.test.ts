// Hear of a place, buy supplies, hire help, travel, plunder, get home: a hundred times over.
import { expect, test } from 'vitest';
import { checkSoundness } from '#records/soundness';
import { seededThrower } from '#rules/dice/seeded';
import { DAY } from '#shared/clock';
import { inFull } from '#store/shorthand';
import { newCampaign } from '../support/campaign';

const LOOPS = 100;
const RENT = { thalers: 3, everyDays: 10 };
const DAWN = 6 * 60;

/** Runs commands, and after each holds the campaign to books that are kept out here. */
function bookkeeper(game) {
  const ask = (sql, ...values) =>
    game.campaign.db.sqlite
      .prepare(sql)
      .pluck()
      .all(...values);
  const now = () => ask('SELECT minute FROM campaign')[0];
  const books = { thalers: 0, rations: 0, rentFrom: null, eaten: 0 };
  const rentPaid = () =>
    books.rentFrom === null
      ? 0
      : RENT.thalers * Math.floor((now() - books.rentFrom) / (RENT.everyDays * DAY));

  /** `thalers` and `rations` are what it should bring in from the world, apart from eating and foraging. */
  function run(name, input, { thalers = 0, rations = 0, overrule = false } = {}) {
    const [before, [lastLine]] = [now(), ask('SELECT coalesce(max(id), 0) FROM log')];
    const mouths = game.run('explore.party').members.length;
    const value = game.run(name, input, { overrule });
    const events = ask('SELECT event FROM log WHERE id > ?', lastLine).map((one) =>
      JSON.parse(inFull(one)),
    );
    const sum = (of) => events.reduce((total, event) => total + (of(event) || 0), 0);
    const eaten = sum((one) => (one.type === 'rationsEaten' ? one.rations : one.night?.rations));
    const dawns = Math.floor((now() - DAWN) / DAY) - Math.floor((before - DAWN) / DAY);
    books.eaten += eaten;
    books.thalers += typeof thalers === 'function' ? thalers(value) : thalers;
    books.rations += typeof rations === 'function' ? rations(value) : rations;
    books.rations += sum((one) => one.type === 'foraged' && one.rations) - eaten;

    expect(now(), name).toBeGreaterThanOrEqual(before);
    expect(eaten, name).toBeLessThanOrEqual(dawns * mouths);
    expect(ask('SELECT total(thalers) FROM ledger'), name).toEqual([books.thalers - rentPaid()]);
    expect(ask('SELECT total(thalers) FROM ledger WHERE handedOver'), name).toEqual([0]);
    expect(ask("SELECT total(quantity) FROM gear WHERE supply = 'ration'"), name).toEqual([
      books.rations,
    ]);
    return value;
  }
  return { run, ask, now, books };
}

test('a hundred loops account for every thaler and ration, and undo to the first state', async () => {
  const game = newCampaign('loop');
  const first = game.snapshot();
  const { run, ask, now, books } = bookkeeper(game);
  const die = seededThrower('loop');
  const any = (list) => list[die(list.length) - 1];
  const halts = new Set();

  const home = { placeId: run('world.generate', { seed: 'loop' }) };
  const heroes = ['Ada', 'Bo', 'Cy'].map((name) => {
    const sheet = { ways: { steel: 6 }, maxHits: 400, gear: 'sword, 4 rations', thalers: 500 };
    books.thalers += 500;
    books.rations += 4;
    return game.enter(name, sheet);
  });
  run('recurring.save', { ...RENT, characterId: null, reason: 'Rent', income: false });
  books.rentFrom = now();

  function fightOut(fightId) {
    run('fight.begin', { fightId });
    for (let turns = 0; turns < 12; turns++) {
      const { turn } = game.run('fight.view', { fightId });
      if (turn) run('fight.act', { fightId, id: turn.actorId });
    }
    run('fight.end', { fightId });
  }

  function meet({ fightId }) {
    const road = { roomId: null };
    run('meeting.roll', road);
    const choice = die(4);
    if (choice === 1) run('meeting.talk', road);
    else if (choice === 2) run('travel.moveOn');
    else if (choice === 3 || !run('meeting.withdraw', road)) fightOut(fightId);
  }

  function journey(to) {
    for (let inputs = 0; game.run('travel.view').placeId !== to.placeId; inputs++) {
      expect(inputs).toBeLessThan(200);
      const { halt } = run('travel.go', { to, whole: die(3) > 1 });
      halts.add(halt);
      const { encounter, food } = game.run('travel.view');
      if (encounter) meet(encounter);
      else if (food.days === 0) run('travel.forage', {}, { overrule: true });
    }
  }

  function hire() {
    const { key } = any(game.run('hirelings.applicants', home));
    const brought = (column, table) => (id) =>
      ask(`SELECT total(${column}) FROM ${table} AND characterId = ?`, id)[0];
    run(
      'hirelings.hire',
      { ...home, key },
      {
        thalers: brought('thalers', 'ledger WHERE NOT handedOver'),
        rations: brought('quantity', "gear WHERE supply = 'ration'"),
      },
    );
  }

  function topUp() {
    const { lines, price } = game.run('market.wants');
    const food = lines.filter(({ name }) => /ration/i.test(name));
    const rations = food.reduce((sum, { quantity }) => sum + quantity, 0);
    if (lines.length > 0) run('market.topUp', home, { thalers: -price, rations });
  }

  const places = game.rows('places').filter(({ id }) => id !== home.placeId);
  for (let loop = 0; loop < LOOPS; loop++) {
    if (game.run('hirelings.list').length < 2) hire();
    topUp();
    run('travel.setMeans', { mounted: die(2) === 1, boat: die(4) === 1 });
    const place = any(places);
    const holdingId = run('holding.create', { name: `Lair ${loop}`, place: place.name, level: 1 });
    journey({ placeId: place.id });

    const [troveId, roomId, coin] = ['id', 'roomId', 'coin'].map(
      (column) => ask(`SELECT ${column} FROM troves WHERE holdingId = ?`, holdingId)[0],
    );
    run('explore.enter', { roomId });
    run('trove.take', { id: troveId }, { overrule: true });
    journey(home);

    const haul = { troveIds: [troveId], paper: null, characterIds: heroes, split: die(2) === 1 };
    run('plunder.bring', haul, { thalers: coin, overrule: true });
    run('clock.days', { days: die(7), spent: 'downtime', through: true });
  }

  expect(ask("SELECT count(*) FROM troves WHERE state = 'safe'")).toEqual([LOOPS]);
  expect([...halts]).toEqual(
    expect.arrayContaining([null, 'arrived', 'encounter', 'found', 'bearings', 'reminder', 'food']),
  );
  expect(books.eaten).toBeGreaterThan(LOOPS);
  const minutes = ask('SELECT minute FROM log ORDER BY id');
  expect(minutes).toEqual(minutes.toSorted((a, b) => a - b));
  await checkSoundness(game.campaign.db, 'The campaign');

  while (game.call('history.undo').kind === 'done');
  expect(game.snapshot()).toEqual(first);
}, 600_000);
