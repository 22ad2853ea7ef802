import { describe, expect, test } from 'vitest';
import { prepareJob } from '#campaign/jobs/prepare';
import { lines } from '#resources/conditions';
import { forecast } from '#rules/forecast/forecast';
import { DAY, HOUR } from '#shared/clock';
import { newCampaign, prepareFoes } from '../support/campaign';
import { effectsOf } from '../support/effects';

const forecastOf = ({ campaign }, { fightId }) =>
  forecast(prepareJob(campaign, 'forecast.run', { of: { fightId } }).task.given).next().value;

describe('summoning', () => {
  const HOWL = lines('at the start of a fight: summons 2 wolves');

  test('brings the bestiary’s monsters in on the summoner’s side, and is undone with them', () => {
    const game = newCampaign();
    game.enter('Ada');
    const fight = prepareFoes(game, 'howler', HOWL);
    const before = game.snapshot();
    game.run('fight.begin', { fightId: fight.fightId });
    const { units } = fight.view().sides[1];
    expect(units.map(({ name, title }) => `${name}, ${title}`)).toEqual([
      'Howler, Level 1',
      'Wolves, Level 2',
    ]);
    game.run('history.undo');
    expect(game.snapshot()).toEqual(before);
  });

  test('is counted in a forecast, which names the reminders that are not', () => {
    const game = newCampaign();
    game.enter('Ada', { gear: 'sword', maxHits: 12 });
    const alone = forecastOf(game, prepareFoes(game, 'howler', lines('hates cats')));
    const withPack = forecastOf(game, prepareFoes(game, 'howler', HOWL));
    expect(alone.uncounted).toEqual([{ who: 'Howler', text: 'hates cats' }]);
    expect(alone.endings.win - withPack.endings.win).toBeGreaterThan(0.5);
  });
});

describe('by the clock', () => {
  function adaWith(abilities, effect) {
    const game = newCampaign();
    const characterId = game.enter('Ada', { maxHits: 30, hits: 10 });
    game.run('character.update', { characterId, abilities: lines(abilities) });
    const subjects = [{ type: 'character', id: characterId }];
    if (effect) game.run('creatures.affect', { subjects, effects: effectsOf(effect) });
    const pass = (minutes) => game.run('clock.pass', { minutes });
    return { game, pass, hits: () => game.sheetOf(characterId).hits };
  }

  test('an hourly line works on each hour for as long as its condition lasts', () => {
    const { game, pass, hits } = adaWith('each hour, while poisoned: 1', 'poisoned for 3 hours');
    pass(2 * HOUR);
    expect([hits(), game.rows('conditions').length]).toEqual([8, 1]);
    pass(3 * HOUR);
    expect([hits(), game.rows('conditions').length]).toEqual([7, 0]);
  });

  test('a daily line works at each dawn, and a reminder is given once', () => {
    const { game, pass } = adaWith('each day: loses 1 maximum Hits\neach hour: she yawns');
    pass(3 * DAY);
    expect(game.rows('characters')[0].maxHits).toBe(27);
    expect(game.log().filter((line) => line.includes('yawns'))).toHaveLength(1);
  });

  test('mending goes on each round until its bearer is whole, and what is aimed needs a fight', () => {
    const { pass, hits } = adaWith(
      'each round: regains 1\neach round: 5 fire to all engaged\neach hour: 5 fire to all enemies',
    );
    pass(1);
    expect(hits()).toBe(16);
    pass(2 * HOUR);
    expect(hits()).toBe(30);
  });

  test('harm each round falls for the rounds that it lasts, and is told once', () => {
    const { game, pass, hits } = adaWith(
      'each round, while prone: 2 fire (Embers)',
      'prone for 3 rounds',
    );
    pass(10);
    expect(hits()).toBe(4);
    expect(game.log().filter((line) => /^Ada (loses|is no)/.test(line))).toEqual([
      'Ada loses 6 Hits in 3 rounds: Embers',
      'Ada is no longer prone',
    ]);
  });

  test('burning for good stops when its bearer is down, and the wound is told', () => {
    const { game, pass, hits } = adaWith('', 'burning');
    pass(DAY);
    expect(hits()).toBeLessThanOrEqual(0);
    expect(hits()).toBeGreaterThan(-4);
    expect(game.log().join('\n')).toMatch(/Ada loses \d+ Hits in \d+ rounds: burning\nAda /);
  });

  test('harm and mending that cancel out are not played for hours on end', () => {
    const { game, pass, hits } = adaWith('each round: 1 fire\neach round: regains 1');
    pass(5 * HOUR);
    expect(hits()).toBe(10);
    expect(game.log()).toContain('Ada loses 61 Hits and regains 61 in 61 rounds');
  });

  test('a condition that lasts until saved does its harm meanwhile, and says how long it took', () => {
    const { game, pass, hits } = adaWith('each round, while held: regains 1', 'held until saved');
    pass(10);
    const [, rounds] = /Ada is no longer held after (\d+) round/.exec(game.log().join('\n'));
    expect(hits()).toBe(Math.min(30, 10 + Number(rounds)));
  });

  test('a save that cannot succeed says so', () => {
    const { game, pass } = adaWith('−3 to saves', 'held until saved');
    game.run('rules.set', { naturalsDecide: false });
    pass(10);
    expect(game.log()).toContain('Ada is still held, and the Toughness save cannot succeed');
  });
});
