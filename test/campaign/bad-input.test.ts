import { expect, test } from 'vitest';
import { newCampaign, startFight } from '../support/campaign';
import { sheet } from '../support/sheet';

function table() {
  const game = newCampaign();
  const characterId = game.enter('Ada');
  const fight = startFight(game, 'orc');
  return { game, characterId, fightId: fight.fightId, id: fight.who('Ada').id };
}

test.each([
  ['an empty name', 'character.enter', () => sheet('  '), 'name'],
  ['level 13', 'character.random', () => ({ level: 13 }), 'level'],
  [
    'Ways that add up to 13',
    'character.enter',
    () => sheet('Bo', { ways: { steel: 7, arts: 6 } }),
    'ways',
  ],
  ['no Way at all', 'character.update', ({ characterId }) => ({ characterId, steel: 0 }), 'ways'],
  ['Hits above the maximum', 'character.enter', () => sheet('Bo', { hits: 9 }), 'hits'],
  ['half a Hit', 'character.update', ({ characterId }) => ({ characterId, hits: 2.5 }), 'hits'],
  ['“3d” in the dice box', 'dice.roll', () => ({ expression: '3d' }), 'expression'],
  [
    '“3d” as damage',
    'character.affect',
    ({ characterId }) => ({ characterId, dice: '3d', heals: false }),
    'dice',
  ],
  [
    '“3d” as a house rule',
    'rules.set',
    () => ({ morale: true, coinShareDice: '3d' }),
    'coinShareDice',
  ],
  ['a level 13 Holding', 'holding.create', () => ({ name: 'Pit', level: 13 }), 'level'],
  ['25 o’clock', 'clock.set', () => ({ day: 1, time: '25:00' }), 'time'],
  [
    'negative thalers',
    'thalers.record',
    () => ({ characterId: null, thalers: -5, to: 'earned', reason: '' }),
    'thalers',
  ],
  ['a backwards table row', 'table.updateRow', () => ({ id: 1, low: 4, high: 2 }), 'low'],
  [
    'no plunder at all',
    'plunder.bring',
    () => ({ troveIds: [], paper: null, characterIds: [], split: true }),
    'troveIds',
  ],
  ['no foes', 'fight.addFoes', ({ fightId }) => ({ fightId, text: '0 orcs' }), 'text'],
  ['too many foes', 'fight.addFoes', ({ fightId }) => ({ fightId, text: '5000 orcs' }), 'text'],
  [
    'an unreadable outcome',
    'fight.act',
    ({ fightId, id }) => ({ fightId, id, outcome: 'ouch' }),
    'outcome',
  ],
  [
    'an empty effect',
    'creatures.affect',
    ({ characterId: id }) => ({ subjects: [{ type: 'character', id }], effects: [] }),
    'effects',
  ],
])('%s gets a sentence beside its field, and changes nothing', (_, name, input, field) => {
  const { game, ...ids } = table();
  expect(game.refused(name, input(ids))).toEqual({
    kind: 'refused',
    field,
    sentence: expect.stringMatching(/^[A-Z“].*\.$/),
  });
});

test('a 7 on a d6 is asked for again, and changes nothing', () => {
  const { game, fightId, id } = table();
  const before = game.snapshot();
  const options = { hands: { player: true }, answers: [{ kind: 'faces', faces: [7] }] };
  expect(game.call('fight.act', { fightId, id }, options)).toMatchObject({
    kind: 'needs-dice',
    accepted: 0,
    problem: 'A d6 shows 1 to 6, not 7.',
  });
  expect(game.snapshot()).toEqual(before);
});

test('a command that is refused part-way keeps none of its work', () => {
  const { game, characterId } = table();
  const haul = { troveIds: [], paper: { name: 'Pit', level: 1, value: 50 }, split: true };
  const { sentence } = game.refused('plunder.bring', { ...haul, characterIds: [characterId, 99] });
  expect(sentence).toBe('That character is no longer in the campaign.');
});

test('nonsense cannot be overruled', () => {
  const { game, characterId } = table();
  const refusal = game.refused('level.take', { characterId, way: 'steel' }, { overrule: true });
  expect(refusal).toEqual({ kind: 'refused', sentence: 'Ada has no level waiting.' });
});

test('a call that is not in the contract is refused', () => {
  expect(newCampaign().refused('toString').sentence).toMatch('no call named');
});
