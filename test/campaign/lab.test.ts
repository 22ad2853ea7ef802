import { describe, expect, test } from 'vitest';
import { prepareJob } from '#campaign/jobs/prepare';
import { answersTo } from '#campaign/jobs/work';
import { createSample } from '#campaign/sample/index';
import { livingCharacters } from '#records/characters';
import { lines } from '#resources/conditions';
import { HOUSE_DEFAULTS } from '#rules/house-defaults';
import { duelOdds } from '#rules/lab/duels';
import { characterInDuel, monsterInDuel } from '#rules/lab/typical';
import { PLAIN_MONSTER } from '#shared/blanks';
import { initialValues } from '#shared/domain/lab-fields';
import { shiftOf } from '#shared/domain/shift';
import { IN_MEMORY } from '#store/file';
import { drive, newCampaign, startFight } from '../support/campaign';
import { effectsOf } from '../support/effects';

const answers = (game, name, input) =>
  answersTo(structuredClone(prepareJob(game.campaign, name, input).task));
const firstAnswer = (...job) =>
  answers(...job)
    [Symbol.iterator]()
    .next().value;
const lastAnswer = (...job) => [...answers(...job)].at(-1);
const near = (chance) => expect.closeTo(chance, 10);

describe('a forecast', () => {
  test('of a room is that of the fight prepared in it, and changes nothing', () => {
    const game = drive(createSample(IN_MEMORY));
    const { roomId } = game.run('lab.fights').find(({ of }) => of.roomId).of;
    const before = game.snapshot();
    const ofRoom = firstAnswer(game, 'forecast.run', { of: { roomId } });
    expect(game.snapshot()).toEqual(before);

    const fightId = game.run('fight.fromRoom', { roomId, begin: false });
    const ofFight = firstAnswer(game, 'forecast.run', { of: { fightId } });
    expect(ofFight.risks.map(({ name }) => name)).toEqual(ofRoom.risks.map(({ name }) => name));
    expect(Math.abs(ofFight.endings.win - ofRoom.endings.win)).toBeLessThan(ofRoom.margin);
  });

  test('takes the party as it stands, even in a fight prepared before', () => {
    const game = newCampaign();
    const fightId = game.run('fight.create');
    game.run('fight.addFoes', { fightId, text: 'ogre fc 9 damage 9 900 hits' });
    const job = [game, 'forecast.run', { of: { fightId } }];
    expect(() => firstAnswer(...job)).toThrow('A forecast needs a character in the party.');
    game.enter('Ada', { maxHits: 90, hits: 19 });
    expect(firstAnswer(...job).rounds.likely).toBe(3);
  });

  test('follows the house rules, or those being tried', () => {
    const game = newCampaign();
    game.enter('Ada', { maxHits: 1 });
    const fightId = game.run('fight.create');
    game.run('fight.addFoes', { fightId, text: 'ogre fc 9 damage 20 900 hits' });
    const deaths = (rules) =>
      firstAnswer(game, 'forecast.run', { of: { fightId }, rules }).anyDeath;
    expect([deaths({}), deaths({ criticalWounds: false })]).toEqual([1, 0]);
    game.run('rules.set', { criticalWounds: false });
    expect([deaths({}), deaths({ criticalWounds: true })]).toEqual([0, 1]);
  });

  test('stays hidden, and hiding it is no step to undo', () => {
    const game = newCampaign();
    game.run('forecast.set', { shown: false });
    game.run('forecast.set', { resolve: 'never' });
    expect(game.run('forecast.settings')).toEqual({
      shown: false,
      resolve: 'never',
      usesItems: false,
    });
    expect(game.run('campaign.steps').undo).toBeNull();
  });
});

