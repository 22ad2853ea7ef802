import { newCampaign } from '../support/campaign';

/** A town, and two characters with these thalers. */
export function inTown([adaHas, boHas] = [20, 20], seed = 'town') {
  const g = newCampaign(seed);
  const placeId = g.run('place.add', { name: 'Fenmouth' });
  g.run('town.set', { id: placeId, town: true });
  const ada = g.enter('Ada', { thalers: adaHas });
  const bo = g.enter('Bo', { thalers: boHas });
  const purse = (id) => g.run('treasury.ledger', { holder: id ?? 'party', limit: 1 }).held;
  const order = (name, to, more) => {
    const itemId = g.run('market.wares').find((ware) => ware.name === name).id;
    return { placeId, itemId, to, ...more };
  };
  return {
    ...g,
    placeId,
    ada,
    bo,
    order,
    purses: (...ids) => ids.map(purse),
    buy: (...wanted) => g.run('market.buy', order(...wanted)),
    gearOf: (id) =>
      g.rows('gear').flatMap((it) => (it.characterId === id ? `${it.quantity} ${it.name}` : [])),
    give: (characterId, thalers) =>
      g.run('thalers.record', { characterId, thalers, to: 'earned', reason: '' }),
    employ(name, terms) {
      const id = g.enter(name, { hireling: true });
      g.run('hirelings.setTerms', { id, wage: 0, share: 0, owed: 0, employerId: null, ...terms });
      return id;
    },
    /** Any Morale save must be among `rolls`. */
    wait: (days, ...rolls) => g.withDice('clock.days', { days, spent: 'downtime' }, ...rolls),
  };
}
