import { describe, expect, test } from 'vitest';
import { cellarBelow, threeRooms } from './parties';

/** The party has taken the Trove, and is back in the crypt. */
function laden(pick = () => undefined) {
  const g = threeRooms();
  g.walk(g.vault);
  g.run('trove.take', { id: g.troveId, bearerIds: pick(g) });
  g.walk(g.crypt);
  return {
    ...g,
    bearers: () => g.run('groups.view').troves.flatMap((t) => t.bearers.map(({ name }) => name)),
    atHand: (holdingId = g.holdingId) => g.run('explore.spoils', { holdingId }).troves.length,
  };
}

describe('a Trove', () => {
  test('is borne by everyone standing, unless others are named', () => {
    const g = laden();
    expect(g.bearers()).toEqual(['Ada', 'Bo', 'Cy']);
    g.run('trove.take', { id: g.troveId, bearerIds: [g.bo] });
    expect(g.log().at(-1)).toBe('The Trove of Barrow is borne by Bo');
    g.change(g.cy, { hits: 0 });
    for (const bearerIds of [[], [g.cy]]) g.refused('trove.take', { id: g.troveId, bearerIds });
  });

  test('stays where the last bearer falls, and can be fetched', () => {
    const g = laden(({ ada, bo }) => [ada, bo]);
    g.change(g.ada, { hits: 0 });
    expect([g.view().trove.state, g.bearers()]).toEqual(['carried', ['Bo']]);
    g.change(g.bo, { status: 'dead' });
    expect(g.view().trove).toMatchObject({ state: 'found', roomId: g.crypt });
    expect(g.view().tokens).toEqual([{ ...g.map().party, kind: 'dropped', text: '' }]);
    g.walk(g.hall);
    expect(g.atHand()).toBe(0);
    g.walk(g.crypt);
    expect(g.atHand()).toBe(1);
    g.run('trove.take', { id: g.troveId });
    expect([g.bearers(), g.rows('droppedTroves')]).toEqual([['Cy'], []]);
  });

  test('passes to the others from a bearer who is benched', () => {
    const g = laden(({ cy }) => [cy]);
    g.change(g.cy, { status: 'benched' });
    expect(g.bearers()).toEqual(['Ada', 'Bo']);
  });

  test('goes with most of its bearers, and is not dropped by another group’s flight', () => {
    const g = laden();
    g.split(g.cy);
    g.walk(g.hall);
    expect(g.run('groups.view').groups.map(({ hasTrove }) => hasTrove)).toEqual([true, false]);
    g.run('room.addResidents', { id: g.hall, text: 'goblin' });
    const fight = g.fightIn(g.hall);
    const { fightId } = fight;
    g.run('fight.withdraw', {
      fightId,
      sideId: fight.view().sides[0].id,
      fallen: [],
      troveCarrierId: null,
    });
    expect(g.bearers()).toEqual(['Ada', 'Bo']);
  });

  test('can be dropped in another Holding, and outlasts its own', () => {
    const g = laden();
    const cellar = cellarBelow(g);
    cellar.descend();
    g.run('trove.drop', { id: g.troveId });
    expect(g.view()).toMatchObject({ trove: { droppedIn: 'Cellar', roomId: null }, tokens: [] });
    g.run('holding.remove', { id: g.holdingId });
    expect([g.atHand(cellar.holdingId), cellar.view().tokens.length]).toEqual([1, 1]);
  });

  test('leaves the players’ map once it is lost', () => {
    const g = laden();
    g.run('trove.drop', { id: g.troveId });
    expect(g.campaign.showing().map.tokens).toHaveLength(1);
    g.run('trove.update', { id: g.troveId, state: 'hidden' });
    expect(g.campaign.showing().map.tokens).toEqual([]);
  });

  test('brings home only the groups that are credited', () => {
    const g = laden();
    g.split(g.cy);
    g.walk(g.hall);
    const haul = { troveIds: [g.troveId], paper: null, split: true };
    g.run('plunder.bring', { ...haul, characterIds: [g.ada, g.bo] });
    expect([g.groups(), g.rows('troveBearers')]).toEqual([
      ['Ada,Bo in outside', 'Cy in room 1'],
      [],
    ]);
  });

  test('that was taken before there were bearers is never dropped', () => {
    const g = laden();
    g.campaign.db.sqlite.exec('DELETE FROM troveBearers');
    for (const id of [g.ada, g.bo, g.cy]) g.change(id, { hits: 0 });
    expect(g.view()).toMatchObject({ trove: { state: 'carried' }, tokens: [] });
  });
});