describe('the odds beside a roll', () => {
  function cornered() {
    const game = newCampaign();
    game.enter('Ada', { maxHits: 1, gear: 'sword' });
    return { game, fight: startFight(game, 'ogre fc 9 damage 4 20 hits') };
  }
  // At −3 Hits the total is d6 + 3.
  const WOUNDS = [
    'deep cut',
    'cracked ribs',
    'broken arm',
    'broken leg',
    'lost eye',
    'lost arm',
  ].map((label) => ({ label, chance: near(1 / 6) }));

  test('give each critical wound before the blow, as the phase ends, and when the die is asked for', () => {
    const { game, fight } = cornered();
    const { fightId } = fight;
    fight.act('Ada', 1);
    expect(fight.view().turn.wounds).toEqual([{ name: 'Ada', odds: WOUNDS }]);
    fight.act('Ogre', 1);
    expect(fight.view().wounds).toEqual([{ name: 'Ada', odds: WOUNDS }]);
    expect(
      game.call('fight.endPhase', { fightId }, { hands: { player: true } }).question.odds,
    ).toEqual(WOUNDS);
  });

  test('give the chances to save against an effect, to drop from it, and to hold firm', () => {
    const { game, fight } = cornered();
    const effects = effectsOf('Toughness or d20');
    const subjects = [fight.who('Ogre').subject];
    const [ogre] = game.run('creatures.odds', { subjects, of: { effects } });
    const save = fight.view().sides[1].nerve[0].chance;
    expect(save).toBeCloseTo(
      Math.ceil(fight.view().sides[1].units[0].monsters.block.level / 3) / 6,
      12,
    );
    expect(ogre).toMatchObject({ save: { chance: near(save) }, drop: near((1 - save) / 20) });
  });
});

describe('the dice chart', () => {
  const chartOf = (...expressions) => lastAnswer(newCampaign(), 'lab.dice', { expressions });

  test('gives exactly, at least and at most, and a sentence for what it cannot read', () => {
    const { rows, curves, problems } = chartOf('2d6', 'banjo', '', 'd4');
    expect(problems).toEqual([null, expect.stringContaining('not dice notation'), null, null]);
    expect(curves).toMatchObject([
      { rolls: null, mean: near(7) },
      { rolls: null, mean: 2.5 },
    ]);
    expect(rows.map(({ from }) => from)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]);
    expect(rows[2].chances).toEqual([
      { exactly: near(2 / 36), atLeast: near(35 / 36), atMost: near(3 / 36) },
      { exactly: near(1 / 4), atLeast: near(2 / 4), atMost: near(3 / 4) },
    ]);
  });

  test('estimates what is too large to be exact, and lists it in ranges that add up', () => {
    const { curves, rows } = chartOf('d10000*d10000');
    expect(curves[0].rolls).toBe(40_000);
    expect(curves[0].mean / 5000.5 ** 2).toBeCloseTo(1, 1);
    expect(rows.length).toBeLessThanOrEqual(151);
    expect(rows.reduce((sum, { chances }) => sum + chances[0].exactly, 0)).toBeCloseTo(1, 9);
  });
});

describe('a sweep', () => {
  const game = newCampaign();
  const sweepOf = (duel, sweep) => lastAnswer(game, 'lab.sweep', { duel, sweep });
  const fighter = { fc: 1, hits: 7 };
  const duel = { system: 'fightmore', rules: {}, a: fighter, b: fighter };
  const axis = (of, key, from = 0, to = 0) => ({ of, key, from, to });

  test('of armour by level gives each level a Fighter’s FC and Hits', () => {
    const { rows, columns } = sweepOf(duel, {
      kind: 'fields',
      rows: axis('both', 'level', 3, 4),
      columns: axis('a', 'armour'),
    });
    expect(columns).toEqual(['None', 'Light', 'Medium', 'Heavy']);
    const fourth = { level: 4, fc: 3, hits: 22 };
    expect(rows[1].cells[2]).toEqual(
      duelOdds({ ...duel, a: { ...fourth, armour: 'medium' }, b: fourth }),
    );
  });

  test('of a bonus adds it to one figure at a time', () => {
    const a = { dice: 6, damage: 2, abs: 1, hp: 5 };
    const pool = { system: 'dice-pool', rules: {}, a, b: a };
    const { rows } = sweepOf(pool, { kind: 'bonus', keys: ['damage', 'abs'], upTo: 2 });
    expect(rows.map(({ label }) => label)).toEqual(['+0', '+1', '+2']);
    expect(rows[2].cells).toEqual(
      [{ damage: 4 }, { abs: 3 }].map((more) => duelOdds({ ...pool, a: { ...a, ...more } })),
    );
  });

  test('refuses a range that runs backwards, and explains a cell that it cannot work out', () => {
    const over = (from, to) =>
      sweepOf(duel, { kind: 'fields', rows: axis('a', 'hits', from, to), columns: null });
    expect(() => over(5, 2)).toThrow('from the lower number to the higher');
    expect(over(0, 1).rows.map(({ cells }) => typeof cells[0])).toEqual(['string', 'object']);
  });

  test('refuses columns that would undo the rows, but not those that only share a figure', () => {
    const of = (rows, columns) =>
      sweepOf(duel, { kind: 'fields', rows: axis(rows, 'fc', 0, 1), columns: axis(columns, 'fc') });
    expect(() => of('a', 'a')).toThrow('two different things');
    expect(() => of('b', 'both')).toThrow('two different things');
    expect(of('a', 'b').rows).toHaveLength(2);
  });

  test('says what stays the same, and leaves out what it varies', () => {
    const { given } = sweepOf(
      { ...duel, system: '5mail', rules: { weaponEffects: true }, b: { ...fighter, shield: true } },
      { kind: 'fields', rows: axis('a', 'level', 1, 4), columns: null },
    );
    expect(given).toEqual([
      'A: Skill 0, Armour none, Weapon sword',
      'B: FC 1, Hits 7, Level 1, Skill 0, Armour none, Weapon sword, Shield',
      'Rules: Weapon effects',
    ]);
  });

  test('any of the sample’s characters and monsters can stand in a duel', () => {
    for (const { values } of drive(createSample(IN_MEMORY)).run('lab.fighters'))
      expect(duelOdds({ system: '5mail', a: values, b: { fc: 0, hits: 1 } }).win).toBeGreaterThan(
        0,
      );
  });
});

