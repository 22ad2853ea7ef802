import { describe, expect, test } from 'vitest';
import { newCampaign, startFight, tracker } from '../support/campaign';
import { effectsOf } from '../support/effects';

const namesIn = (fight) => fight.members().map(({ name }) => name);

function prepared(game, text = 'wolf 5 hits') {
  const fight = tracker(game, game.run('fight.create'));
  fight.send('addFoes', { text });
  return fight;
}

describe('a character who is left behind', () => {
  function routed(bo = { hits: -1 }) {
    const game = newCampaign();
    game.enter('Ada');
    const characterId = game.enter('Bo', bo);
    const fight = startFight(game, 'ogre');
    const withdraw = () => fight.send('withdraw', { sideId: fight.view().sides[0].id });
    return { game, fight, withdraw, characterId, bo: () => game.sheetOf(characterId) };
  }

  test('neither heals nor fights until the GM brings them back', () => {
    const { game, fight, withdraw, characterId, bo } = routed();
    withdraw();
    expect(bo().status).toBe('left behind');
    fight.send('end');
    expect(fight.view().summary.characters[1].note).toBe('left behind');
    game.run('clock.rest');
    expect(bo().hits).toBe(-1);
    const next = prepared(game);
    expect(namesIn(next)).toEqual(['Ada', 'Wolf']);
    game.run('character.update', { characterId, status: 'active' });
    next.send('begin');
    expect(namesIn(next)).toEqual(['Ada', 'Bo', 'Wolf']);
  });

  test.each(['end', 'remove'])(
    'by friends who flee one by one is so after the fight’s %s',
    (verb) => {
      const { fight, bo } = routed();
      fight.adjust('Ada', { standing: 'fled' });
      fight.send(verb);
      expect(bo().status).toBe('left behind');
    },
  );

  test('may be one who is asleep', () => {
    const { fight, withdraw, bo } = routed({});
    const effects = effectsOf('asleep (cannot act) for good');
    fight.affect('Bo', effects);
    expect(fight.view().sides[0].withdrawal.fallen).toMatchObject([{ id: fight.who('Bo').id }]);
    withdraw();
    expect(bo().status).toBe('left behind');
  });

  test('is tended and back with the party if a friend returns and wins', () => {
    const { fight, withdraw, bo } = routed();
    withdraw();
    fight.adjust('Ada', { standing: 'up' });
    fight.adjust('Ogre', { standing: 'fled' });
    fight.send('end');
    expect(bo()).toMatchObject({ status: 'active', hits: 1 });
  });
});

describe('a prepared fight', () => {
  test('begins without one who has since been benched', () => {
    const game = newCampaign();
    const [, characterId] = [game.enter('Ada'), game.enter('Bo')];
    const fight = prepared(game);
    game.run('character.update', { characterId, status: 'benched' });
    expect(namesIn(fight)).toEqual(['Ada', 'Wolf']);
    fight.send('begin');
    expect(namesIn(fight)).toEqual(['Ada', 'Wolf']);
  });

  test('keeps one whom the GM called from the bench', () => {
    const game = newCampaign();
    const [, characterId] = [game.enter('Ada'), game.enter('Bo')];
    game.run('character.update', { characterId, status: 'benched' });
    const fight = prepared(game);
    fight.send('addCharacter', { characterId });
    fight.send('begin');
    expect(namesIn(fight)).toEqual(['Ada', 'Bo', 'Wolf']);
  });

  test('holds back no critical wound', () => {
    const game = newCampaign();
    const ada = game.enter('Ada');
    const fight = prepared(game);
    fight.affect('Ada', effectsOf('8'), 1);
    expect(game.sheetOf(ada).wounds).toMatchObject([{ name: 'scar' }]);
  });
});

