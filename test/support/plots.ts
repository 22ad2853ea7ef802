/** Leaves some days of downtime halted by the first step of a plan. */
export function plot({ run, rows }) {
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
  const work = [{ characterId: rows('characters')[0].id, task: 'Netting', stat: 'craft' }];
  const days = { days: 3, spent: 'downtime', where: 'Gossip Cross', work, upkeep: 1 };
  run('clock.days', days, { overrule: true });
}
