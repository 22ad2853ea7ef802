export function townInputs({ int, any, flip, maybe, idOf, one, name, none }) {
  const inTown = () => ({ placeId: idOf('places WHERE town') });
  const hireling = () => one('characters WHERE hireling');
  return {
    commands: {
      'town.set': () => ({ ...one('places'), town: int(0, 3) > 0 }),
      'market.buy': () => ({
        ...inTown(),
        itemId: idOf('tableRows WHERE price < 9'),
        to: any(['party', 'everyone', idOf('characters')]),
        lots: int(1, 3),
        price: maybe(int(0, 2)),
        partyPays: flip(),
      }),
      'market.topUp': inTown,
      'market.stock': none,
      'hirelings.hire'() {
        const { placeId } = inTown();
        const week = idOf('(SELECT minute / 10080 AS id FROM campaign)');
        return { placeId, key: `${placeId}/${week}/${int(0, 2)}` };
      },
      'hirelings.setTerms': () => ({
        ...hireling(),
        wage: int(0, 9),
        share: any([0, 50]),
        owed: int(0, 3),
        employerId: maybe(idOf('characters')),
      }),
      'hirelings.pay': () => one('hires'),
      'hirelings.dismiss': hireling,
      'recurring.save': () => ({
        id: maybe(idOf('recurringEntries')),
        characterId: maybe(idOf('characters')),
        reason: name(),
        thalers: int(1, 20),
        income: flip(),
        everyDays: any([1, 7, 30]),
        inDays: maybe(int(0, 3)),
      }),
      'recurring.remove': () => one('recurringEntries'),
    },
    queries: {
      'town.page': () => one('places'),
      'town.latest': none,
      'town.whereabouts': none,
      'market.wares': none,
      'market.customers': none,
      'market.wants': none,
      'hirelings.applicants': inTown,
      'hirelings.list': none,
      'recurring.list': none,
    },
  };
}
