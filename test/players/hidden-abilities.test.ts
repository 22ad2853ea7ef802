import { describe, expect, test } from 'vitest';
import { queryContext } from '#campaign/dispatch';
import { forPlayers } from '#features/players/outputs';
import { lines } from '#resources/conditions';
import { newCampaign, startFight } from '../support/campaign';
import { effectsOf } from '../support/effects';

const printed = ({ run }, id) => run('sheets.forPlayers', { characterIds: [id] }).sheets[0];

const KNOWN = 'as an action, 3 charges: 1d6 fire (Spark)';
const HIDDEN = `%%+2 FC%%
  %%+2 to saves (Old luck)%%
  %%half speed%%
  %%as an action, 9 charges: dies%%
  %%at the start of a fight: cursed for 1 day; marked (−1 to Toughness) for 1 day%%
  %%at the start of a fight: the ring whispers%%`;

function play(withSecrets) {
  const game = newCampaign();
  const { run } = game;
  const characterId = game.enter('Wren', { gear: withSecrets ? 'ring, %%charm%%' : 'ring' });
  const [ring, charm] = game.sheetOf(characterId).gear;
  const abilities = lines(withSecrets ? `${HIDDEN}\n${KNOWN}` : KNOWN);
  run('gear.update', { id: ring.id, abilities });
  run('uses.set', {
    of: { gearId: ring.id },
    line: abilities.length - 1,
    type: 'charges',
    left: 2,
  });
  if (withSecrets) {
    run('gear.update', { id: charm.id, abilities: lines('+1 FC\n+3 to Morale') });
    run('character.update', { characterId, abilities: lines('%%+1 to Alertness%%') });
  }
  startFight(game, 'orc 8 hits');
  const given = [
    printed(game, characterId),
    game.campaign.showing(),
    run('night.forPlayers', { id: 1 }),
  ];
  return { ...game, characterId, given };
}

const cursed = play(true);

test('a hidden ability works, and changes nothing on the printed sheet, the screen or the recap', () => {
  expect(cursed.sheetOf(cursed.characterId)).toMatchObject({ fc: 4, speed: 15 });
  expect(cursed.rows('conditions').map(({ name }) => name)).toEqual(['%%cursed%%', '%%marked%%']);
  expect(cursed.given).toEqual(play(false).given);
});

test('a known ability is printed with its charges', () => {
  expect(cursed.given[0].gear[0].powers).toEqual([
    { name: 'Spark', rule: 'as an action, 3 charges: 1d6 fire', left: '2 of 3 left' },
  ]);
});

test('a secret condition has its usual meaning, and is ended by its usual name', () => {
  const { run, rows, characterId: id } = cursed;
  expect(JSON.parse(rows('conditions')[0].abilities)).toEqual(lines('−1 to attack; −1 to saves'));
  run('creatures.affect', {
    subjects: [{ type: 'character', id }],
    effects: effectsOf('ends cursed'),
  });
  expect(rows('conditions').map(({ name }) => name)).toEqual(['%%marked%%']);
});

test('a condition is printed with what it does and its time, and counts in the saves', () => {
  const game = newCampaign();
  const id = game.enter('Wren');
  const effects = effectsOf('blessed for 3 hours');
  game.run('creatures.affect', { subjects: [{ type: 'character', id }], effects });
  expect(printed(game, id)).toMatchObject({
    conditions: [{ name: 'blessed', effect: '+1 to attack · +1 to saves', lasts: '3 hours' }],
    saves: Array(4).fill({ needs: 5, chance: expect.closeTo(1 / 3) }),
  });
});

test('a secret condition that a known ability gives is printed without its meaning or its time', () => {
  const game = newCampaign();
  const characterId = game.enter('Wren');
  const [trigger] = lines('on hit: 1d6 fire and marked (−1 to saves) for 1 day');
  const [fire, mark] = trigger.effects[0].outcomes;
  const secret = { ...mark, condition: '%%marked%%' };
  const giving = (...outcomes) => ({ ...trigger, effects: [{ ...trigger.effects[0], outcomes }] });
  game.run('character.update', { characterId, abilities: [giving(fire, secret), giving(secret)] });
  expect(printed(game, characterId).techniques).toEqual([
    { name: '', rule: 'on hit: 1d6 fire', left: '' },
  ]);
});

describe('a magic item', () => {
  /** Wren has one such ring, and the party has another. */
  function withRings(details) {
    const game = newCampaign();
    const characterId = game.enter('Wren', { gear: '2 rings, flask of oil' });
    const [ring] = game.sheetOf(characterId).gear;
    game.run('gear.update', { id: ring.id, ...details });
    game.run('gear.give', { id: ring.id, toId: null, quantity: 1 });
    startFight(game, 'orc 8 hits');
    const given = () => ({
      page: forPlayers(queryContext(game.campaign), 'page', null),
      sheet: printed(game, characterId),
      screen: game.campaign.showing(),
      recap: game.run('night.forPlayers', { id: 1 }),
    });
    return { ...game, given };
  }
  const magic = (text) => withRings({ magic: true, worth: 900, abilities: lines(text) }).given();

  test.each(['%%+1 to saves%%', '%%+1 to saves%%\n%%it hums near water%%'])(
    'with only %j is a plain one to the players',
    (text) => expect(magic(text)).toEqual(withRings({ worth: 0 }).given()),
  );

  test('with a known ability shows its magic and worth, and no sign of another that is hidden', () => {
    const given = magic(`${KNOWN}\n%%−1 to saves%%`);
    expect(given).toEqual(magic(KNOWN));
    expect(given.page.items).toMatchObject(
      Array(2).fill({ magic: true, remarks: 'magic, worth 900 thalers' }),
    );
  });

  test('or anything else of which none is left is not listed', () => {
    const { run, rows, given } = withRings({ magic: true });
    for (const { id } of rows('gear')) run('gear.update', { id, quantity: 0 });
    const { page, sheet } = given();
    expect(rows('gear')).toHaveLength(3);
    expect([sheet.gear, page.sheets[0].gear, page.items, page.treasury.goods].flat()).toEqual([]);
  });
});
