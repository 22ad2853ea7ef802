import { describe, expect, test } from 'vitest';
import { lines } from '#resources/conditions';
import { tracker } from '../support/campaign';
import { at, barrow, blankMap } from './drafting';

const stats = (changes) => ({ stats: { physique: 10, craft: 10, spirit: 10, ...changes } });

/** Ada leads and is strong, and Bo is deft. They are in the hall. */
function expedition() {
  const g = barrow();
  const [ada, bo] = [g.enter('Ada', stats({ physique: 13 })), g.enter('Bo', stats({ craft: 13 }))];
  const go = (roomId) => g.run('explore.enter', { roomId });
  go(g.hall);
  return {
    ...g,
    ada,
    bo,
    go,
    change: (id, patch) => g.run('map.updateFeature', { id, ...patch }),
    front: (more) => g.send('explore.front', more),
    minute: () => g.run('campaign.overview').minute,
    trap: (x, y, text = '3') =>
      g.put('trap', x, y, { text: 'Pit', abilities: lines(text, 'when sprung') }),
    search: (...rolls) => g.withDice('explore.search', { holdingId: g.holdingId }, ...rolls),
    token: () => g.campaign.showing().map.party,
  };
}

function atDoor(door) {
  const g = expedition();
  g.change(g.plain, { door });
  g.go(g.crypt);
  return { ...g, tryTo: (how, ...rolls) => g.withDice('door.try', { id: g.plain, how }, ...rolls) };
}

const offers = ({ door }) =>
  door.tries.map(({ how, name, chance }) => [how, name, Math.round(chance * 6)]);

describe('at a door', () => {
  test('the best at each task is offered, until a card is chosen', () => {
    const g = atDoor('locked');
    expect(g.front().door.behindId).toBe(g.crypt);
    expect(offers(g.front())).toEqual([
      ['pick', 'Bo', 3],
      ['force', 'Ada', 3],
      ['listen', 'Bo', 3],
    ]);
    expect(offers(g.front({ characterId: g.ada }))[0]).toEqual(['pick', 'Ada', 2]);
    g.run('character.update', { characterId: g.bo, hits: 0 });
    expect(offers(g.front())[0]).toEqual(['pick', 'Ada', 2]);
    const byBo = { id: g.plain, how: 'pick', characterId: g.bo };
    expect(g.refused('door.try', byBo)).toMatchObject({
      sentence: 'Bo cannot act.',
      canOverrule: true,
    });
  });

  test('a bar cannot be picked or unlocked, and is hard to force', () => {
    const g = atDoor('barred');
    expect(offers(g.front())).toEqual([
      ['force', 'Ada', 2],
      ['listen', 'Bo', 3],
    ]);
    g.refused('door.try', { id: g.plain, how: 'pick' });
    g.refused('door.open', { id: g.plain, withKey: true });
  });

  test('picking takes a turn, earns a letter, reveals nothing, and undoes as one step', () => {
    const g = atDoor('locked');
    const [start, before] = [g.minute(), g.snapshot()];
    g.tryTo('pick', 3);
    expect([g.minute() - start, g.front().door.opened]).toEqual([10, false]);
    expect(g.run('history.undo')).toBe('Bo’s Lockpicking roll');
    expect(g.snapshot()).toEqual(before);

    g.tryTo('pick', 5, 6);
    expect(g.sheetOf(g.bo).tasks).toMatchObject([{ name: 'Lockpicking', letters: 1 }]);
    expect(g.seen().built).not.toContain(at(3, 1));
    expect(g.front().onward).toEqual({ goal: null, where: 'to room 2' });
    g.send('explore.goOn');
    expect(g.map().roomAtHand).toBe(g.crypt);
  });

  test('forcing takes no time, but wanderers may hear it, and come to the party’s side', () => {
    const g = atDoor('stuck');
    g.run('holding.update', { id: g.holdingId, wanderers: '1 rat 3 hits' });
    const start = g.minute();
    expect(g.tryTo('force', 2, 6)).toBe(null);
    g.run('rules.set', { wanderingChance: 6 });
    expect(g.run('door.try', { id: g.plain, how: 'force' })).toBe(g.hall);
    expect([g.minute(), g.front().door]).toEqual([start, null]);
  });

  test('listening at a plain one walks up to it, on the party’s own side', () => {
    const g = expedition();
    const far = g.door(6, 1);
    expect(g.front().doorAhead.id).toBe(g.plain);
    g.withDice('door.try', { id: far, how: 'listen' }, 2);
    expect([g.token(), g.front().door.id]).toEqual([{ x: 5.5, y: 1.5 }, far]);
    g.send('explore.goOn');
    g.withDice('door.try', { id: far, how: 'listen' }, 2);
    expect(g.token()).toEqual({ x: 6.5, y: 1.5 });
  });

  test('a trap in the lock waits until the door is opened', () => {
    const g = expedition();
    g.change(g.plain, { door: 'locked' });
    const id = g.trap(3, 1.5);
    g.go(g.crypt);
    expect(g.front().traps).toMatchObject([{ id, isLockedIn: true }]);
    g.run('door.open', { id: g.plain, withKey: true });
    expect(g.front().traps).toMatchObject([{ id, isLockedIn: false }]);
    g.send('explore.goOn');
    expect(g.map().roomAtHand).toBe(g.crypt);
  });
});

