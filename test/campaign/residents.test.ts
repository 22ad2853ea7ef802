import { describe, expect, test } from 'vitest';
import { newCampaign, startFight, tracker } from '../support/campaign';

function barrow(text) {
  const game = newCampaign();
  game.enter('Ada', { maxHits: 30 });
  const id = game.run('holding.create', { name: 'Barrow', level: 1, stock: false });
  const [hall, crypt] = ['Hall', 'Crypt'].map((name) =>
    game.run('room.add', { holdingId: id, name }),
  );
  if (text) game.run('room.addResidents', { id: hall, text });
  const room = () => game.run('holding.view', { id }).rooms[0];
  const members = () => room().residents.flatMap((group) => group.members);
  const ids = () => members().map((member) => member.id);
  const fightIn = (roomId, begin = true) =>
    tracker(game, game.run('fight.fromRoom', { roomId, begin }));
  return { ...game, id, hall, crypt, room, members, ids, fightIn };
}

const hiding = (fight) => fight.members().flatMap(({ name, hidden }) => (hidden ? name : []));
const WOLVES = ['Wolf #1', 'Wolf #2'];

describe('hidden residents', () => {
  test.each(['2 wolves hidden', '2 hidden wolves', '2 wolves (hidden)', '2 wolves, in hiding'])(
    'typed as “%s” are hidden in their room and in its fight',
    (text) => {
      const { hall, members, fightIn } = barrow(text);
      expect(members()).toMatchObject([{ hidden: true }, { hidden: true }]);
      expect(hiding(fightIn(hall))).toEqual(WOLVES);
    },
  );

  test('stay hidden as reinforcements', () => {
    const { run, hall, crypt, fightIn } = barrow('2 wolves hidden');
    run('room.addResidents', { id: crypt, text: 'orc' });
    const fight = fightIn(crypt);
    fight.send('addRoom', { roomId: hall });
    expect(hiding(fight)).toEqual(WOLVES);
  });

  test('stay hidden as wanderers from the Holding’s table', () => {
    const { run, id, hall, fightIn } = barrow();
    run('rules.set', { wanderingTurns: 1, wanderingChance: 6 });
    run('holding.update', { id, wanderers: '2 wolves hidden: eyes in the dark' });
    run('explore.turn', { holdingId: id });
    expect(hiding(fightIn(hall))).toEqual(WOLVES);
  });

  test('are as hidden in the next fight as the last one left them', () => {
    const { hall, members, fightIn } = barrow('2 wolves hidden');
    const first = fightIn(hall);
    first.adjust('Wolf #1', { hidden: false });
    first.send('end');
    expect(members().map(({ hidden }) => hidden)).toEqual([false, true]);
    expect(hiding(fightIn(hall))).toEqual(['Wolf #2']);
  });

  test('do not give themselves up when their side surrenders', () => {
    const { run, hall, room, fightIn } = barrow('2 wolves hidden');
    run('room.addResidents', { id: hall, text: 'orc' });
    const fight = fightIn(hall);
    fight.send('surrender', { sideId: fight.view().sides[1].id });
    fight.send('end');
    expect(room().living).toBe(2);
  });

  test('can be hidden and brought out from the room, also once a fight is prepared', () => {
    const { run, hall, ids, fightIn } = barrow('2 wolves');
    const fight = fightIn(hall, false);
    run('monsters.update', { ids: ids(), hidden: true });
    expect(hiding(fight)).toEqual(WOLVES);
    run('monsters.update', { ids: ids(), hidden: false });
    fight.send('begin');
    expect(hiding(fight)).toEqual([]);
  });
});

describe('a foe’s name for the players', () => {
  function rename({ run, room }, changes) {
    const [{ id: groupId, block }] = room().residents;
    run('monsters.updateBlock', { groupId, block: { ...block, ...changes } });
    return room().residents[0].block.knownAs;
  }

  test('stays what it was when a foe they have met is renamed, until the GM changes it', () => {
    const game = barrow('hooded man %%the Duke%%');
    game.fightIn(game.hall).send('end');
    expect(rename(game, { level: 3 })).toBe('');
    expect(rename(game, { name: 'Duke Orlo' })).toBe('Hooded man');
    expect(rename(game, { knownAs: '' })).toBe('');
  });

  test('follows the name of one they have not met', () => {
    const game = barrow('wolf hidden');
    game.fightIn(game.hall);
    expect(rename(game, { name: 'Warg' })).toBe('');
  });
});

