import { describe, expect, test } from 'vitest';
import { NIGHT_COLUMNS, TIME_COLUMNS } from '#records/renumbering';
import { wordsOf } from '#shared/domain/log';
import { newCampaign, startFight, trackedTables, tracker } from '../support/campaign';

const headlines = (events) => events.map(({ text }) => wordsOf(text));
const recap = (game, id = 1) => headlines(game.run('night.view', { id }).events);
const write = (game, text, type = 'night') =>
  game.run('text.write', { page: { type, id: 1 }, text });
const plunder = (game, characterIds) =>
  game.run('plunder.bring', {
    troveIds: [],
    paper: { name: 'The Salt Cellar', level: 1, value: 90 },
    characterIds,
    split: true,
  });

function twoFriends() {
  const game = newCampaign();
  const accomplishments = [{ text: 'Be knighted', state: 'open' }];
  return { game, wren: game.enter('Wren', { accomplishments }), tam: game.enter('Tam') };
}

describe('attendance', () => {
  test('keeps the absent out of a fight prepared earlier, until they arrive', () => {
    const { game, tam } = twoFriends();
    const fight = tracker(game, game.run('fight.create'));
    fight.send('addFoes', { text: 'orc 5 hits' });
    const names = () => fight.members().map(({ name }) => name);
    game.run('night.start', { absentIds: [tam] });
    game.run('fight.begin', { fightId: fight.fightId });
    expect(names()).toEqual(['Wren', 'Orc']);

    game.run('history.undo');
    game.run('night.attend', { id: 1, characterId: tam, present: true });
    game.run('fight.begin', { fightId: fight.fightId });
    expect(names()).toEqual(['Wren', 'Tam', 'Orc']);
  });

  test('decides who shares plunder, for that night only', () => {
    const { game, tam } = twoFriends();
    const sharers = () => game.run('plunder.choices').characters.map(({ usual }) => usual);
    game.run('night.start', { absentIds: [tam] });
    expect(sharers()).toEqual([true, false]);
    game.run('night.end');
    expect(sharers()).toEqual([true, true]);
  });

  test('records someone who joined in mid-night, but not someone who joined after it', () => {
    const { game, tam } = twoFriends();
    game.run('night.start', { absentIds: [tam] });
    game.enter('Pell');
    game.run('night.end');
    game.enter('Late');
    expect(game.run('night.view', { id: 1 }).attendees.map((c) => [c.name, c.present])).toEqual([
      ['Wren', true],
      ['Tam', false],
      ['Pell', true],
    ]);
  });
});

describe('a campaign', () => {
  test('begins at any day and number, with its wounds as fresh as they were typed', () => {
    const game = newCampaign();
    const wren = game.enter('Wren', { wounds: [{ name: 'broken arm', days: 10 }] });
    const { lasts } = game.sheetOf(wren).wounds[0];
    write(game, 'So far…');
    game.run('night.start', { number: 37, day: 412, date: '2026-03-14' });
    expect(game.run('night.view', { id: 37 })).toMatchObject({
      state: 'playing',
      when: '14 March 2026 · Day 412',
      text: 'So far…',
    });
    expect(recap(game, 37)).toEqual(['Wren joins as Fighter 1']);
    expect(game.sheetOf(wren).wounds[0].lasts).toBe(lasts);
    expect(game.refused('night.view', { id: 1 }).sentence).toMatch(/no game night 1/);
  });

  test('that changes its first day or number moves every column that holds one', () => {
    const { campaign } = newCampaign();
    const columns = trackedTables(campaign).flatMap((table) =>
      campaign.db.sqlite.pragma(`table_info(${table})`).map(({ name }) => `${table}.${name}`),
    );
    const listed = (lists) =>
      new Set(
        Object.entries(lists).flatMap(([table, names]) =>
          [names].flat().map((name) => `${table}.${name}`),
        ),
      );
    const named = (pattern) => new Set(columns.filter((column) => pattern.test(column)));
    expect(listed(TIME_COLUMNS)).toEqual(named(/(At|Until|\.minute)$/));
    expect(listed({ ...NIGHT_COLUMNS, campaign: 'night' })).toEqual(named(/night(Id)?$/i));
  });

  test('cannot go back to a night that has been played, or choose its first day twice', () => {
    const { game } = twoFriends();
    game.run('night.start', { number: 5 });
    expect(game.refused('night.start', { number: 5 })).toMatchObject({ field: 'number' });
    expect(game.refused('night.start', { number: 2 })).toMatchObject({ field: 'number' });
    game.run('night.end');
    expect(game.refused('campaign.update', { night: 5 })).toMatchObject({ field: 'night' });
    expect(game.refused('campaign.update', { day: 9 })).toMatchObject({ field: 'day' });
  });

  test('does not count a fight that was only prepared as a night’s play', () => {
    const { game } = twoFriends();
    tracker(game, game.run('fight.create')).send('addFoes', { text: 'orc 5 hits' });
    expect(game.run('night.start', {})).toBe(1);
  });

  test('moves on from a night that was played but never started or ended', () => {
    const { game } = twoFriends();
    expect(game.run('night.next').number).toBe(1);
    startFight(game, 'orc').send('end');
    expect(game.run('night.start')).toBe(2);
    expect(game.run('night.start')).toBe(3);
    expect([1, 2, 3].map((id) => game.run('night.view', { id }).state)).toEqual([
      'over',
      'over',
      'playing',
    ]);
  });
});

