import { describe, expect, test } from 'vitest';
import { DAY, HOUR } from '#shared/clock';
import { newCampaign, startFight } from '../support/campaign';

const minute = (game) => game.run('campaign.overview').minute;
const at = (day, hour) => (day - 1) * DAY + hour * HOUR;

function party() {
  const game = newCampaign();
  const tam = game.enter('Tam', { ways: { arts: 1 }, hits: 1, maxHits: 60, gear: '4 rations' });
  game.enter('Ada', { ways: { magic: 1 }, hits: 1, maxHits: 60, gear: '2 rations' });
  const remind = (day, time, more) =>
    game.run('reminder.save', { text: 'Bell', day, time, ...more });
  return { ...game, remind, work: [{ characterId: tam, task: 'Odd jobs', stat: null }] };
}

describe.each([
  ['clock.pass', () => ({ minutes: 5 * HOUR })],
  ['clock.pass', () => ({ minutes: 3 * DAY + HOUR })],
  ['clock.dawn', () => ({})],
  ['clock.rest', () => ({})],
  ['clock.shortRest', () => ({})],
  ['clock.days', () => ({ days: 9, spent: 'travel', upkeep: 2 })],
  ['clock.days', ({ work }) => ({ days: 22, spent: 'downtime', upkeep: 3, work })],
])('%s, case %#', (name, inputFor) => {
  test('halts at the minute of a reminder, and one input finishes it', () => {
    const game = party();
    game.remind(1, '9:30');
    game.run(name, inputFor(game));
    expect(minute(game)).toBe(at(1, 9.5));
    expect(game.log()).toContain('Reminder: Bell');
    const { endsAt } = game.run('clock.halted');
    game.run('clock.goOn');
    expect([minute(game), game.run('clock.halted')]).toEqual([endsAt, null]);
  });

  test('ends with the same Hits, food and thalers however often it was halted', () => {
    const outcome = (halts) => {
      const game = party();
      game.run('clock.set', { day: 2, time: '3:00' });
      game.run('supplies.setInTown', { inTown: false });
      if (halts) for (const time of ['4:00', '6:00']) game.remind(2, time, { everyDays: 2 });
      game.run(name, inputFor(game));
      let legs = 1;
      for (; game.run('clock.halted'); legs++) game.run('clock.goOn');
      expect(legs > 1).toBe(halts);
      const purses = game.run('party.roster').characters.map(({ thalers }) => thalers);
      return [minute(game), game.rows('characters'), game.rows('gear'), purses];
    };
    expect(outcome(true)).toEqual(outcome(false));
  });
});

describe('halted downtime', () => {
  function halted() {
    const game = party();
    game.remind(4, null, { everyDays: 2 });
    const summary = game.run('clock.days', { days: 14, spent: 'downtime', work: game.work });
    return { ...game, summary };
  }

  test('tells only of the days that passed, and of what is left', () => {
    const game = halted();
    expect(game.summary).toMatchObject({ title: '3 days of downtime', halted: true });
    expect(game.run('clock.halted')).toEqual({ doing: 'downtime', endsAt: at(15, 8) });
  });

  test('can go on through every reminder, or stop where it is', () => {
    const game = halted();
    game.run('clock.goOn', { through: true });
    expect(minute(game)).toBe(at(15, 8));
    game.run('history.undo');
    game.run('clock.stop');
    expect(minute(game)).toBe(at(4, 6));
    expect(game.refused('clock.goOn').sentence).toBe('No passing of time has been halted.');
  });

  test('waits out a talk and a fight, and goes on without whoever died', () => {
    const game = halted();
    game.run('clock.pass', { minutes: 30 });
    const { fightId } = startFight(game, '2 rats');
    expect(game.refused('clock.goOn').canOverrule).toBe(true);
    game.run('fight.end', { fightId }, { overrule: true });
    game.run('character.update', { characterId: game.work[0].characterId, status: 'dead' });
    game.run('clock.goOn', { through: true });
    expect(minute(game)).toBe(at(15, 8));
  });

  test.each([
    ['clock.rest', {}],
    ['clock.set', { day: 2, time: '9:00' }],
  ])('is given up by %s, which reaches another day', (name, input) => {
    const game = halted();
    game.run(name, input);
    expect(game.run('clock.halted')).toBeNull();
  });
});

test('a reminder at the very end, or one that is already due, halts nothing', () => {
  const game = party();
  game.remind(2, null);
  game.run('clock.rest');
  expect(game.run('clock.halted')).toBeNull();
  game.run('clock.days', { days: 5, spent: 'downtime' });
  expect(minute(game)).toBe(at(7, 6));
});

test('a reminder falls due as the exploring turn that reaches it ends', () => {
  const game = party();
  const holdingId = game.run('holding.create', { name: 'Cellar', level: 1, stock: false });
  game.remind(1, '8:15');
  const dueAfterATurn = () => {
    game.run('explore.turn', { holdingId });
    return game.run('reminder.list')[0].due;
  };
  expect([dueAfterATurn(), dueAfterATurn()]).toEqual([0, 1]);
});
