import { newCampaign, tracker } from '../support/campaign';
import { blankMap } from './drafting';

/** Three rooms along a passage, with Ada, Bo and Cy in the first and the Trove in the last. */
export function threeRooms(details = {}) {
  const g = blankMap(newCampaign());
  const [hall, crypt, vault] = [0, 6, 12].map((x) => g.room(x, 0, 3, 3));
  g.paint('floor', 3, 1, 3, 1);
  g.paint('floor', 9, 1, 3, 1);
  g.put('threshold', 0.5, 1.5);
  const [ada, bo, cy] = ['Ada', 'Bo', 'Cy'].map((name) => g.enter(name, details[name]));
  g.run('holding.rollTrove', { id: g.holdingId });
  const walk = (roomId) => g.run('explore.enter', { roomId });
  walk(hall);
  return {
    ...g,
    ...{ hall, crypt, vault, ada, bo, cy, walk },
    troveId: g.view().trove.id,
    split: (...characterIds) => g.run('groups.split', { characterIds, go: true }),
    next: () => g.run('groups.take'),
    hand: () => g.run('groups.view').members.map(({ name }) => name),
    groups: () => g.run('groups.view').groups.map(({ names, where }) => `${names} in ${where}`),
    change: (characterId, change) => g.run('character.update', { characterId, ...change }),
    fightIn: (roomId) => tracker(g, g.run('fight.fromRoom', { roomId, begin: true })),
  };
}

/** Stairs from the hall down to a Holding of one room. */
export function cellarBelow(g) {
  const cellar = blankMap(g, { name: 'Cellar' });
  cellar.room(0, 0, 3, 3);
  const featureId = g.put('stairs', 2.5, 0.5, { linkId: cellar.holdingId });
  return { ...cellar, descend: () => g.run('explore.follow', { featureId }) };
}
