import { describe, expect, test, vi } from 'vitest';
import { campaignRow } from '#records/campaign';
import { activeCharacters } from '#records/characters';
import { roomsOf } from '#records/holdings';
import { remembered } from '#store/remembered';
import { newCampaign } from '../support/campaign';

function watching(sql) {
  const game = newCampaign();
  const { db } = game.campaign;
  const read = vi.fn(() => db.texts(sql));
  const recall = remembered(read);
  return { game, db, read, recall: () => recall(db) };
}

describe('remembered rows', () => {
  test('are read again only once their table has been written to', () => {
    const { game, db, read, recall } = watching('SELECT name FROM characters');
    game.enter('Wren');
    recall();
    game.run('dice.roll', { expression: 'd6' });
    expect(db.reading(recall)).toEqual([['Wren'], ['characters']]);
    expect(read).toHaveBeenCalledTimes(1);
    db.sqlite.exec("UPDATE characters SET name = 'Brom'");
    expect(recall()).toEqual(['Brom']);
  });

  test('follow undo, redo and a deletion that cascades', () => {
    const game = newCampaign();
    const id = game.run('holding.create', { name: 'Barrow', level: 1 });
    const rooms = () => roomsOf(game.campaign.db, id);
    const all = rooms();
    expect(all.length).toBeGreaterThan(0);
    game.run('holding.remove', { id });
    expect(rooms()).toEqual([]);
    game.run('history.undo');
    expect(rooms()).toEqual(all);
    game.run('history.redo');
    expect(rooms()).toEqual([]);
  });

  test('do not outlive a rollback, such as a wait for real dice brings', () => {
    const { db } = newCampaign().campaign;
    const abandoned = () => {
      campaignRow.update(db, 1, { name: 'Never' });
      expect(campaignRow.get(db, 1).name).toBe('Never');
      throw new Error('Rolled back');
    };
    db.transaction(() => {
      expect(() => db.transaction(abandoned)).toThrow('Rolled back');
      expect(campaignRow.get(db, 1).name).toBe('Test');
    });
  });

  test('are not kept from a table that no trigger watches', () => {
    const { game, recall } = watching('SELECT label FROM history');
    expect(recall()).toEqual([]);
    game.enter('Wren');
    expect(recall()).toHaveLength(1);
  });

  test('are handed out as copies, which a rule may change', () => {
    const game = newCampaign();
    game.run('character.random', { level: 3 });
    const load = () => activeCharacters(game.campaign.db)[0];
    const [first, second] = [load(), load()];
    const asStored = structuredClone(first);
    for (const { gear, abilities } of [first, second]) {
      gear[0].uses.spoilt = 1;
      abilities.push(null);
    }
    expect(load()).toEqual(asStored);
  });
});