describe('a room', () => {
  test('is cleared when its named foe is down, who lives and joins no later fight', () => {
    const { run, hall, room, members, fightIn } = barrow('baron named 3 hits');
    const fight = fightIn(hall);
    fight.report('Ada', '3');
    fight.send('end', {}, 1);
    expect([room().living, members()]).toMatchObject([0, [{ dead: false, defeat: 'down' }]]);
    expect(run('lab.fights')).toEqual([]);
    run('room.addResidents', { id: hall, text: 'orc' });
    expect(fightIn(hall).members()).toMatchObject([{ name: 'Ada' }, { name: 'Orc' }]);
  });

  test('is cleared when its residents surrender, until they take up arms again', () => {
    const { run, hall, room, ids, fightIn } = barrow('2 orcs');
    const fight = fightIn(hall);
    fight.send('surrender', { sideId: fight.view().sides[1].id });
    fight.send('end');
    expect(room().living).toBe(0);
    run('monsters.update', { ids: ids(), surrendered: false });
    expect(room().living).toBe(2);
  });

  test('fights without a resident who moved out after its fight was prepared', () => {
    const { run, hall, crypt, ids, fightIn } = barrow('2 orcs');
    const fight = fightIn(hall, false);
    run('monsters.update', { ids: [ids()[0]], roomId: crypt });
    fight.send('begin');
    expect(fight.members()).toMatchObject([{ name: 'Ada' }, { name: 'Orc #2' }]);
  });
});

describe('a typed foe', () => {
  const game = newCampaign();
  const fightId = game.run('fight.create');
  const read = (text) => game.run('fight.readFoes', { fightId, text });

  test.each([
    ['1 troll', '1 Bridge troll · Level 5 · FC 1 · light armour · 2 attacks'],
    ['3 trolls fc 2', '3 Bridge trolls · Level 5 · FC 2 · light armour · 2 attacks'],
    ['troll level 2', '1 Troll · Level 2 · FC 0 · not in the bestiary'],
    ['gobiln', '1 Gobiln · Level 1 · FC 0 · not in the bestiary'],
    ['2 goblins studded leather', '2 Goblins · Level 1 · FC 0 · knife · light armour'],
    ['skeleton', '1 Skeleton · Level 1 · FC 0 · spear'],
    ['2 wolves %%sons, level 9%% fc 1', '2 Wolves %%sons, level 9%% · Level 2 · FC 1'],
    ['%%Orlo%% level 3', '1 Stranger %%Orlo%% · Level 3 · FC 0 · not in the bestiary'],
  ])('“%s” is %s', (text, reading) => expect(read(text).summary).toBe(reading));

  test('shows the abilities that it has, and explains those that the line adds', () => {
    const { own, added } = read('skeleton, flies, on hit: Toughnes or paralysed');
    expect(own).toContainEqual(expect.objectContaining({ quality: 'fearless' }));
    expect(added.map(({ meaning }) => meaning)).toEqual([
      expect.stringMatching(/^The creature flies/),
      expect.stringMatching(/^A reminder.* Not understood from “Toughnes/),
    ]);
  });

  test('is read in a room as in a fight', () => {
    const holdingId = game.run('holding.create', { name: 'Barrow', level: 1, stock: false });
    const roomId = game.run('room.add', { holdingId, name: 'Hall' });
    const text = 'leech, on hit: Toughness or asleep';
    expect(game.run('library.readResidents', { roomId, text })).toEqual(read(text));
    game.run('room.addResidents', { id: roomId, text });
    expect(JSON.parse(game.rows('monsterGroups').at(-1).block).abilities.at(-1).type).toBe(
      'trigger',
    );
  });

  test('that could be of two kinds is refused with both', () => {
    expect(game.refused('fight.addFoes', { fightId, text: '2 giants' }).sentence).toMatch(
      'Hill giant and Frost giant',
    );
  });

  test('that is not in the bestiary is logged as a plain monster', () => {
    game.run('fight.addFoes', { fightId, text: 'gobiln' });
    const [{ working }] = game.run('log.recent', { limit: 1 }).entries;
    expect(working.at(-1).join('')).toBe('Not in the bestiary: a plain monster of level 1');
  });
});

test('the starter Skeletons never test Morale', () => {
  const game = newCampaign();
  game.run('rules.set', { morale: true });
  game.enter('Ada');
  const fight = startFight(game, '2 skeletons 2 hits');
  fight.report('Ada', '2');
  fight.endPhase();
  expect(fight.who('Skeleton #2')).toMatchObject({ standing: 'up', fleeing: false });
});
