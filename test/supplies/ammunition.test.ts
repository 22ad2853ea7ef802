import { expect, test } from 'vitest';
import { queryContext } from '#campaign/dispatch';
import { StoredFight } from '#records/stored-fight';
import { seededDice } from '#rules/dice/seeded';
import { playOut } from '#rules/forecast/play-out';
import { privateCopy } from '#rules/odds/fight-copies';
import { unwatched } from '#rules/outcomes';
import { newCampaign, startFight } from '../support/campaign';
import { withStores } from './stores';

function archers(...gear) {
  const g = withStores(newCampaign());
  const ids = gear.map((text, at) => g.enter(['Ada', 'Bo'][at], { gear: text, maxHits: 90 }));
  const fight = startFight(g, 'ogre');
  const { fightId } = fight;
  const { id } = fight.who('Ada');
  const overrule = true;
  return {
    ...g,
    ids,
    fight,
    shoot(times) {
      for (let n = 0; n < times; n++)
        g.run('fight.act', { fightId, id, outcome: 'miss' }, { overrule });
    },
    action: () => g.run('fight.view', { fightId, focusId: id }).turn.action,
    declaring: { fightId, ids: [id], action: 'shoot' },
  };
}

test('an archer who shoots the last arrow takes up another weapon, unless the GM overrules it', () => {
  const g = archers('bow, sword, 2 arrows');
  g.run('fight.declare', g.declaring);
  g.shoot(1);
  expect([g.action(), g.tags()]).toEqual(['shoot', [['1 arrow']]]);
  g.shoot(1);
  expect(g.action()).toBe('attack');
  expect(g.log()).toContain('Ada uses the last arrow');
  expect(g.refused('fight.declare', g.declaring)).toMatchObject({ canOverrule: true });
  g.run('fight.declare', g.declaring, { overrule: true });
  g.shoot(1);
  expect([g.action(), g.left('arrow')]).toEqual(['shoot', [0]]);
});

test.each([
  ['bow, sword', 'shoot'],
  ['bow, sword, 0 bolts', 'shoot'],
  ['bow, sling, 0 arrows', 'shoot'],
  ['bow, sword, 0 arrows', 'attack'],
  ['bow, 0 arrows', 'attack'],
])('with “%s” the guess is to %s', (gear, action) => {
  expect(archers(gear).action()).toBe(action);
});

test('a companion’s arrows are shot once one’s own are gone', () => {
  const g = archers('bow, sword, 0 arrows', 'sword, 5 arrows');
  g.shoot(2);
  expect(g.left('arrow')).toEqual([0, 3]);
});

test.each([
  ['arrow', 'bow, 10 arrows', true, 7],
  ['bolt', 'crossbow, 10 bolts', true, 7],
  ['powder', 'musket, 10 shots', true, 5],
  ['arrow', 'bow, 10 arrows', false, 5],
])('after 5 shots of %s (%s), with the field held: %s, %i are left', (kind, gear, held, left) => {
  const g = archers(gear);
  g.shoot(5);
  if (held) g.fight.adjust('Ogre', { standing: 'fled' });
  g.fight.send('end');
  expect(g.left(kind)).toEqual([left]);
});

test('arrows that the ledger knows stay in step with it', () => {
  const g = archers('bow');
  g.run('gear.add', { characterId: g.ids[0], text: '6 arrows' });
  g.shoot(2);
  g.fight.adjust('Ogre', { standing: 'fled' });
  g.fight.send('end');
  const entries = g.rows('ledger').filter(({ goods }) => goods === 'Arrows');
  expect(entries.map(({ quantity }) => quantity)).toEqual([6, -1, -1, 1]);
});

test('an archer who gives away every arrow is still counted', () => {
  const g = archers('bow, sword, 4 arrows');
  g.run('gear.give', { id: g.gearId('Arrows'), toId: null });
  expect([g.action(), g.tags()]).toEqual(['attack', [['0 arrows']]]);
});

test('a forecast runs out of arrows in its own copy of the fight', () => {
  const g = archers('bow, sling, 0 bolts, 1 arrows');
  g.run('gear.update', { id: g.gearId('Arrows'), supply: 'arrow' });
  g.fight.adjust('Ogre', { hits: 60, disarmed: true });
  const { fight, setting } = new StoredFight(queryContext(g.campaign), g.fight.fightId);
  const copy = privateCopy(fight);
  playOut(unwatched(setting, seededDice('forecast')), copy, 'never');
  const [before, after] = [fight, copy].map((one) => [...one.combatants.values()][0]);
  expect([before, after].map((c) => c.creature.gear.at(-1).quantity)).toEqual([1, 0]);
  expect(after.state.inHand).toBe(g.gearId('Sling'));
});
