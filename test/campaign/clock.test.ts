import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { dateAt, momentOf, readDays, readMonths, startOf, writeMonths } from '#shared/calendar';
import { DAY, HOUR } from '#shared/clock';
import { newCampaign, startFight } from '../support/campaign';
import { plain } from '../support/dice';
import { firstSpell } from '../support/effects';

const MONTHS = readMonths('Thaw 30, Midsummer 1, Frost 20');

function withCalendar(today = { day: 29, month: 1, year: 1247 }) {
  const game = newCampaign();
  game.run('calendar.set', { months: MONTHS, era: 'AR', today });
  return game;
}

const minute = (game) => game.run('campaign.overview').minute;
const present = (game) => momentOf(game.run('calendar.get'), minute(game));
const travel = (game, days, more) => game.run('clock.days', { days, spent: 'travel', ...more });

describe('the calendar', () => {
  test('runs through its months and feasts into the next year', () => {
    const game = withCalendar();
    const dates = [1, 1, 1, 19, 1].map((days) => travel(game, days) && present(game));
    expect(dates).toEqual([
      '30 Thaw 1247 AR, 08:00',
      'Midsummer 1247 AR, 08:00',
      '1 Frost 1247 AR, 08:00',
      '20 Frost 1247 AR, 08:00',
      '1 Thaw 1248 AR, 08:00',
    ]);
  });

  test('names today without moving the clock, and can go back to counting', () => {
    const game = newCampaign();
    game.run('clock.set', { day: 141, time: '21:40' });
    const today = { day: 2, month: 3, year: 0 };
    game.run('calendar.set', { months: MONTHS, era: '', today });
    expect(present(game)).toBe('2 Frost 0, 21:40');
    expect(momentOf(game.run('calendar.get'), 0)).toBe('15 Frost −3, 00:00');
    game.run('calendar.set', { months: [], era: '', today });
    expect(present(game)).toBe('Day 141, 21:40');
  });

  test('finds again the day of any date it gives', () => {
    const months = fc.array(
      fc.record({ name: fc.constant('M'), days: fc.integer({ min: 1, max: 400 }) }),
      { minLength: 1 },
    );
    const days = fc.integer({ min: -1e6, max: 1e6 });
    fc.assert(
      fc.property(months, days, fc.nat(1e5), (months, firstDay, day) => {
        const calendar = { months, era: '', firstDay };
        const date = dateAt(calendar, day * DAY + 61);
        expect(date.day).toBeGreaterThan(0);
        expect(date.day).toBeLessThanOrEqual(months[date.month - 1].days);
        expect(startOf(calendar, date)).toBe(day * DAY);
      }),
      { seed: 1 },
    );
  });

  test.each([
    'Thaw 31\r\n\r\nHigh Sun\r\nYule 1',
    'Thaw, 31\nHigh Sun, 30\nYule, 1',
    '1. Thaw (31 days); 2. High Sun; 3. Yule (1 day)',
    'Thaw\t31\nHigh Sun\t30\nYule: 1',
  ])('reads its months from %j', (text) => {
    expect(writeMonths(readMonths(text))).toBe('Thaw 31\nHigh Sun 30\nYule 1');
  });

  test.each([
    ['clock.set', { day: 21, month: 3, year: 1247, time: '9:00' }, 'Frost has only 20 days.'],
    ['clock.set', { day: 1, month: 4, year: 1247, time: '9:00' }, 'The year has no such month.'],
    [
      'clock.set',
      { day: 28, month: 1, year: 1247, time: '9:00' },
      'That is before the campaign’s first day, 29 Thaw 1247 AR.',
    ],
    [
      'calendar.set',
      { months: readMonths('Thaw, thaw'), era: '', today: { day: 1, month: 1, year: 1 } },
      'Two months are named thaw.',
    ],
  ])('refuses %s of %j', (name, input, sentence) => {
    expect(withCalendar().refused(name, input).sentence).toBe(sentence);
  });
});

test.each([
  ['10', 10],
  [' 2 Weeks ', 14],
  ['3w', 21],
  ['a fortnight', 14],
  ['1 month, 2 weeks and a day', 45],
  ['', Number.NaN],
  ['2 wolves', Number.NaN],
  ['two weeks', Number.NaN],
  ['1.5 weeks', Number.NaN],
  ['2 weeks 3', Number.NaN],
  ['2d6', Number.NaN],
])('the span %j is %d days', (text, days) => {
  expect(readDays(text)).toBe(days);
});

