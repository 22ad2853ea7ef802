import { expect, test } from 'vitest';
import { newCampaign } from '../support/campaign';

function party(...levels) {
  const game = newCampaign();
  const ids = levels.map((steel, i) => game.enter(['Ada', 'Bo', 'Cy'][i], { ways: { steel } }));
  const haul = (details) => ({
    troveIds: [],
    paper: null,
    characterIds: ids,
    split: true,
    ...details,
  });
  function trove(level, treasure = {}) {
    const holdingId = game.run('holding.create', { name: `Barrow ${level}`, level });
    const { id } = game.run('holding.view', { id: holdingId }).trove;
    game.run('trove.update', { id, coin: 0, goodsWorth: 0, special: '', ...treasure });
    return id;
  }
  const earned = () => game.run('advancement.tracks').map((track) => track.earned);
  return { ...game, ids, haul, trove, earned };
}

test('a Trove shows who rises and why the others do not, and then does just that', () => {
  const { run, haul, trove, earned } = party(1, 2, 3);
  const input = haul({ troveIds: [trove(1)] });
  expect(run('plunder.preview', input).verdicts).toMatchObject([
    { rises: true, text: 'rises to level 2' },
    { rises: false, text: 'is level 2, above this level 1 Holding' },
    { rises: false, text: 'is at the top of Tier 1 and needs an Accomplishment' },
  ]);
  expect(earned()).toEqual([1, 2, 3]);
  run('plunder.bring', input);
  expect(earned()).toEqual([2, 2, 3]);
  expect(run('plunder.history')).toMatchObject([{ name: 'Barrow 1', summary: 'Ada rose to 2' }]);
});

test('its treasure is gained to the last thaler, even when nobody rises', () => {
  const { run, haul, trove } = party(3, 3, 3);
  const treasure = { coin: 100, goods: 'Silk', goodsWorth: 250, special: 'Heron Spear: floats' };
  run('plunder.bring', haul({ troveIds: [trove(3, treasure)] }));
  expect(run('party.roster')).toMatchObject({
    characters: [{ thalers: 33 }, { thalers: 33 }, { thalers: 33 }],
    purse: 1,
  });
  expect(run('party.stash')).toMatchObject([
    { name: 'Silk', worth: 250 },
    { name: 'Heron Spear', kind: 'spear', notes: 'floats' },
  ]);
});

test('a Trove pays once', () => {
  const { run, refused, haul, trove, ids } = party(1);
  const id = trove(5, { coin: 10 });
  run('plunder.bring', haul({ troveIds: [id, id], characterIds: [...ids, ...ids] }));
  expect(run('party.roster').characters).toMatchObject([{ levelsWaiting: 1, thalers: 10 }]);
  refused('plunder.bring', haul({ troveIds: [id] }));
  refused('plunder.credit', { troveId: id, characterId: ids[0] });
  refused('trove.update', { id, state: 'found' });
});

test('Troves arriving together pay lowest Holding first, up to the top of the Tier', () => {
  const { run, haul, trove, earned } = party(1, 2);
  run('plunder.bring', haul({ troveIds: [trove(2), trove(1)] }));
  expect(earned()).toEqual([3, 3]);
});

test('plunder can be recorded from just a name, a level and a value', () => {
  const { run, haul, earned } = party(2);
  run('plunder.bring', haul({ paper: { name: 'Old module', level: 2, value: 700 }, split: false }));
  expect([earned(), run('party.roster').purse]).toEqual([[3], 700]);
  expect(run('plunder.history')).toMatchObject([{ name: 'Old module', level: 2, value: 700 }]);
});

test('the expedition starts without hirelings, the benched or the dead', () => {
  const { run, enter, ids } = party(1, 1, 1);
  enter('Porter', { hireling: true });
  run('character.update', { characterId: ids[1], status: 'benched' });
  run('character.update', { characterId: ids[2], status: 'dead' });
  const { characters } = run('plunder.choices');
  expect(characters.filter(({ usual }) => usual)).toMatchObject([{ name: 'Ada' }]);
});

test('anyone can be credited later, once the Trove is safe, and no coin is paid twice', () => {
  const { run, refused, haul, trove, ids, earned } = party(1, 1);
  const credit = { troveId: trove(1, { coin: 50 }), characterId: ids[1] };
  refused('plunder.credit', credit);
  run('plunder.bring', haul({ troveIds: [credit.troveId], characterIds: [ids[0]] }));
  expect(run('plunder.history')[0].uncredited).toMatchObject([{ name: 'Bo' }]);
  run('plunder.credit', credit);
  expect(earned()).toEqual([2, 2]);
  expect(run('party.roster').characters).toMatchObject([{ thalers: 50 }, { thalers: 0 }]);
});

test('the history of plunder outlives the Holding', () => {
  const { run, rows, haul, trove } = party(1);
  run('plunder.bring', haul({ troveIds: [trove(1, { coin: 40 })] }));
  run('holding.remove', { id: rows('holdings')[0].id });
  expect(run('plunder.history')).toMatchObject([{ name: 'Barrow 1', value: 40 }]);
});

test('a level 3 character gains nothing from a Trove, then fulfils an Accomplishment for Tier 2', () => {
  const { run, withDice, refused, sheetOf, haul, trove, ids, earned } = party(3);
  const [characterId] = ids;
  const troveId = trove(3);
  run('plunder.bring', haul({ troveIds: [troveId] }));
  expect(earned()).toEqual([3]);

  run('accomplishment.add', { characterId, text: 'Own a ship' });
  const [{ id }] = run('advancement.tracks')[0].accomplishments;
  run('accomplishment.setFulfilled', { characterId, id, fulfilled: true });
  run('accomplishment.spend', { characterId, id, spending: { on: 'level' } });
  expect(sheetOf(characterId)).toMatchObject({ tier: 1, levelsWaiting: 1 });

  withDice('level.take', { characterId, way: 'steel' }, [1, 2, 3, 4]);
  expect(sheetOf(characterId)).toMatchObject({ level: 4, tier: 2, fc: 3, maxHits: 18 });
  refused('plunder.credit', { troveId, characterId });
});

test('the GM can pass a Tier gate by hand', () => {
  const { run, ids, earned, log } = party(3);
  run('level.grant', { characterId: ids[0] });
  expect([earned(), log().at(-1)]).toEqual([[4], 'The GM grants Ada level 4']);
});

test('later credit is judged by the level a character had when the Trove reached safety', () => {
  const game = newCampaign();
  const [low, high] = [game.enter('Low'), game.enter('High', { ways: { steel: 2 } })];
  const paper = { name: 'Cellar', level: 1, value: 0 };
  game.run('plunder.bring', { troveIds: [], paper, characterIds: [], split: true });
  game.run('clock.pass', { minutes: 60 });
  game.run('level.grant', { characterId: low });

  const [{ id: troveId }] = game.run('plunder.history');
  for (const characterId of [low, high]) game.run('plunder.credit', { troveId, characterId });
  expect(game.run('advancement.tracks').map((track) => track.earned)).toEqual([3, 2]);
});
