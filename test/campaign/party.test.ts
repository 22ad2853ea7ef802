import { describe, expect, test } from 'vitest';
import { DAY, HOUR } from '#shared/clock';
import { newCampaign, startFight } from '../support/campaign';
import { firstSpell } from '../support/effects';
import { sheet } from '../support/sheet';

describe('creation', () => {
  test('can be guided, on real dice from stats to spells', () => {
    const { withDice, run, sheetOf } = newCampaign();
    const stats = withDice('character.rollStats', { name: 'Ada' }, [1, 2, 3], [4, 4, 4], [6, 6, 1]);
    const identity = { name: 'Ada', player: 'Sam', hireling: false, stats };
    const characterId = withDice(
      'character.begin',
      { ...identity, way: 'magic', level: 1 },
      [2, 5],
      [3, 4],
      [1, 1],
      [2, 2, 5],
    );
    expect(sheetOf(characterId)).toMatchObject({
      thalers: 9,
      title: 'Caster 1',
      stats: {
        physique: { score: 6, modifier: -1 },
        craft: { modifier: 0 },
        spirit: { modifier: 1 },
      },
      maxHits: 5,
      fc: 0,
      mana: 1,
      speed: 30,
      spellsOwed: 2,
    });
    for (const name of ['Stanch', 'Hailstone']) run('spell.learn', { characterId, name });
    expect(sheetOf(characterId)).toMatchObject({ spellsOwed: 0, spells: { length: 3 } });
  });

  test.each([
    [[], 'Thunderclap'],
    [['Hailstone'], 'Knit Flesh'],
    [['Stanch'], 'Glow-worm'],
  ])(
    'holds a new Caster who chose %j to one spell of level 0 and one of level 1: not %s',
    (chosen, name) => {
      const { run, refused } = newCampaign();
      const characterId = run('character.begin', { ...sheet('Ada'), way: 'magic', level: 1 });
      for (const name of chosen) run('spell.learn', { characterId, name });
      expect(refused('spell.learn', { characterId, name }).canOverrule).toBe(true);
    },
  );

  test('can be one click, which asks for no dice and leaves nothing to decide', () => {
    const { run, sheetOf } = newCampaign();
    run('dice.setMode', { mode: 'everyone' });
    const sheets = ['steel', 'magic', 'arts'].map((way) =>
      sheetOf(run('character.random', { way, level: 4 })),
    );
    const finished = { level: 4, levelsWaiting: 0, lettersOwed: 0, spellsOwed: 0 };
    expect(sheets).toMatchObject([finished, finished, finished]);
    expect(new Set(sheets.map(({ name }) => name)).size).toBe(3);
  });

  test('can be typed in at any level, without rolling', () => {
    const { withDice, run, sheetOf } = newCampaign();
    const details = {
      ways: { steel: 4, magic: 2 },
      maxHits: 31,
      hits: 12,
      thalers: 40,
      gear: 'axe, medium armour, shield',
      spells: 'hailstone, My Own Spell',
      tasks: [{ name: 'Melee', letters: 4, master: false }],
      wounds: [{ name: 'Broken leg', days: 9 }],
      accomplishments: [{ text: 'Be knighted', state: 'spent' }],
    };
    expect(sheetOf(withDice('character.enter', sheet('Ada', details)))).toMatchObject({
      title: 'Fighter 4 / Caster 2',
      tier: 2,
      fc: 3,
      hits: 12,
      mana: 2,
      thalers: 40,
      armour: 'medium',
      shield: true,
      speed: 15,
      spells: [{ name: 'Hailstone', level: 1, refusal: null }, { name: 'My Own Spell' }],
      tasks: [{ name: 'Melee', letters: 4 }],
      wounds: [{ lasts: 'mends in 9 days' }],
    });
    expect(run('advancement.tracks')).toMatchObject([{ earned: 6, tierOpenerId: null }]);
  });
});

