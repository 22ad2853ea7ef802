import { describe, expect, test } from 'vitest';
import { queryContext } from '#campaign/dispatch';
import { scenarioOf } from '#features/lab/scenario';
import { computer, copyOfFixture } from '../support/safety';
import { lair } from './lair';

const SPIRITED = { Bo: { stats: { physique: 10, craft: 10, spirit: 15 } } };
const surprisedIn = (fight) =>
  fight.view().phases.flatMap(({ entries }) => entries.filter((e) => /surprised/.test(e.reason)));

describe('a meeting', () => {
  test('rolls surprise, distance and reaction in one step, which one undo takes back', () => {
    const g = lair(undefined, SPIRITED);
    const before = g.snapshot();
    expect(g.meeting()).toMatchObject({ likely: 'meet', attitude: null, rolled: null });
    g.meet(3, 2, [1, 3], [4, 4]);
    expect(g.log().slice(-4)).toEqual([
      'The party is not surprised',
      'They are surprised',
      'They meet at 40 ft',
      'Their reaction to Bo: civil',
    ]);
    expect(g.meeting()).toMatchObject({
      likely: 'talk',
      attitude: 'civil',
      rolled: { surprised: 'residents', feet: 40 },
    });
    g.run('history.undo');
    expect(g.snapshot()).toEqual(before);
  });

  test.each([
    [[1, 1], 'attacks', 'fight'],
    [[1, 2], 'hostile', 'fight'],
    [[2, 3], 'hostile', 'fight'],
    [[3, 3], 'wary', 'talk'],
    [[4, 4], 'wary', 'talk'],
    [[5, 6], 'civil', 'talk'],
    [[6, 6], 'friendly', 'talk'],
  ])('with a reaction of %j is %s', (faces, attitude, likely) => {
    const g = lair();
    g.meet(6, 6, [1, 1], faces);
    expect(g.meeting()).toMatchObject({ attitude, likely });
  });

  test('follows the house rules and the chosen speaker, and is no farther than the room is long', () => {
    const g = lair(undefined, SPIRITED);
    g.run('rules.set', { fightId: null, reactionTable: [3, 4, 5, 8], surpriseChance: 0 });
    g.house(g.vault, 'rat');
    g.walk(g.vault);
    g.withDice('meeting.roll', { roomId: g.vault, speakerId: g.ada }, [6, 6], [3, 4]);
    expect(g.meeting(g.vault)).toMatchObject({ attitude: 'civil', rolled: { feet: 30 } });
    expect(
      g.refused('rules.set', { fightId: null, reactionTable: [3, 9, 6, 12] }).sentence,
    ).toMatch(/lower total/);
    g.refused('rules.set', { fightId: null, meetingDice: 'far' });
  });

  test('surprises nobody when both sides are surprised', () => {
    const g = lair();
    g.meet(1, 2, [1, 1], [1, 1]);
    expect(g.meeting().rolled.surprised).toBeNull();
  });

  test('counts an ambusher and the never surprised, and the fight starts with it filled in', () => {
    const g = lair('2 orcs, surprises on 1-4, never surprised');
    g.teach(g.bo, 'never surprised');
    g.meet(4, [2, 3], [1, 1]);
    const fight = g.fight();
    expect(surprisedIn(fight).map(({ name }) => name)).toEqual(['Ada']);
    expect(fight.view().feet).toBe(50);
    expect(fight.who('Bo').settings.chargeFeet).toBe(50);
    while (fight.view().round === 1) g.run('fight.endPhase', { fightId: fight.fightId });
    expect(fight.who('Bo').settings.chargeFeet).toBe(30);
  });

  test('that surprised nobody leaves an ambusher no second roll', () => {
    const g = lair('2 orcs, surprises on 1-4');
    g.meet(5, 5, [2, 3], [1, 1]);
    g.withDice('fight.fromRoom', { roomId: g.den });
    expect(g.rows('meetings')).toEqual([]);
  });

  test('can be set by hand, even against the never surprised', () => {
    const g = lair('orc, never surprised');
    g.meet(6, [1, 1], [6, 6]);
    g.run('meeting.set', { roomId: g.den, surprised: 'residents', feet: 200, attitude: 'attacks' });
    g.refused('meeting.set', { roomId: g.den, feet: 0 });
    expect(g.meeting().likely).toBe('fight');
    const fight = g.fight();
    expect([surprisedIn(fight).length, fight.view().feet]).toEqual([1, 200]);
  });

  test('loses its surprise to talk or to time, and ends when the party walks on', () => {
    const g = lair();
    g.meet(6, 1, [1, 1], [4, 4]);
    g.send('explore.turn');
    expect(g.meeting().rolled.surprised).toBeNull();
    g.run('history.undo');
    g.run('meeting.talk', { roomId: g.den });
    expect(g.meeting()).toMatchObject({ likely: null, rolled: { surprised: null } });
    g.withDice('meeting.react', { roomId: g.den }, [1, 2]);
    expect(g.meeting()).toMatchObject({ likely: 'fight', attitude: 'hostile' });
    g.walk(g.hall);
    expect(g.meeting().rolled).toBeNull();
    g.refused('meeting.talk', { roomId: g.den });
  });

  test('awaits wanderers, who roll a reaction of their own', () => {
    const g = lair();
    g.meet(6, 6, [1, 1], [6, 6]);
    g.run('rules.set', { fightId: null, wanderingTurns: 1, wanderingChance: 6 });
    g.run('holding.update', { id: g.holdingId, wanderers: '1 rat' });
    g.send('explore.turn');
    expect(g.meeting()).toMatchObject({ likely: 'meet', isPressing: true, rolled: null });
    g.meet(6, 6, [1, 1], [1, 1]);
    expect(g.roomView(g.den).residents.map((group) => group.attitude)).toEqual([
      'friendly',
      'attacks',
    ]);
  });
});

