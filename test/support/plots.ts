import { calendarOf } from '#records/calendar';
import { dateAt } from '#shared/calendar';
import { timeOf } from '#shared/clock';

export function remindIn({ run, rows, campaign }, minutes, text) {
  const due = rows('campaign')[0].minute + minutes;
  run('reminder.save', { text, ...dateAt(calendarOf(campaign.db), due), time: timeOf(due) });
}

export function plot({ run }) {
  const [placeId, farId] = ['Gossip Cross', 'Far Beacon'].map((name) => run('place.add', { name }));
  const noteId = run('note.create', {
    title: 'The Lamplighters',
    kind: 'faction',
    placeId,
    attitude: 'wary',
  });
  const steps = ['Oil doubles in price', '', '', ''];
  run('factionPlan.save', { noteId, goal: 'Corner the oil trade', steps, everyDays: 1 });
  const about = { type: 'place', id: farId };
  run('rumour.save', { text: 'The beacon burns green.', isTrue: true, placeId, about });
  run('rumour.roll', { placeId });
  run('rumour.save', { text: 'The Lamplighters are broke.', isTrue: false, placeId });
}

export function haltDowntime(game) {
  const { run, rows } = game;
  remindIn(game, 5, 'The net-maker calls');
  const work = [{ characterId: rows('characters')[0].id, task: 'Netting', stat: 'craft' }];
  const days = { days: 3, spent: 'downtime', where: 'Gossip Cross', work, upkeep: 1 };
  run('clock.days', days, { overrule: true });
}