describe('nobody is in two running fights', () => {
  function fighting() {
    const game = newCampaign();
    const [ada, bo] = [game.enter('Ada'), game.enter('Bo')];
    return { game, ada, bo, first: startFight(game, 'orc'), second: prepared(game) };
  }

  test('so a second begins only by ending the first', () => {
    const { game, first, second } = fighting();
    const input = { fightId: second.fightId };
    expect(game.refused('fight.begin', input)).toMatchObject({
      sentence: 'Ada and Bo are still in the fight “Orc”.',
      canOverrule: true,
    });
    game.run('fight.begin', input, { overrule: true });
    expect([first, second].map((fight) => fight.view().status)).toEqual(['ended', 'running']);
  });

  test('though a party may split, and one may cross from fight to fight', () => {
    const { game, ada, first, second } = fighting();
    second.adjust('Ada', { standing: 'removed' });
    game.run('fight.begin', { fightId: second.fightId }, { overrule: true });
    expect([first, second].map(namesIn)).toEqual([
      ['Ada', 'Orc'],
      ['Bo', 'Wolf'],
    ]);
    game.refused('fight.addCharacter', { fightId: second.fightId, characterId: ada });
  });
});

test('deleting a fight in mid-phase still brings the critical wound that was due', () => {
  const game = newCampaign();
  const ada = game.enter('Ada', { maxHits: 2 });
  const fight = startFight(game, 'orc');
  fight.report('Orc', '2');
  fight.send('remove', {}, 1);
  expect(game.sheetOf(ada).wounds).toMatchObject([{ name: 'scar' }]);
  expect(game.log().at(-1)).toBe('Ada takes a critical wound: scar');
});

test('a summary calls unhurt only those who are', () => {
  const game = newCampaign();
  const [, , dead] = [game.enter('Ada'), game.enter('Bo', { hits: 3 }), game.enter('Cy')];
  const fight = startFight(game, 'orc');
  game.run('character.update', { characterId: dead, status: 'dead' });
  fight.send('end');
  expect(fight.view().summary.characters.map(({ unhurt }) => unhurt)).toEqual([true, false, false]);
});

test('Hits and mana cannot be set above their maximum, on the sheet or in a fight', () => {
  const game = newCampaign();
  const characterId = game.enter('Ada', { maxHits: 10, ways: { magic: 1 } });
  const fight = startFight(game, 'orc');
  const inFight = { fightId: fight.fightId, ids: [fight.who('Ada').id], hits: 99 };
  expect(game.refused('character.update', { characterId, hits: 99 }).field).toBe('hits');
  expect(game.refused('character.update', { characterId, mana: 2 }).field).toBe('mana');
  expect(game.refused('fight.adjust', inFight).sentence).toMatch('at most 10 Hits');
  game.run('character.update', { characterId, hits: 99, maxHits: 99 });
  expect(game.sheetOf(characterId)).toMatchObject({ hits: 99, maxHits: 99 });
});

test('armour is known by its common names, and other leather and plate is not armour', () => {
  const KINDS = {
    'light armour': [
      'Studded leather',
      'Boiled leather +1',
      'Leather (worn)',
      'Padded jack',
      'Leather cuirass',
      'Buff coat',
    ],
    'medium armour': ['Chain shirt', 'Scale mail', 'Cuirass', 'Lamellar', 'Coat of plates'],
    'heavy armour': ['Magic plate', 'Splint mail', 'Banded armour', 'Half-plate'],
    item: [
      'Leather purse',
      'Roll of leather',
      'Silver plate',
      'Gold chain',
      'Ring %%a sword, cursed%%',
    ],
    shield: ['Boiled leather shield'],
  };
  const game = newCampaign();
  const { gear } = game.sheetOf(
    game.enter('Ada', { gear: Object.values(KINDS).flat().join(', ') }),
  );
  expect(gear.map(({ name, kind }) => [name, kind])).toEqual(
    Object.entries(KINDS).flatMap(([kind, names]) => names.map((name) => [name, kind])),
  );
});
