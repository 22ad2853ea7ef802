import { expect, test } from 'vitest';
import { newCampaign } from '../support/campaign';

test('the log parts the fixed Hits of a group, which would otherwise read as one number', () => {
  const game = newCampaign();
  game.run('fight.addFoes', { fightId: game.run('fight.create'), text: '2 goblins 30 hits' });
  const [{ working }] = game.run('log.recent', { limit: 1 }).entries;
  expect(working).toMatchObject([[{ roll: { value: 30 } }, ' · ', { roll: { value: 30 } }]]);
});