describe('residents', () => {
  test('remember their attitude, which the GM can change or have them forget', () => {
    const g = lair();
    g.meet(6, 6, [1, 1], [3, 3]);
    g.walk(g.hall);
    g.walk(g.den);
    g.meet(6, 6, [1, 1]);
    expect(g.meeting().attitude).toBe('wary');
    g.walk(g.hall);
    const ids = g.residents(g.den).map(({ id }) => id);
    g.run('monsters.update', { ids, attitude: 'friendly' });
    expect(g.meeting().likely).toBeNull();
    g.run('monsters.update', { ids, attitude: null });
    expect(g.meeting()).toMatchObject({ likely: 'meet', attitude: null });
  });

  test('who have been fought are hostile', () => {
    const g = lair();
    g.meet(6, 6, [1, 1], [6, 6]);
    g.fight().send('end');
    expect(g.meeting().attitude).toBe('hostile');
  });

  test('chase a party that withdraws only if they are hostile and ready', () => {
    const g = lair(undefined, { Ada: { gear: 'ration' } });
    const withdraw = (how, ...rolls) =>
      g.withDice('meeting.withdraw', { roomId: g.den, ...how }, ...rolls);
    g.meet(6, 6, [1, 1], [1, 2]);
    expect(g.meeting().rolled.escape).toMatchObject({
      chance: expect.closeTo(2 / 6),
      baitedChance: expect.closeTo(3 / 6),
    });
    expect([withdraw({}, 4), g.partyRoom()]).toEqual([false, g.den]);
    expect([withdraw({ dropped: 'food' }, 4), g.partyRoom()]).toEqual([true, g.hall]);
    for (const change of [{ surprised: 'residents' }, { attitude: 'wary' }]) {
      g.walk(g.den);
      g.meet(6, 6, [1, 1]);
      g.run('meeting.set', { roomId: g.den, ...change });
      expect([withdraw({}), g.partyRoom()]).toEqual([true, g.hall]);
    }
  });
});

test('a campaign of format 1 has neither meetings nor flight until they are switched on', async () => {
  const { open, folder } = computer();
  const { run } = await open(copyOfFixture('format-1.trove', folder));
  const meetings = () => run('holding.view', { id: 1 }).rooms.filter(({ meeting }) => meeting);
  expect(run('rules.view', { fightId: null }).rules).toMatchObject({
    meetings: false,
    flight: false,
  });
  expect(meetings()).toEqual([]);
  run('rules.set', { fightId: null, meetings: true });
  expect(meetings()).not.toEqual([]);
});

test('the players get nothing of a meeting', () => {
  const g = lair();
  const before = g.campaign.showing();
  g.meet(6, 1, [1, 1], [1, 1]);
  expect(g.campaign.showing()).toEqual(before);
});

test('the forecast of a room counts the surprise of its meeting', () => {
  const g = lair('4 orcs, 6 hits');
  const unready = () =>
    [
      ...scenarioOf(queryContext(g.campaign), {
        of: { roomId: g.den },
        rules: {},
      }).fight.combatants.values(),
    ].filter(({ state }) => state.round.surprised).length;
  expect(unready()).toBe(0);
  g.meet(6, 1, [1, 1], [1, 1]);
  expect(unready()).toBe(4);
});
