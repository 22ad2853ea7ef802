import { expect, test } from 'vitest';
import { WORLD_SIZES } from '#shared/contract/world';
import { newCampaign } from '../support/campaign';

test('what a journey shows of a place, its rumours and the plans agrees with the whole lists', () => {
  const { run } = newCampaign();
  run('world.generate', { seed: 'the way', ...WORLD_SIZES.large });
  for (const { id } of run('rumour.list').slice(0, 4)) run('rumour.setHeard', { id, heard: true });
  const { places } = run('holdings.atlas');
  const heard = run('rumour.list').filter(({ heardAt }) => heardAt !== null);
  expect(heard.some(({ leadsTo }) => leadsTo !== null)).toBe(true);
  for (const place of places) {
    expect(run('place.view', { id: place.id })).toEqual(place);
    expect(run('rumour.heardOf', { placeId: place.id })).toEqual(
      heard.filter(({ leadsTo }) => leadsTo === place.id),
    );
  }
  expect(run('place.view', { id: 9999 })).toBeNull();

  const noteId = run('note.create', { title: 'The Guild', kind: 'faction' });
  for (const everyDays of [null, 9, 2, 30, 5])
    run('factionPlan.save', { noteId, goal: 'Rule', steps: ['', '', '', ''], everyDays });
  const timed = run('factionPlan.list').filter(({ daysToNext }) => daysToNext !== null);
  expect(timed.length).toBeGreaterThan(3);
  expect(run('factionPlan.pressing')).toEqual(timed.slice(0, 3));
});