describe('a death', () => {
  function bereaved() {
    const game = newCampaign();
    const characterId = game.enter('Ada', {
      player: 'Sam',
      hits: 1,
      thalers: 25,
      gear: 'magic sword',
    });
    const boId = game.enter('Bo');
    const fight = startFight(game, 'ogre 30 hits');
    fight.send('aim', { ids: [fight.who('Ogre').id], targetIds: [fight.who('Ada').id] });
    fight.report('Ogre', 'hit for 11');
    fight.endPhase(1);
    return { ...game, characterId, boId, fight };
  }

  test('hands gear and thalers to a replacement of any level, who joins the fight', () => {
    const { run, sheetOf, characterId, fight } = bereaved();
    run('rules.set', { startingThalers: '5' });
    const replacement = { level: 3, way: 'steel', fightId: fight.fightId };
    const heir = sheetOf(run('character.mourn', { characterId, heir: 'replacement', replacement }));
    expect(heir).toMatchObject({ player: 'Sam', title: 'Fighter 3', thalers: 25 + 5 });
    expect(heir.gear.map(({ name }) => name)).toContain('Magic sword');
    expect(sheetOf(characterId)).toMatchObject({
      status: 'dead',
      mourned: true,
      thalers: 0,
      gear: [],
    });
    expect(fight.who(heir.name)).toMatchObject({ standing: 'up', intent: 'attacks Ogre' });
  });

  test('can leave everything to the party', () => {
    const { run, characterId } = bereaved();
    run('character.mourn', { characterId, heir: 'party', replacement: null });
    expect(run('party.roster')).toMatchObject({ purse: 25, stashed: 1 });
    expect(run('party.stash')).toMatchObject([{ name: 'Magic sword' }]);
  });

  test('is needed before anyone is mourned', () => {
    const { refused, boId } = bereaved();
    const { sentence } = refused('character.mourn', {
      characterId: boId,
      heir: 'party',
      replacement: null,
    });
    expect(sentence).toBe('Bo is alive.');
  });
});

describe('thalers', () => {
  test('add up across earning, spending and handing over', () => {
    const { run, enter } = newCampaign();
    const [ada, bo] = [enter('Ada', { thalers: 10 }), enter('Bo')];
    const record = (characterId, thalers, to) =>
      run('thalers.record', { characterId, thalers, to, reason: '' });
    record(ada, 90, 'earned');
    record(ada, 15, 'spent');
    record(ada, 30, bo);
    record(bo, 12, 'party');
    record(null, 5, ada);
    expect(run('party.roster')).toMatchObject({
      purse: 7,
      characters: [{ thalers: 60 }, { thalers: 18 }],
    });
  });

  test('cannot be overspent unless the GM overrules, and the log says so', () => {
    const { run, enter, refused, sheetOf, log } = newCampaign();
    const input = {
      characterId: enter('Ada', { thalers: 3 }),
      thalers: 5,
      to: 'spent',
      reason: 'Ale',
    };
    expect(refused('thalers.record', input).canOverrule).toBe(true);
    run('thalers.record', input, { overrule: true });
    expect(sheetOf(input.characterId).thalers).toBe(-2);
    expect(log()).toContain('The GM overrules the rules');
  });
});

