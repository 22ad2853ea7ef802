import { expect, test } from 'vitest';
import { lair } from './lair';

/** Eight orcs and a named one are dead, and a rat is hurt. */
function raided() {
  const g = lair('8 orcs, 6 hits');
  g.house(g.den, 'Grishna named');
  g.house(g.vault, 'rat, 4 hits');
  g.run('room.clear', { id: g.den });
  g.run('monsters.update', { ids: [g.residents(g.vault)[0].id], hits: 1 });
  const id = g.holdingId;
  return {
    ...g,
    id,
    wait: (days) => g.run('clock.days', { days, spent: 'downtime' }, { overrule: true }),
    due: () => g.run('holding.restocking', { id }),
  };
}

test('a Holding that has been left restocks only when asked, as it said it would, and that undoes', () => {
  const g = raided();
  g.send('explore.leave');
  g.wait(6);
  expect(g.due()).toBeNull();
  expect(g.refused('holding.restock', { id: g.id }).sentence).toMatch(/every 7 days/);
  g.wait(9);
  expect(g.roomView(g.den).living).toBe(0);
  expect(g.due()).toEqual({
    leftFor: '15 days',
    change: 'Restocking adds 4 Orcs, and heals 1 survivor.',
  });
  const before = g.snapshot();
  g.run('holding.restock', { id: g.id });
  expect([g.roomView(g.den).living, g.residents(g.vault)[0].hits, g.due()]).toEqual([4, 4, null]);
  g.run('history.undo');
  expect(g.snapshot()).toEqual(before);
});

test('no week counts twice, a Holding never outgrows what it was, and the named stay dead', () => {
  const g = raided();
  g.send('explore.leave');
  for (const [days, living] of [
    [10, 2],
    [4, 4],
    [300, 8],
  ]) {
    g.wait(days);
    g.run('holding.restock', { id: g.id });
    expect(g.roomView(g.den).living).toBe(living);
  }
  g.wait(300);
  expect(g.due()).toBeNull();
});

test('nobody moves in beside the party, and a visit starts the count again', () => {
  const g = raided();
  g.wait(7);
  expect(g.due().change).toBe('Restocking heals 1 survivor.');
  g.walk(g.hall);
  expect(g.due()).toBeNull();
});
