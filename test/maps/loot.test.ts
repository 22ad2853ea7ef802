import { describe, expect, test } from 'vitest';
import { lootOfFight } from '#play/loot';
import { newCampaign } from '../support/campaign';
import { threeRooms } from './parties';

function stocked(...lines) {
  const g = threeRooms();
  g.run('room.addResidents', { id: g.hall, text: '2 goblins' });
  for (const text of lines) g.run('loot.add', { roomId: g.hall, text });
  return {
    ...g,
    listed: () => g.roomView(g.hall).loot.map(({ inFull }) => inFull),
    atHand: () => g.send('explore.spoils').loot?.words,
  };
}

describe('loot', () => {
  test.each([
    ['1,200 thalers and 3 torches', ['1,200 thalers', 'Torches × 3']],
    ['garnet, worth 25; 40', ['40 thalers', 'Garnet, worth 25 thalers']],
    ['hidden: silver dagger', ['Silver dagger, worth 30 thalers (hidden)']],
    ['map: torn; damp, 7 gp, hidden', ['7 thalers (hidden)', 'Map (hidden)']],
    ['key on the goblins', ['Key (on Goblin #1)']],
    ['key on a chain', ['Key on a chain']],
  ])('is read from “%s”', (line, expected) => {
    expect(stocked(line).listed()).toEqual(expected);
  });

  test('that is nothing, or out of bounds, is refused at its field', () => {
    const g = stocked();
    for (const text of ['0 thalers', '-5 thalers', '2.5 thalers', '9999999999 thalers', ', ,'])
      expect(g.refused('loot.add', { roomId: g.hall, text }).field, text).toBe('text');
  });

  test('is taken in one step, through the ledger, but not what is hidden or guarded', () => {
    const g = stocked('40 thalers, rope', '9 thalers hidden', '5 thalers on goblin #2');
    expect(g.atHand()).toEqual(['40 thalers', 'Rope']);
    g.run('room.clear', { id: g.hall });
    const before = g.snapshot();
    g.run('loot.take', { roomId: g.hall });
    expect(g.rows('ledger').slice(before.ledger.length)).toMatchObject([
      { thalers: 45, characterId: null },
      { goods: 'Rope', quantity: 1 },
    ]);
    expect(g.log().at(-1)).toBe('45 thalers and Rope gained by the party');
    expect([g.listed(), g.atHand()]).toEqual([['9 thalers (hidden)'], undefined]);
    g.refused('loot.take', { roomId: g.hall });
    g.run('history.undo');
    expect(g.snapshot()).toEqual(before);
  });

  test('is the party’s after a fight only if it holds the field', () => {
    const g = stocked('rope', '5 thalers on goblin #1');
    const fight = g.fightIn(g.hall);
    const spoils = () => lootOfFight(g.campaign.db, fight.fightId);
    fight.adjust('Goblin #1', { hits: 0 });
    expect(spoils()).toEqual([]);
    fight.send('surrender', { sideId: fight.view().sides[1].id });
    expect(spoils()).toEqual(['5 thalers', 'Rope']);
  });

  test('that is hidden is at hand once a search has found it', () => {
    const g = threeRooms();
    g.run('loot.add', { roomId: g.hall, text: '9 thalers hidden' });
    g.withDice('explore.search', { holdingId: g.holdingId }, 6, 6);
    expect(g.send('explore.spoils').loot.words).toEqual(['9 thalers']);
  });

  test('never reaches the players', () => {
    const g = stocked();
    const before = g.campaign.showing();
    g.run('loot.add', { roomId: g.hall, text: '40 thalers, rope' });
    expect(g.campaign.showing()).toEqual(before);
  });

  test('is generated sparingly, and changes nothing else of a seed’s Holding', () => {
    const [{ loot, ...some }, { loot: none, ...without }] = [1, 0].map((lootChance) => {
      const g = newCampaign();
      g.run('rules.set', { lootChance });
      for (const seed of ['a', 'b', 'c']) g.run('holding.create', { level: 2, seed });
      const { houseRules: _rules, log: _log, ...rest } = g.snapshot();
      return rest;
    });
    expect([some, none]).toEqual([without, []]);
    expect(loot.length).toBeGreaterThan(0);
    expect(loot.length).toBeLessThan(some.rooms.length * 0.6);
  });
});
