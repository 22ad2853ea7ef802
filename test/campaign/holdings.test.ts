import { describe, expect, test } from 'vitest';
import { lines } from '#resources/conditions';
import { newCampaign, tracker } from '../support/campaign';
import { spell } from '../support/characters';

const membersOf = (groups) => groups.flatMap((group) => group.members);

describe('a stocked Holding', () => {
  test.each([
    [1, 7],
    [5, 3],
    [12, 1],
  ])(
    'of level %i has %id6 residents of its level, and a leader guarding the Trove',
    (level, dice) => {
      const { run } = newCampaign();
      const answers = [{ kind: 'total', total: 4 * dice }, { kind: 'roll-rest' }];
      const id = run('holding.create', { name: 'Barrow', level }, { hands: { gm: true }, answers });
      const { rooms, trove, threshold } = run('holding.view', { id });
      const ofLevel = (groups, wanted) =>
        membersOf(groups.filter(({ block }) => block.level === wanted));

      expect(
        ofLevel(
          rooms.flatMap((room) => room.residents),
          level,
        ),
      ).toHaveLength(4 * dice);
      expect(ofLevel(rooms.at(-1).residents, level + 1)).toHaveLength(1);
      expect(trove).toMatchObject({ roomId: rooms.at(-1).id, state: 'hidden' });
      expect(trove.value % (10 * level ** 2)).toBe(0);
      expect(rooms.map((room) => room.key)).toEqual(rooms.map((_, i) => i + 1));
      expect(threshold).not.toBe('');
    },
  );

  test('holds a mix, or only the kind that is asked for', () => {
    const { run, rows } = newCampaign();
    const kindsIn = (kindId) => {
      const { rooms } = run('holding.view', { id: run('holding.create', { level: 2, kindId }) });
      return new Set(rooms.flatMap((room) => room.residents.map(({ block }) => block.name)));
    };
    expect(kindsIn(null).size).toBeGreaterThan(2);
    const { id } = rows('bestiary').find(({ name }) => name === 'Wolf');
    expect(kindsIn(id)).toEqual(new Set(['Wolf', 'Grey leader']));
  });

  test('warns when it is below the party’s level, or the fourth in its place', () => {
    const { run, enter } = newCampaign();
    enter('Ada', { ways: { steel: 2 } });
    const warnings = (level) =>
      run('holding.view', {
        id: run('holding.create', { name: 'H', level, place: 'Fen', stock: false }),
      }).warnings;
    expect([2, 1, 3, 2].map(warnings)).toEqual([
      [],
      [expect.stringMatching('below the party’s level')],
      [],
      [expect.stringMatching('one to three Holdings')],
    ]);
  });
});

