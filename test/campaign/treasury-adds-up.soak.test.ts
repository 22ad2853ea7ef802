import fc from 'fast-check';
import { expect, test } from 'vitest';
import { newCampaign } from '../support/campaign';

const sum = (rows, field) => rows.reduce((total, row) => total + row[field], 0);

/**
 * Each move gives a call, and what it should do to all the thalers and to the count of all the
 * goods. Those are worked out from the input and the sheets, never from the ledger's entries.
 */
const MOVES = {
  gain: ({ holderId, n }) => [
    'thalers.record',
    { characterId: holderId, thalers: n, to: 'earned', reason: '' },
    n,
    0,
  ],
  spend: ({ holderId, n }) => [
    'thalers.record',
    { characterId: holderId, thalers: n, to: 'spent', reason: '' },
    -n,
    0,
  ],
  pay: ({ holderId, other, n }) => [
    'thalers.record',
    { characterId: holderId, thalers: n, to: other.id ?? 'party', reason: '' },
    0,
    0,
  ],
  share: ({ sharers, n }) => ['thalers.share', { thalers: n, characterIds: sharers }, 0, 0],
  plunder: ({ sharers, n }) => [
    'plunder.bring',
    {
      troveIds: [],
      paper: { name: 'Crypt', level: 1, value: n },
      characterIds: sharers,
      split: true,
    },
    n,
    0,
  ],
  buy: ({ holderId, n }) => [
    'gear.add',
    { characterId: holderId, text: '4 torches, ruby', price: n },
    -n,
    5,
  ],
  give: ({ gear, other, some }) => [
    'gear.give',
    { id: gear.id, toId: other.id, quantity: some },
    0,
    0,
  ],
  sell: ({ gear, some, n }) => ['gear.sell', { id: gear.id, quantity: some, price: n }, n, -some],
  lose: ({ gear, some }) => ['gear.lose', { id: gear.id, quantity: some }, 0, -some],
  recount: ({ gear, n }) => [
    'gear.update',
    { id: gear.id, quantity: n % 4 },
    0,
    (n % 4) - gear.quantity,
  ],
  strike: ({ gear }) => ['gear.remove', { id: gear.id }, 0, -gear.quantity],
  upkeep: ({ active, n }) => [
    'clock.days',
    { days: 7, spent: 'travel', upkeep: n },
    -n * active,
    0,
  ],
  die: ({ holderId }) => ['character.update', { characterId: holderId, status: 'dead' }, 0, 0],
  inherit: ({ deadId, other }) => [
    'character.mourn',
    { characterId: deadId, heir: other.id ?? 'party', replacement: null },
    0,
    0,
  ],
  remove: ({ other }) => [
    'character.remove',
    { characterId: other.id },
    Math.max(0, -other.thalers),
    0,
  ],
};

function holdersOf(game) {
  const { purse, characters } = game.run('party.roster');
  return [{ id: null, thalers: purse }, ...characters];
}

function situation(game, { a, b, n }) {
  const [holders, gear] = [holdersOf(game), game.rows('gear')];
  const item = gear[a % gear.length] ?? { quantity: 0 };
  return {
    n,
    holderId: holders[a % holders.length].id,
    other: holders[b % holders.length],
    sharers: holders.slice(1, 2 + (b % 4)).map(({ id }) => id),
    deadId: holders.find(({ status }) => status === 'dead')?.id,
    active: holders.filter(({ status }) => status === 'active').length,
    gear: item,
    some: b % 2 ? item.quantity : 1,
  };
}

function audit(game, expected) {
  const [holders, gear, entries] = [holdersOf(game), game.rows('gear'), game.rows('ledger')];
  expect({ thalers: sum(holders, 'thalers'), goods: sum(gear, 'quantity') }).toEqual(expected);

  const accounts = [{ id: 'everyone', thalers: expected.thalers }, ...holders];
  for (const { id, thalers } of accounts) {
    const page = game.run('treasury.ledger', { holder: id ?? 'party', limit: 1000 });
    expect([page.held, page.cameIn - page.wentOut, sum(page.lines, 'thalers')]).toEqual([
      thalers,
      thalers,
      thalers,
    ]);
  }
  const handed = entries.filter((entry) => entry.handedOver);
  const former = entries.filter((entry) => entry.formerHolder !== null);
  for (const rows of [handed, former])
    expect([sum(rows, 'thalers'), sum(rows, 'quantity')]).toEqual([0, 0]);

  const booked = gear.filter(({ id }) => entries.some((entry) => entry.gearId === id));
  for (const { id } of holders) {
    const theirs = (row) => row.characterId === id && !row.formerHolder;
    expect(sum(entries.filter(theirs), 'quantity')).toBe(sum(booked.filter(theirs), 'quantity'));
  }
  for (const { id, characterId } of booked) {
    const { history } = game.run('treasury.history', { gearId: id });
    expect(history[0].handedOver, 'a history begins where the goods came in').toBe(false);
    expect(entries.find((entry) => entry.id === history.at(-1).id).characterId).toBe(characterId);
  }
}

test('thalers and goods add up after any run of dealings, deletions, undo and redo', () => {
  const names = [...Object.keys(MOVES), 'history.undo', 'history.redo'];
  const step = fc.noBias(
    fc.record({
      move: fc.constantFrom(...names, 'give', 'buy', 'history.undo'),
      a: fc.nat(99),
      b: fc.nat(99),
      n: fc.integer({ min: 1, max: 60 }),
      overrule: fc.boolean(),
    }),
  );
  const succeeded = new Set();

  function play(steps) {
    const game = newCampaign();
    for (const name of 'ABCD') game.enter(name, { thalers: 100, gear: 'sword, 3 daggers' });
    const { history } = game.campaign;
    history.forget();
    const position = () => history.lastDone()?.id ?? 0;
    const totals = new Map([[0, { thalers: 400, goods: 16 }]]);

    for (const { move, overrule, ...numbers } of steps) {
      const [name = move, input, thalers, goods] = MOVES[move]?.(situation(game, numbers)) ?? [];
      const before = totals.get(position());
      const { kind } = game.call(name, input, { overrule });
      expect(kind).not.toBe('failed');
      if (kind === 'done') succeeded.add(move);
      if (kind === 'done' && move in MOVES)
        totals.set(position(), { thalers: before.thalers + thalers, goods: before.goods + goods });
      audit(game, totals.get(position()));
    }
    game.campaign.close();
  }

  fc.assert(fc.property(fc.array(step, { minLength: 30, maxLength: 50 }), play), {
    seed: 6,
    numRuns: 12,
    endOnFailure: true,
  });
  expect(names.filter((name) => !succeeded.has(name))).toEqual([]);
});
