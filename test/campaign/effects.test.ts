import { describe, expect, test } from 'vitest';
import { lines, STARTER_CONDITIONS } from '#resources/conditions';
import { readConditions } from '#shared/abilities/read-condition';
import { roundedTimeLeft, timeLeft, writeEffects } from '#shared/abilities/write';
import { ROUNDS_A_MINUTE } from '#shared/clock';
import { newCampaign, startFight } from '../support/campaign';
import { effectsOf } from '../support/effects';

/** Ada casts, Bo fights, and two orcs live in a room. */
function table() {
  const game = newCampaign();
  const { run, rows, sheetOf } = game;
  const character = (...details) => ({ type: 'character', id: game.enter(...details) });
  const ada = character('Ada', { ways: { magic: 3 }, spells: 'Homebrew, Unveil Arcana' });
  const bo = character('Bo', { maxHits: 20, hits: 10 });
  const holdingId = run('holding.create', { name: 'Barrow', level: 1, stock: false });
  const roomId = run('room.add', { holdingId, name: 'Hall' });
  run('room.addResidents', { id: roomId, text: '2 orcs 9 hits' });
  const orcs = rows('monsters').map(({ id }) => ({ type: 'monster', id }));
  const residents = () => run('holding.view', { id: holdingId }).rooms[0].residents[0].members;
  const affect = (subjects, line, ...rolls) =>
    game.withDice('creatures.affect', { subjects, effects: effectsOf(line) }, ...rolls);
  const conditionsOf = ({ id }) =>
    sheetOf(id).conditions.map((one) => `${one.name} ${timeLeft(one)}`.trim());
  const teach = ({ id }, text) =>
    run('character.update', { characterId: id, abilities: lines(text) });
  function give(characterId, text, abilities) {
    run('gear.add', { characterId, text });
    const { id } = rows('gear').at(-1);
    run('gear.update', { id, abilities: lines(abilities) });
    return id;
  }
  const viewOf = (name) => run('power.list', { roomId }).find((one) => one.name === name);
  const using = (name, more) => ({ user: viewOf(name).user, power: viewOf(name).power, ...more });
  function homebrew(text) {
    const [spell] = sheetOf(ada.id).spells;
    run('spell.update', { ...spell, characterId: ada.id, abilities: lines(text, 'as an action') });
  }
  const helpers = { residents, affect, conditionsOf, teach, give, viewOf, using, homebrew };
  return { ...game, ...helpers, game, ada, bo, orcs, roomId };
}

describe('the GM’s own effect', () => {
  test('shows each save and defence, falls on characters and residents, and undoes as one', () => {
    const { run, affect, teach, ada, bo, orcs, residents, sheetOf, snapshot } = table();
    teach(ada, 'immune to fire');
    teach(bo, 'half from fire\n+2 to Alertness');
    const [subjects, line] = [[ada, bo, orcs[0]], '3d6 fire, Alertness halves'];
    expect(run('creatures.odds', { subjects, of: { effects: effectsOf(line) } })).toMatchObject([
      { save: null, defences: ['immune to fire'], drop: null },
      { save: { name: 'Alertness', needs: 4 }, defences: ['half from fire'] },
      { save: { needs: 6 }, defences: [] },
    ]);
    const before = snapshot();
    affect(subjects, line, [2, 3, 3], 4, 5);
    expect([sheetOf(ada.id).hits, sheetOf(bo.id).hits]).toEqual([8, 8]);
    expect(residents().map(({ hits }) => hits)).toEqual([1, 9]);
    run('history.undo');
    expect(snapshot()).toEqual(before);
  });

  test('may be a save and nothing more', () => {
    const { affect, ada, bo, log } = table();
    affect([ada, bo], 'Toughness +1', 5, 4, 1);
    expect(log()).toContain('By the GM; 1 of 2 save (Toughness)');
  });

  test('leaves a fall in a fight to the end of the phase', () => {
    const { game, affect } = table();
    const fight = startFight(game, 'wolf 3 hits');
    affect([fight.who('Wolf').subject], '3');
    expect(fight.who('Wolf')).toMatchObject({ hits: 0, standing: 'up', dead: false });
  });
});