describe('a duel in the lab', () => {
  test('starts from the campaign’s house rules, which a guest system ignores', () => {
    const game = newCampaign();
    const house = { weaponEffects: true, fcPerDamageDie: 2, opposedRoll: 'd20' };
    game.run('rules.set', house);
    const startOf = (system) =>
      initialValues(game.run('lab.duelForms').find(({ name }) => name === system).rules);
    expect(startOf('fightmore')).toEqual({ ...house, shieldSmashing: false });
    expect(startOf('dice-pool')).toEqual({ agileDefence: false });
  });

  test('counts a monster’s abilities with the campaign’s own conditions, and names the rest', () => {
    const game = newCampaign();
    const id = game.run('library.add', { section: 'bestiary', name: 'Gnat' });
    const abilities = lines('on hit: prone (Trip)\nwhen hit: summons 1 wolf (Howl)\nhates cats');
    game.run('library.updateMonster', { id, abilities });
    const prone = game.rows('conditionKinds').find(({ name }) => name === 'prone');
    game.run('library.updateCondition', { id: prone.id, abilities: lines('cannot act') });
    const gnat = game.run('lab.fighters').find(({ name }) => name === 'Gnat');
    expect(gnat.leftOut).toEqual(['Howl', '“hates cats”']);

    const { a } = game.run('lab.duelLines', { a: gnat.abilities, b: [] });
    const duel = { system: '5mail', rules: {}, a: gnat.values, b: { fc: 1, hits: 9 } };
    const odds = firstAnswer(game, 'lab.duel', { ...duel, abilities: { a: a.lines, b: [] } });
    const paralysing = { ...gnat.values, abilities: ['on hit: paralysed'] };
    expect(odds.win).toBeCloseTo(duelOdds({ ...duel, a: paralysing }).win, 9);
    expect(odds.win).toBeGreaterThan(duelOdds(duel).win);
  });

  test('says what it leaves out of a monster', () => {
    const block = { ...PLAIN_MONSTER, name: 'Troll', level: 4 };
    const setting = { rules: HOUSE_DEFAULTS, conditions: [] };
    expect(monsterInDuel(setting, block).leftOut).toEqual([]);
    expect(monsterInDuel(setting, { ...block, attacks: 3, damage: '2d6' }).leftOut).toEqual([
      '3 attacks a round',
      'damage of 2d6',
    ]);
  });

  test('gives no shield to someone with both hands on a weapon', () => {
    const game = drive(createSample(IN_MEMORY));
    const hadwin = livingCharacters(game.campaign.db).find(({ name }) => name === 'Hadwin Roe');
    const inDuel = () => characterInDuel({ rules: HOUSE_DEFAULTS, now: 0 }, hadwin);
    expect(inDuel().values.shield).toBe(true);
    hadwin.stats.physique = 13;
    for (const gear of hadwin.gear) gear.twoHanded = gear.kind === 'sword';
    expect(inDuel().values.shield).toBe(false);
    expect(inDuel().leftOut).toContain('the two-handed die');
  });
});

test('a trial sees a rare death vanish, and takes as small a gap in an even fight for chance', () => {
  const shift = (from, to) => shiftOf({ chance: from, runs: 10_000 }, { chance: to, runs: 10_000 });
  expect(shift(0.01, 0)).toBe('down from 1% to 0%');
  expect(shift(0.5, 0.51)).toBe('no clear change');
  expect(shift(0, 0)).toBe('no clear change');
  expect(shift(0.0005, 0.004)).toBe('up a little');
});