describe('a reminder', () => {
  const due = (game) => game.run('reminder.list').map((reminder) => reminder.due);

  test.each([
    ['clock.rest', {}],
    ['clock.dawn', {}],
    ['clock.pass', { minutes: 22 * HOUR }],
    ['clock.days', { days: 40, spent: 'travel' }],
    ['clock.set', { day: 9, time: '0:00' }],
  ])('falls due by %s, once, and stays due until it is dealt with', (name, input) => {
    const game = withCalendar();
    game.run('reminder.save', { text: 'The fair', day: 30, month: 1, year: 1247 });
    expect(due(game)).toEqual([0]);
    game.run(name, input);
    game.run('clock.rest');
    expect(due(game)).toEqual([1]);
    expect(game.log().filter((line) => line === 'Reminder: The fair')).toHaveLength(1);
    game.run('reminder.setDone', { id: 1, done: true });
    expect(due(game)).toEqual([]);
    expect(game.run('reminder.list', { done: true })).toMatchObject([{ text: 'The fair' }]);
  });

  test('that repeats counts the times it was missed, and then moves on to the next', () => {
    const game = newCampaign();
    game.run('reminder.save', { text: 'Rent', day: 3, everyDays: 7 });
    travel(game, 20, { through: true });
    expect(due(game)).toEqual([3]);
    game.run('reminder.setDone', { id: 1, done: true });
    expect(game.run('reminder.list')).toMatchObject([{ due: 0, dueAt: 23 * DAY + 6 * HOUR }]);
  });

  test('is foreseen before days are passed', () => {
    const game = newCampaign();
    game.run('reminder.save', { text: 'Ambush', day: 4, time: '23:00' });
    game.run('reminder.save', { text: 'Far off', day: 40 });
    const { reminders } = game.run('clock.preview', { days: 14, spent: 'travel' });
    expect(reminders).toMatchObject([{ text: 'Ambush', dueAt: 3 * DAY + 23 * HOUR }]);
  });

  test('cannot be set for a day that is past, though one overdue can be reworded', () => {
    const game = newCampaign();
    game.run('reminder.save', { text: 'Rent', day: 2 });
    travel(game, 5, { through: true });
    expect(game.refused('reminder.save', { text: 'Late', day: 2 }).field).toBe('day');
    game.run('reminder.save', { id: 1, text: 'Rent, doubled', day: 2 });
    expect(game.run('reminder.list')).toMatchObject([{ text: 'Rent, doubled', due: 1 }]);
  });
});

describe('a Caster who has cast', () => {
  function spent() {
    const game = newCampaign();
    const characterId = game.enter('Ada', { ways: { magic: 2 }, hits: 1, spells: 'Homebrew' });
    const sheet = () => game.sheetOf(characterId);
    const cast = () => game.run('power.use', firstSpell(sheet()));
    cast();
    return { ...game, sheet, cast };
  }

  test.each([
    ['clock.shortRest', { hits: 1, mana: 2, spells: [{ spent: true }] }],
    ['clock.dawn', { hits: 1, mana: 1, spells: [{ spent: false }] }],
    ['clock.rest', { hits: 3, mana: 2, spells: [{ spent: false }] }],
  ])('gets from %s just what the rules give', (name, sheet) => {
    const game = spent();
    game.run(name);
    expect(game.sheet()).toMatchObject(sheet);
  });

  test('waits only for the next dawn when the clock is set back', () => {
    const game = spent();
    travel(game, 50);
    game.cast();
    game.run('clock.set', { day: 5, time: '12:00' });
    expect(game.sheet().spells).toMatchObject([{ spent: true }]);
    game.run('clock.dawn');
    expect(game.sheet().spells).toMatchObject([{ spent: false }]);
  });
});

describe('a lit torch', () => {
  function lit(gear) {
    const game = newCampaign();
    game.enter('Ada', { gear });
    game.run('explore.lightTorch');
    return {
      ...game,
      state: () => [game.run('campaign.overview').torch, game.rows('gear')[0].quantity],
    };
  }

  test('is followed by as many as the hours need', () => {
    const game = lit('5 torches');
    game.run('clock.pass', { minutes: 150 });
    expect(game.state()).toEqual([30, 2]);
    game.run('clock.pass', { minutes: 200 });
    expect(game.state()).toEqual([0, 0]);
    expect(game.log()).toContain('The last torch goes out');
  });

  test.each([
    ['clock.rest', {}],
    ['clock.shortRest', {}],
    ['clock.pass', { minutes: 6 * HOUR }],
    ['clock.days', { days: 3, spent: 'travel' }],
    ['clock.set', { day: 1, time: '9:00' }],
  ])('goes out aloud during %s, and is not replaced', (name, input) => {
    const game = lit('5 torches');
    game.run(name, input);
    expect(game.state()).toEqual([0, 4]);
    expect(game.log()).toContain('The torch goes out');
  });

  test('gains no time when the clock is set back', () => {
    const game = lit('5 torches');
    game.run('clock.set', { day: 1, time: '2:00' });
    expect(game.state()).toEqual([60, 4]);
  });
});