describe('a condition', () => {
  const names = STARTER_CONDITIONS.map(({ name }) => name);
  const first = (typed) => {
    const outcomes = readConditions(typed, names).options.slice(0, 1);
    return writeEffects([{ outcomes, save: null, target: null }]);
  };

  test.each([
    ['par 2', 'paralysed for 2 rounds'],
    ['Paralyzed', 'paralysed for good'],
    ['sleeping for an hour', 'asleep for 1 hour'],
    ['poison 1 hour', 'poisoned for 1 hour'],
    ['bli d4 mins', 'blinded for d4 minutes'],
    ['dis 3d', 'diseased for 3 days'],
    ['held until s', 'held until saved'],
    ['pro for the fight', 'prone for the fight'],
    ['%%cur', '%%cursed%% for good'],
    ['forgetful 2', 'forgetful (no effect) for 2 rounds'],
    ['dazed (-1 to attack) 2', 'dazed (−1 to attack) for 2 rounds'],
    ['par 0', ''],
    ['par 2 moons', ''],
  ])('typed as “%s” is “%s”', (typed, line) => expect(first(typed)).toBe(line));

  test.each([
    [90, '1 hour 30 minutes'],
    [23 * 60 + 50, '1 day'],
    [17 * 60 + 10, '17 hours'],
    [6 * 24 * 60 + 70, '6 days'],
  ])('with %i minutes left reads “%s” on a card', (minutes, words) => {
    const condition = { rounds: minutes * ROUNDS_A_MINUTE, save: null, endsWithFight: false };
    expect(roundedTimeLeft(condition)).toBe(words);
  });

  test('outlasts a fight, and ends by the clock on a sheet and in a room', () => {
    const { run, affect, bo, orcs, roomId, conditionsOf, residents } = table();
    const fightId = run('fight.fromRoom', { roomId });
    affect([bo, orcs[0]], 'poisoned for 1 hour; prone for 2 rounds');
    run('fight.end', { fightId });
    const both = () => [conditionsOf(bo).length, residents()[0].conditions.length];
    expect(both()).toEqual([1, 1]);
    run('clock.pass', { minutes: 30 });
    expect(conditionsOf(bo)).toEqual([expect.stringMatching(/^poisoned (29|30) minutes$/)]);
    run('clock.pass', { minutes: 31 });
    expect(both()).toEqual([0, 0]);
    run('history.undo');
    expect(both()).toEqual([1, 1]);
  });

  test.each(['poisoned', '%%poisoned%%'])(
    '%s reaches saves and tasks until it is lifted',
    (line) => {
      const { run, affect, teach, bo, sheetOf, conditionsOf } = table();
      teach(bo, '+2 to Toughness');
      const climb = { characterId: bo.id, task: 'Climbing', stat: 'physique' };
      const chances = () => [
        sheetOf(bo.id).saves.find(({ name }) => name === 'Toughness').needs,
        Math.round(6 * run('task.preview', climb).success),
      ];
      expect(chances()).toEqual([4, 2]);
      affect([bo], line);
      expect(chances()).toEqual([5, 1]);
      run('conditions.lift', { subjects: [bo], name: 'poison' });
      expect([chances(), conditionsOf(bo)]).toEqual([[4, 2], []]);
      run('history.undo');
      expect(conditionsOf(bo)).toEqual([line]);
    },
  );
});