describe('the sheet', () => {
  test('wears one armour at a time, and gear handed over leaves it', () => {
    const { run, enter, sheetOf } = newCampaign();
    const [ada, bo] = [enter('Ada', { gear: 'light armour, heavy armour' }), enter('Bo')];
    const { id } = sheetOf(ada).gear[1];
    run('gear.update', { id, inUse: true });
    expect(sheetOf(ada)).toMatchObject({
      armour: 'heavy',
      gear: [{ inUse: false }, { inUse: true }],
    });
    run('gear.give', { id, toId: bo });
    expect([sheetOf(ada).armour, sheetOf(bo).armour]).toEqual(['none', 'heavy']);
  });

  test('takes any number set by hand, and the log says so', () => {
    const { run, enter, sheetOf } = newCampaign();
    const characterId = enter('Ada');
    run('character.update', { characterId, fcOverride: 7 });
    expect(sheetOf(characterId)).toMatchObject({ fc: 7, fcByRules: 1 });
    expect(run('log.recent', { limit: 1 }).entries).toMatchObject([{ kind: 'ruling' }]);
  });

  test.each([
    ['the GM', (game) => game.run('campaign.newScene')],
    ['time passing', (game) => game.run('clock.pass', { minutes: 10 })],
    ['a new game night', (game) => game.run('night.start')],
    ['a fight', (game) => startFight(game, 'goblin')],
  ])('can earn another letter once %s starts a scene', (_, startScene) => {
    const game = newCampaign();
    const attempt = { characterId: game.enter('Ada'), task: 'Climbing', stat: null };
    game.withDice('task.roll', attempt, 6, 6);
    game.withDice('task.roll', attempt, 6);
    startScene(game);
    game.withDice('task.roll', attempt, 6, 6);
    expect(game.sheetOf(attempt.characterId).tasks).toMatchObject([{ letters: 2 }]);
  });

  test('gets back Hits, mana and spells from a night’s rest', () => {
    const { run, withDice, enter, sheetOf } = newCampaign();
    const characterId = enter('Ada', { ways: { magic: 2 }, hits: 1, spells: 'Knit Flesh' });
    withDice('power.use', firstSpell(sheetOf(characterId), characterId), 2);
    expect(sheetOf(characterId)).toMatchObject({ hits: 4, mana: 1, spells: [{ spent: true }] });
    run('clock.rest');
    expect(sheetOf(characterId)).toMatchObject({ hits: 6, mana: 2, spells: [{ spent: false }] });
    expect(run('campaign.overview').minute).toBe(DAY + 6 * HOUR);
  });

  test('loses a wound when the clock reaches its end', () => {
    const { run, enter, sheetOf, log } = newCampaign();
    const characterId = enter('Ada', { wounds: [{ name: 'deep cut', days: 2 }] });
    run('clock.pass', { minutes: 2 * DAY - 1 });
    expect(sheetOf(characterId).wounds).toHaveLength(1);
    run('clock.pass', { minutes: 1 });
    expect(sheetOf(characterId).wounds).toEqual([]);
    expect(log()).toContain('Ada’s wound has mended: deep cut');
  });
});

test('each whole day that passes is a night’s rest, and an hour is none', () => {
  const game = newCampaign();
  const characterId = game.enter('Ada', { ways: { magic: 2 }, maxHits: 20, hits: 1 });
  game.run('character.update', { characterId, mana: 0 });
  game.run('clock.pass', { minutes: 60 });
  expect(game.sheetOf(characterId)).toMatchObject({ hits: 1, mana: 0 });
  game.run('clock.pass', { minutes: 7 * 24 * 60 });
  expect(game.sheetOf(characterId)).toMatchObject({ hits: 15, mana: 2 });
});

test('the roster can leave out those long gone, but never the living or the unmourned', () => {
  const game = newCampaign();
  const fates = { Ada: 'retired', Bo: 'dead', Cy: 'benched', Di: 'dead', Ed: 'retired' };
  for (const [name, status] of Object.entries(fates)) {
    const characterId = game.enter(name);
    game.run('character.update', { characterId, status });
    if (name === 'Di') game.run('character.update', { characterId, mourned: true });
  }
  const listed = (input) => {
    const { characters, unlisted } = game.run('party.roster', input);
    return [...characters.map(({ name }) => name), unlisted].join(' ');
  };
  expect(listed({})).toBe('Ada Bo Cy Di Ed 0');
  expect(listed({ former: 1 })).toBe('Bo Cy Ed 2');
  expect(listed({ former: 0, alsoId: 1 })).toBe('Ada Bo Cy 2');
});
