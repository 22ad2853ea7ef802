import { describe, expect, test } from 'vitest';
import { prepareJob } from '#campaign/jobs/prepare';
import { answersTo } from '#campaign/jobs/work';
import { readTargets } from '#shared/target-text';
import { newCampaign, startFight, tracker } from '../support/campaign';
import { effectsOf, firstSpell } from '../support/effects';

function fightWith(rules, sheets, ...foes) {
  const game = newCampaign();
  game.run('rules.set', rules);
  const ids = Object.entries(sheets).map(([name, details]) =>
    game.enter(name, { maxHits: 30, ...details }),
  );
  const fight = startFight(game, ...foes);
  const idOf = (name) => fight.who(name).id;
  const aim = (names, target) =>
    fight.send('aim', { ids: names.map(idOf), targetIds: [idOf(target)] });
  const affect = (name, effect) => fight.affect(name, effectsOf(effect));
  return { game, fight, ids, idOf, aim, affect };
}

const caster = (spells) => ({ ways: { magic: 1 }, spells });
const ASLEEP = 'asleep (cannot act)';

describe('a typed list of targets', () => {
  const { game, fight } = fightWith(
    {},
    { Bo: {}, 'Wren Ash': {}, 'Guard 2': {} },
    '3 goblins',
    'goblin chief',
    '2 boars',
    '2 goblins',
    '2 wrens',
  );
  const { fightId } = fight;
  const typed = (text) => readTargets(game.run('creatures.atHand', { fightId }), text);
  const read = (text) =>
    typed(text)
      .chosen.map(({ name }) => name)
      .join(', ');
  const refusal = (text) => typed(text).refusal;

  test.each([
    ['goblin 1-2', 'Goblin #1, Goblin #2'],
    ['gob 1-2', 'Goblin #1, Goblin #2'],
    ['Goblins #3 – #4, 1', 'Goblin #3, Goblin #4, Goblin #1'],
    ['goblin 5 1', 'Goblin #1, Goblin #5'],
    ['goblin', 'Goblin #1, Goblin #2, Goblin #3, Goblin #4, Goblin #5'],
    ['chief', 'Goblin chief'],
    ['bo', 'Bo'],
    ['boa', 'Boar #1, Boar #2'],
    ['ash, guard 2', 'Wren Ash, Guard 2'],
    ['party, bo', 'Bo, Wren Ash, Guard 2'],
  ])('“%s” is %s', (text, names) => expect([read(text), refusal(text)]).toEqual([names, null]));

  test.each([
    ['gob', 'fits Goblins and Goblin chief'],
    ['1-2', 'fits Goblins, Boars and Wrens'],
    ['goblin 9', 'Nobody still in the fight'],
    ['party 1', 'Nobody still in the fight'],
  ])('“%s” is refused', (text, sentence) => expect(refusal(text)).toMatch(sentence));

  test('never takes the name of someone who has gone for another’s', () => {
    fight.adjust('Bo', { standing: 'fled' });
    expect(refusal('bo')).toMatch('Nobody still in the fight answers to “bo”');
  });
});

test('a miss entered for a spear leaves the other’s hit until after the spears', () => {
  const rules = { system: 'fightmore', weaponEffects: true };
  const { game, fight, idOf } = fightWith(rules, { Ada: { gear: 'spear' } }, 'orc');
  fight.send('act', { id: idOf('Ada'), outcome: 'miss' }, 3);
  expect(game.log().slice(-2)).toEqual([
    'Orc will hit Ada after the first blows',
    'Orc hits Ada for 3',
  ]);
});

test.each(['5mail', 'fightmore'])(
  'in %s a named foe who is down is hit without a roll',
  (system) => {
    const { fight, aim } = fightWith(
      { system, criticalWounds: false },
      { Ada: { ways: { arts: 1 }, gear: 'sword' } },
      'baron named fc 9 1 hits',
      'orc',
    );
    fight.adjust('Baron', { hits: 0 });
    while (fight.view().round === 1) fight.endPhase();
    aim(['Ada'], 'Baron');
    expect(fight.view().turn).toMatchObject({ die: null, working: 'sword: hits without a roll' });
    fight.act('Ada', 3);
    expect(fight.who('Baron').hits).toBe(-3);
  },
);