describe('a spell', () => {
  test('falls on several residents for one mana, and on more only if the GM insists', () => {
    const { run, refused, using, homebrew, ada, bo, orcs, residents, sheetOf } = table();
    homebrew('4 cold to up to 2 enemies');
    expect(refused('power.use', using('Homebrew', { targets: [...orcs, bo] }))).toMatchObject({
      sentence: 'Homebrew reaches only 2 targets.',
      canOverrule: true,
    });
    run('power.use', using('Homebrew', { targets: [...orcs, orcs[0]] }));
    expect([residents().map(({ hits }) => hits), sheetOf(ada.id).mana]).toEqual([[5, 5], 2]);
    expect(refused('power.use', using('Homebrew')).sentence).toMatch('until dawn');
  });

  test('is declared at its targets in a fight, unless it is cast now', () => {
    const { game, run, using, homebrew, ada, sheetOf } = table();
    homebrew('4 cold');
    const fight = startFight(game, '2 wolves 9 hits');
    const targets = [fight.who('Wolf #2').subject];
    expect(run('power.use', using('Homebrew', { targets })).declaredIn).toBe(fight.fightId);
    expect(fight.who('Ada').intent).toBe('casts Homebrew on Wolf #2');
    expect([fight.who('Wolf #2').hits, sheetOf(ada.id).mana]).toEqual([9, 3]);
    run('history.undo');
    run('power.use', using('Homebrew', { targets, now: true }));
    expect([fight.who('Wolf #2').hits, sheetOf(ada.id).mana]).toEqual([5, 2]);
    expect(fight.who('Ada').acted).toBe(false);
  });

  test('that identifies takes ten minutes and a mana to reveal one hidden ability', () => {
    const { run, using, give, ada, bo, sheetOf, snapshot } = table();
    const gearId = give(bo.id, 'ring', 'fearless\n%%+1 FC%%\n%%immune to fire%%');
    const hidden = () => sheetOf(bo.id).gear[0].abilities.map((one) => one.hidden);
    const minute = () => run('campaign.overview').minute;
    const study = () => run('power.use', using('Unveil Arcana', { gearId }), { overrule: true });
    const [before, began] = [snapshot(), minute()];
    expect(run('power.items')).toMatchObject([{ name: 'Ring', holder: 'Bo', hidden: 2 }]);
    expect(study().notice).toBe('Ada identifies Ring: +1 FC');
    expect([hidden(), minute() - began, sheetOf(ada.id).mana]).toEqual([
      [false, false, true],
      10,
      2,
    ]);
    run('history.undo');
    expect(snapshot()).toEqual(before);
    expect([study(), study(), study()].at(-1).notice).toMatch('nothing more to find');
    expect(sheetOf(ada.id).mana).toBe(0);
  });

  test('that identifies has no ten minutes to spare in a fight', () => {
    const { game, refused, using, give } = table();
    const gearId = give(null, 'ring', '%%+1 FC%%');
    startFight(game, 'wolf');
    expect(refused('power.use', using('Unveil Arcana', { gearId })).sentence).toBe(
      'That takes 10 minutes, and Ada is in a fight.',
    );
  });
});

describe('an action', () => {
  test('of a potion heals a friend, and leaves one fewer', () => {
    const { run, using, viewOf, give, ada, bo, sheetOf } = table();
    give(ada.id, '2 tonics', 'as an action, 1 charge: heals 3 (Draught)');
    expect(viewOf('Draught').targets).toEqual([ada]);
    run('power.use', using('Draught', { targets: [bo] }));
    expect([sheetOf(bo.id).hits, sheetOf(ada.id).gear[0].quantity]).toEqual([13, 1]);
  });

  test('of a technique is spent until dawn', () => {
    const { run, refused, using, teach, bo } = table();
    teach(bo, 'as an action, once a day: regains 2 (Second wind)');
    run('power.use', using('Second wind'));
    expect(refused('power.use', using('Second wind')).sentence).toMatch('until dawn');
    run('clock.dawn');
    run('power.use', using('Second wind'));
  });

  test('that has only a chance is rolled for', () => {
    const { withDice, using, teach, bo, sheetOf } = table();
    teach(bo, 'as an action, 1 in 6: regains 2 (Prayer)');
    for (const face of [2, 1]) withDice('power.use', using('Prayer'), face);
    expect(sheetOf(bo.id).hits).toBe(12);
  });

  test('of a weapon needs it in hand', () => {
    const { run, refused, using, give, bo } = table();
    const id = give(bo.id, 'sword', 'as an action: regains 2 (Gleam)');
    run('gear.update', { id, inUse: false });
    expect(refused('power.use', using('Gleam')).sentence).toBe('Sword is broken or not in use.');
  });
});
