import { expect, test } from 'vitest';
import { inFull } from '#store/shorthand';
import { keepTown } from '../support/every-town';
import { randomInputs } from '../support/random-calls';
import { inTown } from './town';

const sum = (rows, field) => rows.reduce((total, row) => total + row[field], 0);

const MOVES = [
  'market.buy',
  'market.topUp',
  'market.stock',
  'hirelings.hire',
  'hirelings.setTerms',
  'hirelings.pay',
  'hirelings.dismiss',
  'recurring.save',
  'recurring.remove',
  'plunder.bring',
  'clock.days',
  'clock.days',
  'character.random',
  'history.undo',
];

/** What the log says has come from the world or gone to it. Wages only change hands. */
const FROM_THE_WORLD = {
  thalersRolled: ({ roll }) => roll.value,
  bought: ({ paid }) => -sum(paid, 'thalers'),
  entryRecurred: ({ thalers }) => thalers,
  troveSafe: ({ worth }) => worth,
};

function audit(g) {
  const entries = g.rows('ledger');
  const events = g.rows('log').map(({ event }) => JSON.parse(inFull(event)));
  const logged = events.reduce((all, one) => all + (FROM_THE_WORLD[one.type]?.(one) ?? 0), 0);
  expect(sum(entries, 'thalers')).toBe(40 + logged);
  const handed = entries.filter(({ handedOver }) => handedOver);
  expect(sum(handed, 'thalers')).toBe(0);
  for (const { id, quantity } of g.rows('gear')) {
    const own = entries.filter(({ gearId }) => gearId === id);
    if (own.length > 0) expect(sum(own, 'quantity')).toBe(quantity);
  }
}

test('the ledger agrees with the log after any run of dealings in town', () => {
  const succeeded = new Set();
  for (let run = 0; run < 6; run++) {
    const g = inTown([20, 20], `ledger ${run}`);
    keepTown(g, g.ada);
    g.campaign.history.forget();
    for (let step = 0; step < 80; step++) {
      const name = MOVES[(step * [1, 3, 5][run % 3] + run) % MOVES.length];
      const input =
        name === 'clock.days'
          ? { days: 1 + (step % 9), spent: step % 3 ? 'downtime' : 'travel' }
          : randomInputs(g, `${run}/${step}`).commands[name]?.();
      const { kind } = g.call(name, input, { overrule: step % 3 === 0 });
      expect([name, kind]).not.toEqual([name, 'failed']);
      if (kind === 'done') succeeded.add(name);
      audit(g);
    }
  }
  expect(MOVES.filter((name) => !succeeded.has(name))).toEqual([]);
});
