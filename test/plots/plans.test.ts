import { expect, test } from 'vitest';
import { DAY, HOUR } from '#shared/clock';
import { inFull } from '#store/shorthand';
import { newCampaign } from '../support/campaign';

const dawnOf = (day) => (day - 1) * DAY + 6 * HOUR;

function guild(everyDays = 3) {
  const game = newCampaign();
  const noteId = game.run('note.create', { title: 'The Guild', kind: 'faction' });
  const form = { noteId, goal: 'Buys the causeway', steps: ['', 'Tolls rise', '', ''], everyDays };
  const id = game.run('factionPlan.save', form);
  return {
    ...game,
    id,
    noteId,
    plan: () => game.run('factionPlan.list').find((plan) => plan.id === id),
    change: (change) => ({ ...form, id, ...change }),
    wait: (days, more) => game.run('clock.days', { days, spent: 'downtime', ...more }),
    due: () => game.run('reminder.list').map(({ text, dueAt }) => [text, dueAt]),
  };
}

test('a plan steps at dawn every so many days, and halts time at its reminders and its end', () => {
  const game = guild();
  expect(game.plan()).toMatchObject({ daysToNext: 3, coming: { step: 2, days: 6 } });
  expect(game.run('reminder.onDays', { first: 1, days: 30 }).map(({ day }) => day)).toEqual([
    7, 13,
  ]);
  game.wait(30);
  expect(game.plan().taken).toBe(2);
  expect(game.run('campaign.overview').minute).toBe(dawnOf(7));
  game.run('clock.goOn');
  expect(game.plan()).toMatchObject({ taken: 4, complete: true, nextAt: null, nearlyDue: false });
  expect(game.due()).toEqual([
    ['The Guild: Tolls rise', dawnOf(7)],
    ['The Guild: Buys the causeway', dawnOf(13)],
  ]);
  game.run('clock.goOn');
  expect(game.run('clock.halted')).toBeNull();
});

test('days that pass without halting still take each step on its own day, and undo as one', () => {
  const game = guild();
  const before = game.snapshot();
  expect(game.run('clock.preview', { days: 10, spent: 'travel' }).reminders).toEqual([
    { text: 'The Guild: Tolls rise', dueAt: dawnOf(7) },
  ]);
  game.wait(10, { through: true });
  const steps = game
    .rows('log')
    .filter(({ event }) => JSON.parse(inFull(event)).type === 'planMoved');
  expect(steps.map(({ minute }) => minute)).toEqual([4, 7, 10].map(dawnOf));
  expect(game.plan().nextAt).toBe(dawnOf(13));
  game.run('history.undo');
  expect(game.snapshot()).toEqual(before);
});

test('a plan keeps its pace when dawn is moved', () => {
  const game = guild(1);
  game.run('rules.set', { dawnHour: 7 });
  game.wait(1, { through: true });
  expect(game.plan()).toMatchObject({ taken: 1, nextAt: dawnOf(3) });
});

test('a step by hand raises its reminder, and leaves the next by the clock on its day', () => {
  const game = guild();
  game.wait(1);
  game.run('factionPlan.setTaken', { id: game.id, taken: 2 });
  expect(game.due()).toMatchObject([['The Guild: Tolls rise', DAY + 8 * HOUR]]);
  game.run('factionPlan.setTaken', { id: game.id, taken: 1 });
  expect(game.due()).toHaveLength(1);
  expect(game.plan()).toMatchObject({ taken: 1, nextAt: dawnOf(4) });
});

test('a plan with no pace stands still, until it is given one', () => {
  const game = guild(null);
  game.wait(40);
  expect(game.plan()).toMatchObject({ taken: 0, daysToNext: null });
  game.run('factionPlan.save', game.change({ everyDays: 5 }));
  game.wait(2);
  game.run('factionPlan.save', game.change({ everyDays: 5, goal: 'Buys the bridge' }));
  expect(game.plan().daysToNext).toBe(3);
});

test('a plan is nearly due with one step left, or a reminder within a week, and is then listed first', () => {
  const game = guild(4);
  const other = game.run('factionPlan.save', game.change({ id: null, everyDays: null }));
  const listed = () => game.run('factionPlan.list').map(({ id, nearlyDue }) => [id, nearlyDue]);
  game.run('factionPlan.setTaken', { id: other, taken: 3 });
  expect(listed()).toEqual([
    [other, true],
    [game.id, false],
  ]);
  game.wait(1);
  expect(game.plan().nearlyDue).toBe(true);
});

test('a plan is refused an odd length, a step past its end, or fewer steps than it has taken', () => {
  const game = guild();
  const sized = (length) => game.change({ steps: Array(length).fill('') });
  const said = (...call) => game.refused(...call).sentence;
  expect(said('factionPlan.save', sized(5))).toBe('A plan has 4, 6 or 8 steps.');
  expect(said('factionPlan.setTaken', { id: game.id, taken: 5 })).toBe(
    'The plan has only 4 steps.',
  );
  game.run('factionPlan.save', sized(8));
  game.run('factionPlan.setTaken', { id: game.id, taken: 5 });
  expect(said('factionPlan.save', sized(4))).toMatch(/already taken 5 steps/);
});

test('a plan is found by its steps, and goes and returns with its note', () => {
  const game = guild();
  expect(game.run('search.find', { text: 'tolls rise' })[0]).toMatchObject({
    kind: 'Plan',
    target: { subject: { type: 'note', id: game.noteId } },
  });
  game.run('note.remove', { id: game.noteId });
  expect(game.run('factionPlan.list')).toEqual([]);
  game.run('history.undo');
  expect(game.plan().who).toBe('The Guild');
});

test('a journey halts at the reminder of a plan', () => {
  const game = guild(1);
  game.enter('Wren', { gear: '20 rations' });
  const [from, to] = [0.02, 0.98].map((x) => ({
    placeId: game.run('place.add', { name: `Gate ${x}`, at: { x, y: x } }),
  }));
  game.run('travel.place', { to: from });
  const quiet = Array(9).fill({ kind: 'faces', faces: [6] });
  const options = { hands: { player: true, gm: true }, answers: quiet };
  expect(game.run('travel.go', { to, whole: true }, options).halt).toBe('reminder');
  expect(game.due()).toEqual([['The Guild: Tolls rise', game.run('campaign.overview').minute]]);
});