describe('residents', () => {
  function barrow(text = '3 orcs 5 hits') {
    const game = newCampaign();
    game.enter('Ada', { gear: 'sword' });
    const id = game.run('holding.create', { name: 'Barrow', level: 1, stock: false });
    const [hall, crypt] = ['Hall', 'Crypt'].map((name) =>
      game.run('room.add', { holdingId: id, name }),
    );
    game.run('room.addResidents', { id: hall, text });
    const view = () => game.run('holding.view', { id });
    const fightIn = (roomId) => tracker(game, game.run('fight.fromRoom', { roomId }));
    const foesOf = (fight) =>
      fight
        .members()
        .slice(1)
        .map(({ name, hits }) => `${name}: ${hits}`);
    return { ...game, id, hall, crypt, view, fightIn, foesOf };
  }

  test('who die stay dead, and survivors keep their wounds for the next fight', () => {
    const { hall, view, fightIn, foesOf } = barrow();
    const fight = fightIn(hall);
    fight.report('Ada', 'hit for 5');
    fight.adjust('Orc #3', { hits: 2 });
    fight.send('end');
    expect(view().rooms[0].living).toBe(2);
    expect(foesOf(fightIn(hall))).toEqual(['Orc #2: 5', 'Orc #3: 2']);
  });

  test('who die stay dead when the Holding is stocked again', () => {
    const { run, id, hall, view } = barrow();
    run('room.clear', { id: hall });
    run('holding.rollResidents', { id });
    const orcs = membersOf(view().rooms[0].residents).filter(({ name }) => name.startsWith('Orc'));
    expect(orcs.map(({ dead }) => dead)).toEqual([true, true, true]);
  });

  test('of a cleared room start no fight', () => {
    const { run, refused, hall } = barrow();
    run('room.clear', { id: hall });
    expect(refused('fight.fromRoom', { roomId: hall }).sentence).toMatch('two sides');
  });

  test('join a fight only once, however often it is started or they are called', () => {
    const { hall, fightIn } = barrow();
    const [first, again] = [fightIn(hall), fightIn(hall)];
    first.send('begin');
    first.send('addRoom', { roomId: hall });
    expect([again.fightId, again.members().length, again.view().round]).toEqual([
      first.fightId,
      4,
      1,
    ]);
  });

  test('added or deleted since a fight was prepared are in it, or out of it, when it begins', () => {
    const { run, hall, view, fightIn, foesOf } = barrow();
    run('fight.fromRoom', { roomId: hall, begin: false });
    run('monsters.remove', { ids: [membersOf(view().rooms[0].residents)[0].id] });
    run('room.addResidents', { id: hall, text: 'imp 2 hits' });
    expect(foesOf(fightIn(hall))).toEqual(['Orc #2: 5', 'Orc #3: 5', 'Imp: 2']);
  });

  test('who come as reinforcements stay where they fought, and those who flee wander', () => {
    const { run, hall, crypt, view, fightIn } = barrow();
    run('room.addResidents', { id: crypt, text: 'imp' });
    const fight = fightIn(hall);
    fight.send('addRoom', { roomId: crypt });
    fight.adjust('Orc #1', { standing: 'fled' });
    fight.send('end');
    expect(view().rooms.map((room) => room.living)).toEqual([3, 0]);
    expect(membersOf(view().wandering)).toMatchObject([{ name: 'Orc #1' }]);
  });

  test('never repeat a label, even of one who was removed', () => {
    const { run, hall, view } = barrow();
    run('monsters.remove', { ids: [membersOf(view().rooms[0].residents)[2].id] });
    run('room.addResidents', { id: hall, text: 'orc' });
    expect(membersOf(view().rooms[0].residents).map(({ name }) => name)).toEqual([
      'Orc #1',
      'Orc #2',
      'Orc #4',
    ]);
  });

  test('never share a label with an ally of the same kind', () => {
    const { run, hall, crypt, fightIn } = barrow('imp');
    run('room.addResidents', { id: crypt, text: '2 orcs' });
    const fight = fightIn(hall);
    fight.send('addFoes', { text: '2 orcs 5 hits', side: { name: 'Friends', allied: true } });
    run('room.addResidents', { id: crypt, text: '2 orcs' });
    fight.send('addRoom', { roomId: crypt });
    expect(new Set(fight.members().map(({ name }) => name)).size).toBe(8);
  });

  test('move only between the rooms of their own Holding', () => {
    const { run, refused, crypt, view } = barrow();
    const ids = membersOf(view().rooms[0].residents).map(({ id }) => id);
    const holdingId = run('holding.create', { name: 'Mill', level: 1, stock: false });
    refused('monsters.update', { ids, roomId: run('room.add', { holdingId, name: 'Loft' }) });
    run('monsters.update', { ids, roomId: crypt });
    expect(view().rooms.map((room) => room.living)).toEqual([0, 3]);
  });

  test('cast a spell as their stat block now has it', () => {
    const { run, hall, view, fightIn } = barrow('imp');
    const [{ id: groupId, block }] = view().rooms[0].residents;
    for (const dice of ['1', '3']) {
      const spells = [{ ...spell('Spark'), abilities: lines(dice, 'as an action') }];
      run('monsters.updateBlock', { groupId, block: { ...block, spells } });
    }
    const fight = fightIn(hall);
    fight.endPhase();
    fight.act('Imp');
    expect(fight.who('Ada').hits).toBe(5);
  });

  test('keep the Trove if a withdrawing party does not carry it off', () => {
    const { run, id, hall, view, fightIn } = barrow();
    run('holding.rollTrove', { id });
    run('trove.update', { id: view().trove.id, state: 'carried' });
    const fight = fightIn(hall);
    const sideId = fight.view().sides[0].id;
    fight.send('withdraw', { sideId, chased: false });
    expect(view().trove).toMatchObject({ state: 'found', roomId: hall });
    run('history.undo');
    fight.send('withdraw', { sideId, chased: false, troveCarrierId: fight.who('Ada').id });
    expect(view().trove.state).toBe('carried');
  });
});
