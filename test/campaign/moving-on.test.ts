import { expect, test } from 'vitest';
import { newCampaign, startFight, tracker } from '../support/campaign';
import { effectsOf } from '../support/effects';

function fightWith(rules, sheets, ...foes) {
  const game = newCampaign();
  game.run('rules.set', rules);
  for (const [name, details] of Object.entries(sheets))
    game.enter(name, { maxHits: 30, ...details });
  return { game, fight: startFight(game, ...foes) };
}

test('ending a phase early says who was passed over', () => {
  const { game, fight } = fightWith({}, { Ada: {} }, '3 goblins');
  expect(fight.endPhase()).toBe('Ada and 3 Goblins had not acted.');
  expect(game.log()).toContain('Melee ends without Ada and 3 Goblins');
});

test('a spell that is due works even if its phase is ended early', () => {
  const { fight } = fightWith(
    { system: 'fightmore', saves: false },
    { Ada: { ways: { magic: 1 }, spells: 'Ember Lance' } },
    'orc 20 hits',
  );
  fight.act('Ada');
  fight.endPhase();
  expect(fight.endPhase([3, 4], 2)).toBe(null);
  expect(fight.who('Orc').hits).toBe(13);
});

test('moving on from the spears opens the rest of Melee rather than ending it', () => {
  const { fight } = fightWith({ weaponEffects: true }, { Ada: { gear: 'sword' } }, 'skeleton');
  expect(fight.view().phases[0].entries.map(({ state }) => state)).toEqual(['later', 'waiting']);
  fight.endPhase();
  expect(fight.view()).toMatchObject({ round: 1, phase: 'melee', turn: { name: 'Ada' } });
});

test('a long spell declared after the first blow comes with a warning', () => {
  const caster = { ways: { magic: 1 }, spells: 'Poppy Wind' };
  const { fight } = fightWith({ system: 'fightmore' }, { Ada: {}, Bo: caster }, '2 goblins');
  fight.report('Ada', 'takes 1');
  const { id } = fight.who('Bo');
  const { spellId } = fight.view().turn.options.find(({ action }) => action === 'cast');
  expect(fight.send('declare', { ids: [id], action: 'cast', spellId })).toMatch(
    /^Poppy Wind is declared late/,
  );
});

test('a miss entered for one of two who trade blows is a hit for the other', () => {
  const { game, fight } = fightWith({ system: 'fightmore' }, { Ada: {} }, 'orc');
  fight.send('act', { id: fight.who('Ada').id, outcome: 'miss' }, 4);
  expect(game.log().slice(-2)).toEqual(['Ada misses Orc', 'Orc hits Ada for 4']);
  expect(fight.members().map(({ acted }) => acted)).toEqual([true, true]);
  expect(fight.who('Ada').hits).toBe(26);
});

test.each(['5mail', 'fightmore'])('in %s a sleeping foe is hit without a roll', (system) => {
  const { fight } = fightWith(
    { system },
    { Ada: { ways: { arts: 1 }, gear: 'sword' } },
    'orc 20 hits',
  );
  const effects = effectsOf('asleep (cannot act) for good');
  fight.affect('Orc', effects);
  expect(fight.view().turn.odds[0].chance).toBeCloseTo(1);
  fight.act('Ada', 4);
  expect(fight.who('Orc').hits).toBe(16);
});

test('a sword asks whom it cuts only among foes of different kinds', () => {
  const { game, fight } = fightWith(
    { weaponEffects: true },
    { Ada: { gear: 'sword' } },
    '2 goblins 9 hits',
  );
  for (const name of ['Goblin #1', 'Goblin #2']) fight.report(name, 'miss');
  fight.act('Ada', 4, 2);
  expect(game.log().at(-1)).toBe('Ada hits Goblin #1 for 2');
});

test('a party that withdraws from two other sides is offered the end of the fight', () => {
  const { game, fight } = fightWith({}, { Ada: {} }, 'orc');
  game.run('fight.addFoes', {
    fightId: fight.fightId,
    text: 'wolf',
    side: { name: 'Pack', allied: false },
  });
  fight.send('withdraw', { sideId: fight.view().sides[0].id });
  expect(fight.view().verdict).toBe('The party has withdrawn');
});

test('a caster keeps the target that was shown before the fight began', () => {
  const game = newCampaign();
  for (const name of ['Ada', 'Bo']) game.enter(name, { ways: { magic: 1 }, spells: 'Hailstone' });
  const fightId = game.run('fight.create');
  game.run('fight.addFoes', { fightId, text: '3 bandits' });
  const fight = tracker(game, fightId);
  const intents = () => ['Ada', 'Bo'].map((name) => fight.who(name).intent);
  const shown = intents();
  fight.send('begin');
  expect(intents()).toEqual(shown);
});