describe('a recap', () => {
  test('tells fights, wounds, Troves, levels, Accomplishments and deaths, and follows undo', () => {
    const { game, wren, tam } = twoFriends();
    game.run('night.start');
    const fight = startFight(game, 'orc');
    game.run('dice.roll', { expression: 'd20' });
    game.run('wound.add', { characterId: wren, name: 'lost arm', days: null });
    fight.send('end');
    plunder(game, [wren]);
    game.withDice('level.take', { characterId: wren, way: 'steel' }, [6, 6]);
    const [{ id }] = game.rows('accomplishments');
    game.run('accomplishment.setFulfilled', { characterId: wren, id, fulfilled: true });
    game.run('character.update', { characterId: tam, status: 'dead' });
    const told = [
      expect.stringMatching(/^A fight: /),
      'Wren takes a wound: lost arm',
      'The Trove of The Salt Cellar is safe: 90 thalers',
      expect.stringMatching(/^Wren reaches level 2 in Steel/),
      'Wren fulfils an Accomplishment',
      'Tam dies',
    ];
    expect(recap(game).slice(2)).toEqual(told);
    game.run('history.undo');
    expect(recap(game).slice(2)).toEqual(told.slice(0, -1));
  });

  test('has a fight that spans two nights in both, finished only in the second', () => {
    const { game } = twoFriends();
    const fight = startFight(game, 'orc');
    game.run('night.start');
    fight.send('end');
    const outcome = (id) => wordsOf(game.run('night.view', { id }).events.at(-1).working[0]);
    expect([outcome(1), outcome(2)]).toEqual(['Unfinished', 'Broken off after 1 round']);
  });

  test('leads to the whole log, a page at a time', () => {
    const game = newCampaign();
    for (let n = 1; n <= 250; n++) game.run('dice.roll', { expression: `${n}` });
    const first = game.run('night.log', { id: 1, lineId: null });
    const second = game.run('night.log', { id: 1, lineId: first.laterId });
    expect(headlines([...first.entries, ...second.entries])).toEqual(game.log());
    expect([first.earlierId, second.earlierId, second.laterId]).toEqual([
      null,
      first.entries.at(-1).id,
      null,
    ]);
  });
});