describe('the players’ screen is the same wherever in a place', () => {
  const shown = (draw) => {
    const g = expedition();
    g.go(draw(g));
    expect(g.front().onward.goal).toBe(null);
    return g.campaign.showing();
  };

  test('a hidden trap stops the party', () => {
    const [near, far] = [4.5, 5.5].map((x) => shown((g) => g.trap(x, 1.5) && g.crypt));
    expect(near).toEqual(far);
  });

  test('a secret door stops it', () => {
    const [north, south] = [0.5, 2.5].map((y) =>
      shown((g) => {
        g.change(g.secret, { y });
        return g.vault;
      }),
    );
    expect(north).toEqual(south);
  });
});

describe('a trap on the way', () => {
  test('is sprung once, and the party comes up to it and can go on', () => {
    const g = expedition();
    const id = g.trap(5.5, 1.5);
    g.go(g.crypt);
    g.run('trap.spring', { id });
    expect([g.front().traps[0].state, g.token()]).toEqual(['sprung', { x: 4.5, y: 1.5 }]);
    g.send('explore.goOn');
    g.go(g.hall);
    expect([g.map().roomAtHand, g.front().traps]).toEqual([g.hall, []]);
  });

  test('is waived for this walk only, one after another', () => {
    const g = expedition();
    const ids = [g.trap(4.5, 1.5), g.trap(5.5, 1.5)];
    g.go(g.crypt);
    for (const id of ids) {
      expect(g.front().traps).toMatchObject([{ id, state: 'hidden' }]);
      g.send('explore.goOn');
    }
    expect(g.map().roomAtHand).toBe(g.crypt);
    g.go(g.hall);
    expect(g.front().traps).toMatchObject([{ id: ids[1] }]);
  });

  test('stays hidden if it fails to go off', () => {
    const g = expedition();
    const id = g.trap(4.5, 1.5, '1 in 6: 3');
    g.go(g.crypt);
    g.withDice('trap.spring', { id }, 2);
    g.send('explore.goOn');
    expect(g.seen().marks.map(({ kind }) => kind)).not.toContain('trap');
    expect(g.seen().built).toContain(at(7, 1));
  });
});

