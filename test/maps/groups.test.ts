import { describe, expect, test } from 'vitest';
import { cellarBelow, threeRooms } from './parties';

const fighters = (fight) => fight.members().map(({ name }) => name);

/** Cy is in hand in the crypt, and the others wait in the hall. */
function scouting(details) {
  const g = threeRooms(details);
  g.split(g.cy);
  g.walk(g.crypt);
  return g;
}

describe('a party that splits', () => {
  test('has no groups and no extra tokens until it does', () => {
    const g = threeRooms();
    expect([g.groups(), g.view().tokens]).toEqual([[], []]);
    expect(g.refused('groups.take').sentence).toBe('The party has not split.');
    for (const characterIds of [[], [g.ada, g.bo, g.cy]])
      expect(g.refused('groups.split', { characterIds, go: true }).sentence).toMatch(
        /not everyone/,
      );
  });

  test('keeps a place and a token for each group, and changes hands in turn', () => {
    const g = scouting();
    expect(g.groups()).toEqual(['Ada,Bo in room 1', 'Cy in room 2']);
    const tokens = () => g.campaign.showing().map.tokens.map(({ text, kind }) => [text, kind]);
    expect(tokens()).toEqual([
      ['Cy', 'in hand'],
      ['Ad', 'waiting'],
    ]);
    g.next();
    expect([g.hand(), g.map().roomAtHand]).toEqual([['Ada', 'Bo'], g.hall]);
    g.next();
    expect([g.hand(), g.map().roomAtHand]).toEqual([['Cy'], g.crypt]);
  });

  test('is not sent to the room in which its scout has died', () => {
    const g = scouting();
    g.run('room.addResidents', { id: g.crypt, text: 'goblin' });
    const fight = g.fightIn(g.crypt);
    expect(fight.view().partyHasLeft).toBe(false);
    g.change(g.cy, { status: 'dead' });
    g.run('fight.end', { fightId: fight.view().id, aid: false });
    expect([g.hand(), fight.view().partyHasLeft]).toEqual([['Ada', 'Bo'], true]);
  });

  test('can part three ways from one room, and rejoins on meeting', () => {
    const g = threeRooms();
    for (const id of [g.bo, g.cy]) g.run('groups.split', { characterIds: [id], go: false });
    g.walk(g.crypt);
    g.next();
    expect([g.hand(), g.groups().length]).toEqual([['Bo'], 3]);
    g.walk(g.crypt);
    expect(g.groups()).toEqual(['Ada,Bo in room 2', 'Cy in room 1']);
    g.walk(g.hall);
    expect([g.groups(), g.log().at(-1)]).toEqual([[], 'Together again: Ada, Bo and Cy']);
  });

  test('is only the group in hand, for an effect on the party', () => {
    const sides = scouting().run('creatures.atHand', { chosen: [] });
    expect(sides.map(({ side }) => side)).toEqual(['With Ada', 'With Ada', 'Party']);
  });

  test('is undone to the row', () => {
    const g = threeRooms({ Ada: { gear: '3 torches' } });
    const before = g.snapshot();
    const steps = [
      () => g.run('explore.douseTorch'),
      () => g.run('explore.lightTorch'),
      () => g.split(g.cy),
      () => g.walk(g.crypt),
      () => g.send('explore.turn'),
      g.next,
      () => g.walk(g.crypt),
    ];
    for (const step of steps) step();
    for (const _ of steps) g.run('history.undo');
    expect(g.snapshot()).toEqual(before);
  });

  test('has one clock, and a wanderer roll for each group', () => {
    const g = scouting();
    g.run('rules.set', { wanderingTurns: 1 });
    g.run('holding.update', { id: g.holdingId, wanderers: '1 goblin' });
    const [{ minute }] = g.rows('campaign');
    expect(g.withDice('explore.turn', { holdingId: g.holdingId }, 6, 1, 4)).toBeNull();
    expect([g.rows('campaign')[0].minute - minute, g.rows('maps')[0].turns]).toEqual([10, 1]);
    expect([g.roomView(g.hall).living, g.roomView(g.crypt).living]).toEqual([1, 0]);
    expect(g.run('groups.view').groups[0].hasCompany).toBe(true);
    expect(fighters(g.fightIn(g.hall))).toEqual(['Ada', 'Bo', 'Goblin']);
  });

  test('leaves the torch with those who have no other, and each burns its own', () => {
    const g = threeRooms({ Cy: { gear: '4 torches' } });
    g.run('explore.lightTorch');
    g.send('explore.turn');
    g.split(g.cy);
    g.walk(g.crypt);
    const lit = () => g.run('groups.view').groups.map(({ isLit }) => isLit);
    expect(lit()).toEqual([true, true]);
    g.next();
    for (let turn = 0; turn < 6; turn++) g.send('explore.turn');
    expect([lit(), g.sheetOf(g.cy).gear[0].quantity]).toEqual([[false, true], 1]);
    g.walk(g.crypt);
    expect(g.run('campaign.overview').torch).toBe(60);
  });

  test('can be in two Holdings, or partly outside', () => {
    const g = scouting();
    const cellar = cellarBelow(g);
    g.next();
    cellar.descend();
    expect(g.groups()).toEqual(['Ada,Bo in room 1', 'Cy in room 2 of Barrow']);
    expect([g.next(), g.rows('campaign')[0].holdingId]).toEqual([g.holdingId, g.holdingId]);
    g.send('explore.turn');
    expect(g.rows('maps').map(({ turns }) => turns)).toEqual([1, 1]);
    g.send('explore.leave');
    expect(g.groups()).toEqual(['Ada,Bo in room 1 of Cellar', 'Cy in outside']);
    g.run('holding.remove', { id: cellar.holdingId });
    expect(g.groups()).toEqual([]);
  });

  test.each([
    ['dies', (g) => g.change(g.cy, { status: 'dead' })],
    ['is benched', (g) => g.change(g.cy, { status: 'benched' })],
    ['is deleted', (g) => g.run('character.remove', { characterId: g.cy })],
    ['is absent', (g) => g.run('night.start', { date: '2026-03-14', absentIds: [g.cy] })],
  ])('is whole again when a lone scout %s, in hand or not', (_, lose) => {
    for (const changes of [0, 1]) {
      const g = scouting();
      if (changes) g.next();
      lose(g);
      expect([g.groups(), g.hand(), g.map().roomAtHand]).toEqual([[], ['Ada', 'Bo'], g.hall]);
      expect(g.rows('groupMembers')).toEqual([]);
    }
  });
});