describe('a chosen target who has gone', () => {
  test('cannot be aimed at', () => {
    const { game, fight, idOf } = fightWith({}, { Ada: {} }, 'orc');
    game.refused('fight.aim', { fightId: fight.fightId, ids: [idOf('Ada')], targetIds: [999] });
  });

  test('is replaced with a word before the blow and a line in the log', () => {
    const { game, fight, aim } = fightWith({}, { Ada: {} }, '2 orcs');
    aim(['Ada'], 'Orc #2');
    fight.adjust('Orc #2', { standing: 'fled' });
    expect(fight.view().turn).toMatchObject({
      title: 'Ada attacks Orc #1',
      lostTarget: 'Orc #2 has fled',
    });
    fight.report('Ada', 'miss');
    expect(game.log().at(-2)).toBe('Orc #2 has fled: a new target for Ada');
  });

  test('stops a group before it falls on anyone else', () => {
    const { game, fight, aim, idOf } = fightWith(
      {},
      { Ada: { hits: 1 }, Bo: {} },
      '3 orcs fc 9 damage 1',
    );
    aim(['Orc #1', 'Orc #2', 'Orc #3'], 'Ada');
    const { more } = game.run('fight.actGroup', { fightId: fight.fightId, id: idOf('Orc #1') });
    expect([more, fight.who('Ada').hits, fight.who('Bo').hits]).toEqual([false, 0, 30]);
    game.run('fight.actGroup', { fightId: fight.fightId, id: idOf('Orc #2') });
    expect(fight.who('Bo').hits).toBe(28);
    expect(game.log().filter((line) => line.includes('new target'))).toEqual([
      'Ada is down: a new target for 2 Orcs',
    ]);
  });

  test('is told of when a long spell was begun at it', () => {
    const { fight, idOf } = fightWith({}, { Ada: caster('Ember Lance') }, '2 orcs');
    fight.endPhase();
    fight.act('Ada');
    fight.adjust('Orc #1', { standing: 'surrendered' });
    expect(fight.send('view', { focusId: idOf('Ada') }).turn.lostTarget).toBe(
      'Orc #1 has surrendered',
    );
  });
});

describe('a sleeper', () => {
  const failMorale = (game, name, input) =>
    game.run(name, input, {
      hands: { gm: true },
      answers: [
        { kind: 'faces', faces: [1] },
        { kind: 'choice', index: 0 },
      ],
    });

  test('tests no Morale, and stays when the rest flee', () => {
    const { game, fight, affect } = fightWith({ morale: true }, { Ada: {} }, '3 orcs 4 hits');
    affect('Orc #3', ASLEEP);
    fight.report('Ada', '4');
    failMorale(game, 'fight.endPhase', { fightId: fight.fightId });
    expect(fight.members().map(({ standing }) => standing)).toEqual(['up', 'down', 'fled', 'up']);
  });

  test('who was about to flee does not', () => {
    const { game, fight, affect } = fightWith({}, { Ada: {} }, 'orc');
    const sideId = fight.view().sides[1].id;
    failMorale(game, 'fight.morale', { fightId: fight.fightId, sideId });
    affect('Orc', ASLEEP);
    fight.endPhase();
    expect(fight.who('Orc').standing).toBe('up');
    game.refused('fight.withdraw', { fightId: fight.fightId, sideId });
  });
});

describe('a condition of one round costs its target a turn', () => {
  const DAZED = 'dazed (cannot act) for 1 round';
  function roundsDazed(fight) {
    const rounds = new Set();
    while (fight.who('Orc').conditions.length > 0) {
      rounds.add(fight.view().round);
      fight.endPhase();
    }
    return [...rounds];
  }

  test.each(['before', 'after'])('when it comes %s the target is surprised', (when) => {
    const { fight, affect } = fightWith({}, { Ada: {} }, 'orc');
    if (when === 'before') affect('Orc', DAZED);
    fight.send('surprise', { sideId: fight.view().sides[0].id });
    if (when === 'after') affect('Orc', DAZED);
    expect(roundsDazed(fight)).toEqual([1, 2]);
  });

  test('when the target’s phase has gone by without it', () => {
    const { fight, affect } = fightWith({}, { Ada: caster('Hailstone') }, 'orc');
    fight.endPhase();
    affect('Orc', DAZED);
    expect(roundsDazed(fight)).toEqual([1, 2]);
  });

  test('and no more', () => {
    const { fight, affect } = fightWith({}, { Ada: {} }, 'orc');
    affect('Orc', DAZED);
    expect(roundsDazed(fight)).toEqual([1]);
  });
});