describe('a search', () => {
  function inTheCrypt() {
    const g = expedition();
    g.go(g.crypt);
    const [here, elsewhere] = [g.trap(8.5, 0.5), g.trap(10.5, 0.5)];
    const known = () => g.map().features.flatMap(({ id, known }) => (known ? id : []));
    return { ...g, here, elsewhere, known };
  }

  test('takes a turn, and a success finds the secret doors and traps of that room alone', () => {
    const g = inTheCrypt();
    const start = g.minute();
    g.search(3);
    expect(g.known()).toEqual([]);
    g.search(4);
    expect([g.known(), g.minute() - start]).toEqual([[g.secret, g.here], 20]);
    expect(g.log()).toContain('Bo finds 1 secret door and a trap (Pit)');
    expect(g.front().traps).toMatchObject([{ id: g.here, state: 'found' }]);
  });

  test('leads to disarming, which a fumble turns on whoever tried', () => {
    const g = inTheCrypt();
    g.refused('trap.disarm', { id: g.here });
    g.search(4);
    g.withDice('trap.disarm', { id: g.here }, 4);
    expect(g.front().traps[0].state).toBe('disarmed');
    g.run('history.undo');
    g.withDice('trap.disarm', { id: g.here, characterId: g.ada }, 1);
    expect([g.front().traps[0].state, g.sheetOf(g.ada).hits]).toEqual(['sprung', 5]);
  });
});

test('the way onward is the next unseen room, and the way out once the Trove is carried', () => {
  const g = expedition();
  g.run('holding.rollTrove', { id: g.holdingId });
  const onward = () => g.send('explore.goOn', { goal: g.front().onward.goal });
  onward();
  expect(g.front().onward.where).toBe('to room 3');
  onward();
  g.run('door.open', { id: g.secret });
  const { id } = g.view().trove;
  g.run('trove.update', { id, state: 'carried' });
  expect(g.front().onward.where).toBe('out');
  onward();
  expect([g.map().party, g.front().carriedOutId]).toEqual([null, id]);
});

test('the token stands on the side of a door that was clicked, and never in it', () => {
  const g = blankMap();
  g.paint('floor', 0, 0, 5, 1);
  g.put('door', 2.5, 0.5, { angle: 90 });
  const standing = [2.2, 2.8].map(
    (x) => g.send('explore.moveParty', { to: { x, y: 0.5 } }) && g.map().party.x,
  );
  expect(standing).toEqual([1.5, 3.5]);
});

test('everyone who is standing rolls, in the order of march', () => {
  const g = expedition();
  g.enter('Cy', { hits: 0 });
  g.withDice('explore.everyoneRolls', { task: 'toughness' }, 2, 3);
  expect(g.log().slice(-2)).toEqual([
    expect.stringMatching(/^Ada.*Toughness/),
    expect.stringMatching(/^Bo.*Toughness/),
  ]);
  expect(g.run('explore.party').members.at(-1).tags).toContainEqual({ text: 'Down', tone: 'red' });
});

test('ten minutes’ aid count towards the wanderers', () => {
  const g = expedition();
  g.run('room.addResidents', { id: g.hall, text: 'rat 1 hits' });
  const fight = tracker(g, g.run('fight.fromRoom', { roomId: g.hall }));
  fight.adjust(fight.members().at(-1).name, { hits: 0 });
  g.run('character.update', { characterId: g.bo, hits: 0 });
  const start = g.minute();
  g.run('fight.end', { fightId: fight.fightId });
  expect([g.minute() - start, g.view().turn.checksIn]).toEqual([10, 2]);
});

test('one of the men-at-arms is a man-at-arms', () => {
  const g = barrow();
  g.run('room.addResidents', { id: g.hall, text: '3 men-at-arms' });
  expect(g.roomView(g.hall).residents[0].block).toMatchObject({
    name: 'Man-at-arms',
    plural: 'Men-at-arms',
  });
});

test('stocking is offered while a room is bare, though there are residents and a Trove', () => {
  const g = barrow();
  g.run('room.addResidents', { id: g.hall, text: 'rat' });
  g.run('holding.rollTrove', { id: g.holdingId });
  expect(g.view().unstocked).toBe(true);
  g.run('holding.stock', { id: g.holdingId });
  expect(g.view().unstocked).toBe(false);
});
