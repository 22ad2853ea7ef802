import { describe, expect, test } from 'vitest';
import { prepareJob } from '#campaign/jobs/prepare';
import { answersTo } from '#campaign/jobs/work';
import { createSample } from '#campaign/sample';
import { duelOdds } from '#rules/odds/duels';
import { NO_EFFECT } from '#shared/blanks';
import { IN_MEMORY } from '#store/file';
import { drive, newCampaign, startFight } from '../support/campaign';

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
    expect(game.run('forecast.settings')).toEqual({ shown: false, resolve: 'never' });
    expect(game.run('campaign.overview').undo).toBeNull();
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
    const effect = { ...NO_EFFECT, dice: 'd20', save: 'Toughness', saveNegates: true };
    const [ogre] = game.run('fight.effectOdds', {
      fightId: fight.fightId,
      ids: [fight.who('Ogre').id],
      effect,
    });
    const save = fight.view().sides[1].nerve[0].chance;
    expect(save).toBeCloseTo(
      Math.ceil(fight.view().sides[1].units[0].monsters.block.level / 3) / 6,
      12,
    );
    expect(ogre.odds).toEqual([
      { label: 'to save', chance: near(save) },
      { label: 'to drop', chance: near((1 - save) / 20) },
    ]);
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

  test('any of the sample’s characters and monsters can stand in a duel', () => {
    for (const { values } of drive(createSample(IN_MEMORY)).run('lab.fighters'))
      expect(duelOdds({ system: '5mail', a: values, b: { fc: 0, hits: 1 } }).win).toBeGreaterThan(
        0,
      );
  });
});