describe('a fight of one group', () => {
  function ambush() {
    const g = scouting();
    g.run('room.addResidents', { id: g.crypt, text: 'goblin' });
    return { ...g, fight: g.fightIn(g.crypt) };
  }

  test('has only those in the room, until the others arrive', () => {
    const g = ambush();
    const { fightId } = g.fight;
    expect(fighters(g.fight)).toEqual(['Cy', 'Goblin']);
    g.next();
    const { groups } = g.run('fight.reinforcements', { fightId });
    expect(groups).toEqual([{ characterId: g.ada, names: ['Ada', 'Bo'] }]);
    g.run('groups.reinforce', { fightId, characterId: g.ada });
    expect(fighters(g.fight).toSorted()).toEqual(['Ada', 'Bo', 'Cy', 'Goblin']);
    expect([g.groups(), g.map().roomAtHand]).toEqual([[], g.crypt]);
  });

  test('leaves out of the reinforcements anyone who stays out', () => {
    const g = ambush();
    g.change(g.bo, { rank: 'out' });
    g.run('groups.reinforce', { fightId: g.fight.fightId, characterId: g.ada });
    expect([fighters(g.fight).toSorted(), g.groups()]).toEqual([['Ada', 'Cy', 'Goblin'], []]);
  });

  test('is joined by a group that walks in', () => {
    const g = ambush();
    g.next();
    g.walk(g.crypt);
    expect(fighters(g.fight)).toHaveLength(4);
  });

  test('takes into its group anyone who joins alone, and is in hand when it ends', () => {
    const g = ambush();
    g.next();
    g.fight.send('addCharacter', { characterId: g.bo });
    expect(g.groups()).toEqual(['Ada in room 1', 'Bo,Cy in room 2']);
    g.run('fight.end', { fightId: g.fight.fightId });
    expect(g.hand()).toEqual(['Bo', 'Cy']);
  });

  test('draws in a group that has not yet left the room', () => {
    const g = threeRooms();
    g.split(g.cy);
    g.run('room.addResidents', { id: g.hall, text: 'goblin' });
    expect(fighters(g.fightIn(g.hall)).toSorted()).toEqual(['Ada', 'Bo', 'Cy', 'Goblin']);
  });
});