describe('passing days', () => {
  function town() {
    const game = newCampaign();
    const tam = game.enter('Tam', {
      ways: { arts: 2 },
      stats: { physique: 7, craft: 14, spirit: 10 },
      hits: 1,
      thalers: 10,
      wounds: [{ name: 'deep cut', days: 3 }],
      tasks: [
        { name: 'Juggling', letters: 5, master: false },
        { name: 'Theft', letters: 6, master: false },
        { name: 'Forgery', letters: 6, master: true },
      ],
    });
    const wren = game.enter('Wren', { thalers: 2 });
    const downtime = (days, task, stat = null) => ({
      days,
      spent: 'downtime',
      work: [{ characterId: tam, task, stat }],
    });
    return { ...game, tam, wren, downtime };
  }

  test.each([
    ['Theft', null, [3, 6], 9],
    ['Juggling', null, [3, 6], 7],
    ['Forgery', 'craft', [3, 6], 19],
    ['Begging', 'physique', [1, 6], 4],
  ])('pays two whole weeks of %s with %s, on %j, %i thalers', (task, stat, faces, pay) => {
    const game = town();
    game.withDice('clock.days', game.downtime(20, task, stat), ...faces);
    expect(game.sheetOf(game.tam).thalers).toBe(10 + pay);
  });

  test('pays nothing on the road, or for less than a week', () => {
    const game = town();
    game.run('clock.days', { ...game.downtime(30, 'Forgery'), spent: 'travel' });
    game.run('clock.days', game.downtime(6, 'Forgery'));
    expect(game.sheetOf(game.tam).thalers).toBe(10);
  });

  test('is one summary and one undo step', () => {
    const game = town();
    game.run('reminder.save', { text: 'The fair', day: 6 });
    const before = game.snapshot();
    const plan = { ...game.downtime(10, 'Theft'), upkeep: 3, where: 'Saltmarch', through: true };
    const { title, lines } = game.withDice('clock.days', plan, 4);
    expect([title, ...lines.map((line) => plain(line.text))]).toEqual([
      '10 days of downtime: Saltmarch',
      'It is now Day 11, 08:00',
      'Tam regains 7 Hits',
      'Tam earns 4 thalers by Theft: [4]',
      'Tam pays 5 thalers of upkeep',
      'Wren pays 5 thalers of upkeep, and is 3 thalers in debt',
      'Tam’s wound has mended: deep cut',
      'Reminder: The fair',
    ]);
    expect(game.rows('log').find((line) => line.kind === 'wound').minute).toBe(3 * DAY + 8 * HOUR);
    expect(game.run('history.undo')).toBe('10 days of downtime');
    expect(game.snapshot()).toEqual(before);
  });

  test('charges the party’s purse for hirelings, or for everyone, and never for the benched', () => {
    const game = town();
    game.enter('Porter', { hireling: true });
    game.run('character.update', { characterId: game.wren, status: 'benched' });
    const purses = () => {
      const { purse, characters } = game.run('party.roster');
      return [purse, ...characters.map((c) => c.thalers)];
    };
    travel(game, 7, { upkeep: 2 });
    expect(purses()).toEqual([-2, 8, 2, 0]);
    travel(game, 7, { upkeep: 2, paidBy: 'party' });
    expect(purses()).toEqual([-6, 8, 2, 0]);
  });

  test('offers the best paid task first, and afterwards the last one chosen', () => {
    const game = town();
    expect(game.run('clock.plan')).toMatchObject({ work: [{ task: 'Forgery' }], upkeep: 0 });
    game.run('clock.days', { ...game.downtime(7, 'Theft', 'craft'), upkeep: 1 });
    expect(game.run('clock.plan')).toMatchObject({
      work: [{ task: 'Theft', stat: 'craft' }],
      upkeep: 1,
    });
  });

  test('asks the GM to overrule work by a Fighter, or a fight left unfinished', () => {
    const game = town();
    const work = [{ characterId: game.wren, task: 'Guarding', stat: null }];
    expect(game.refused('clock.days', { days: 7, spent: 'downtime', work }).canOverrule).toBe(true);
    startFight(game, '2 rats');
    expect(game.refused('clock.days', { days: 1, spent: 'travel' }).canOverrule).toBe(true);
  });
});