describe('the players’ copy', () => {
  function play(withSecrets) {
    const { game, wren } = twoFriends();
    game.run('night.start', { date: '2026-03-14' });
    const secret = (words) => (withSecrets ? words : '');
    write(
      game,
      `${secret('%%First.%% ')}[[Wren]] met the Baron${secret(' %%a [[Tam|ghoul]]%%')}.\n\n${secret('%%All\n\nof this.%%\n\n')}- Rain\n${secret('- %%Poison%%\n')}- Mud${secret('\n\n%%Never closed')}`,
    );
    const fight = startFight(
      game,
      '2 goblins 3 hits',
      ...(withSecrets ? ['assassin level 2 hidden'] : []),
    );
    if (withSecrets) {
      write(game, 'The Baron is dead.', 'secrets');
      game.run('night.update', { id: 1, title: '%%The ghoul’s dinner%%' });
      fight.send('rename', { name: 'The traitor’s ambush' });
      game.run('holding.create', { name: 'Unfound', level: 3 });
      game.run('character.update', { characterId: wren, spirit: 3 });
      game.run('dice.roll', { expression: 'd100' });
    }
    fight.adjust('Goblin #1', { standing: 'fled' });
    fight.send('end');
    plunder(game, [wren]);
    return game;
  }

  test('tells the night', () => {
    expect(play(false).run('night.forPlayers', { id: 1 }).split('\n').filter(Boolean)).toEqual([
      '# Game night 1',
      '14 March 2026 · Day 1',
      'Present: Wren and Tam',
      'Wren met the Baron.',
      '- Rain',
      '- Mud',
      '## What happened',
      '- Wren joins as Fighter 1.',
      '- Tam joins as Fighter 1.',
      '- A fight with 2 Goblins, over 1 round. Of the foes, 1 fled. It was broken off.',
      '- The Trove of The Salt Cellar is safe: 90 thalers.',
    ]);
  });

  test('is the same whatever the GM has kept secret, while the GM’s own has it all', () => {
    const game = play(true);
    expect(game.run('night.forPlayers', { id: 1 })).toBe(
      play(false).run('night.forPlayers', { id: 1 }),
    );
    expect(JSON.stringify(game.run('night.view', { id: 1 }))).toMatch(
      /ghoul.*Baron is dead.*ambush.*Assassin/,
    );
  });
});

test('a timeline dates a character’s own wounds, fights and Troves, newest first', () => {
  const { game, wren, tam } = twoFriends();
  const timeline = (characterId, thread, limit = 9) =>
    game.run('journal.timeline', { characterId, thread, limit });
  game.run('night.start', { absentIds: [tam] });
  startFight(game, 'orc').send('end');
  game.run('wound.add', { characterId: wren, name: 'broken arm', days: 10 });
  plunder(game, [wren]);
  game.run('night.end');
  game.run('clock.pass', { minutes: 30 * 24 * 60 });

  expect(timeline(wren, 'wounds').events.map(({ night, text }) => [night, wordsOf(text)])).toEqual([
    [2, 'Wren’s wound has mended: broken arm'],
    [1, 'Wren takes a wound: broken arm'],
  ]);
  expect(timeline(wren, null).events.map(({ kind }) => kind)).toEqual([
    'wound',
    'trove',
    'wound',
    'fight',
    'level',
  ]);
  expect(timeline(wren, null, 2)).toMatchObject({ events: { length: 2 }, more: true });
  expect(headlines(timeline(tam, null).events)).toEqual(['Tam joins as Fighter 1']);
});

test('the prep page lists what is open, and an Accomplishment is planned while its link lives', () => {
  const { game, wren } = twoFriends();
  game.enter('Ysolde', { ways: { steel: 3 } });
  game.run('level.grant', { characterId: wren });
  game.run('holding.create', { name: 'Barrow', level: 1 });
  game.run('fight.create', { name: 'Ambush' });
  expect(game.run('journal.prep')).toMatchObject({
    rising: [{ name: 'Wren' }],
    stuck: [{ name: 'Ysolde', text: 'Needs an Accomplishment to open Tier 2' }],
    accomplishments: [{ name: 'Wren', text: 'Be knighted', planned: false }],
    fights: [{ name: 'Ambush' }],
    troves: [{ name: 'Barrow', inHand: false }],
  });

  const knighthood = () => game.run('journal.prep').accomplishments[0];
  const subject = { type: 'note', id: game.run('note.create', { title: 'The Queen' }) };
  game.run('plan.add', { accomplishmentId: knighthood().id, subject });
  expect(knighthood().planned).toBe(true);
  expect(game.run('links.back', { subject, limit: 9 }).links).toMatchObject([
    { name: 'Wren', context: 'Serves an Accomplishment: Be knighted' },
  ]);
  game.run('note.remove', { id: subject.id });
  expect(knighthood().planned).toBe(false);
});