describe('a spell that is spent', () => {
  function forecastAfter(prepare) {
    const game = newCampaign();
    const characterId = game.enter('Ada', { ...caster('Hailstone'), gear: 'staff' });
    const fight = tracker(game, game.run('fight.create'));
    fight.send('addFoes', { text: 'orc 4 hits' });
    const { id } = game.sheetOf(characterId).spells[0];
    prepare(fight, id);
    game.run('spell.setReady', { characterId, id, ready: false });
    const { task } = prepareJob(game.campaign, 'forecast.run', { of: { fightId: fight.fightId } });
    const [first] = answersTo(structuredClone(task));
    return first.endings;
  }

  test('is not cast by the forecast, though it was declared', () => {
    const declared = (fight, spellId) =>
      fight.send('declare', { ids: [fight.who('Ada').id], action: 'cast', spellId });
    expect(forecastAfter(declared)).toEqual(forecastAfter(() => {}));
  });

  test('is no longer the tracker’s guess', () => {
    const { game, fight, ids } = fightWith({}, { Ada: caster('Hailstone') }, 'orc');
    expect(fight.who('Ada').intent).toBe('casts Hailstone on Orc');
    game.run('character.update', { characterId: ids[0], mana: 0 });
    expect(fight.who('Ada').intent).toBe('attacks Orc');
  });
});

describe('no mana is spent', () => {
  function declaring(system, spell, foe) {
    const made = fightWith({ system }, { Ada: caster(spell) }, foe);
    const sheet = () => made.game.sheetOf(made.ids[0]);
    const declaration = { ids: [made.idOf('Ada')], action: 'cast', spellId: sheet().spells[0].id };
    return { ...made, sheet, declaration };
  }

  test.each([
    ['5mail', 'Hailstone', 'orc hidden'],
    ['fightmore', 'Ember Lance', 'orc hidden'],
    ['5mail', 'Knit Flesh', 'orc'],
  ])('in %s on %s with nobody to cast it on', (system, spell, foe) => {
    const { game, fight, sheet, declaration, idOf } = declaring(system, spell, foe);
    fight.send('declare', declaration);
    expect(game.refused('fight.act', { fightId: fight.fightId, id: idOf('Ada') }).sentence).toBe(
      'Ada cannot act: no target.',
    );
    expect(sheet().mana).toBe(1);
  });

  test('by Cast on a sheet in a fight, which declares the spell there', () => {
    const { game, fight, sheet } = declaring('5mail', 'Grit in the Eye', 'orc');
    expect(game.run('power.use', firstSpell(sheet())).declaredIn).toBe(fight.fightId);
    expect([sheet().mana, fight.who('Ada').intent]).toEqual([1, 'casts Grit in the Eye on Orc']);
  });

  test('on the dead', () => {
    const game = newCampaign();
    const [characterId, targetId] = [game.enter('Ada', caster('Knit Flesh')), game.enter('Bo')];
    game.run('character.update', { characterId: targetId, status: 'dead' });
    const cast = firstSpell(game.sheetOf(characterId), targetId);
    expect(game.refused('power.use', cast).sentence).toBe('Bo is dead.');
  });
});

test('typed targets are found with or without their accents', () => {
  const { game, fight, idOf } = fightWith({}, { Zoë: {}, Rene: {} }, 'orc');
  const all = game.run('creatures.atHand', { fightId: fight.fightId });
  expect(readTargets(all, 'zoe, René').chosen.map(({ combatantId }) => combatantId)).toEqual(
    ['Zoë', 'Rene'].map(idOf),
  );
});
