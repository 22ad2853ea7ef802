import { expect, test } from 'vitest';
import { createSample } from '#campaign/sample';
import { IN_MEMORY } from '#store/file';
import { drive } from '../support/campaign';

test('the sample has a party, past plunder, a Holding and a fight that can be played', () => {
  const { run } = drive(createSample(IN_MEMORY));
  expect(run('party.roster').characters.map((c) => c.level)).toEqual([3, 3, 3, 1]);
  expect(run('plunder.history')).toHaveLength(2);
  expect(run('campaign.overview')).toMatchObject({ undo: null, rising: 1 });

  const [{ id: fightId, status }] = run('fights.list');
  expect(status).toBe('prepared');
  run('fight.begin', { fightId });
  for (
    let view = run('fight.view', { fightId });
    !view.verdict;
    view = run('fight.view', { fightId })
  ) {
    if (view.turn) run('fight.act', { fightId, id: view.turn.actorId });
    else run('fight.endPhase', { fightId });
  }
  run('fight.end', { fightId });
  expect(run('fight.view', { fightId }).summary.characters).toHaveLength(4);
});
