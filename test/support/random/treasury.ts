export function treasuryInputs({ int, any, flip, maybe, idOf, one, name, someOf }) {
  const parting = () => ({ ...one('gear'), ...someOf({ quantity: int(1, 2), reason: name() }) });
  return {
    commands: {
      'gear.add': () => ({
        characterId: maybe(idOf('characters')),
        text: any([
          'musket, 2 spears, plate',
          '5 torches',
          'bow, 2 arrows, lantern, oil, 3 rations',
          'Baron’s seal',
          '2 wands of embers',
        ]),
        ...someOf({ source: name(), price: int(0, 40) }),
      }),
      'gear.give': () => ({ ...parting(), toId: maybe(idOf('characters')) }),
      'gear.sell': () => ({ ...parting(), price: int(0, 99) }),
      'gear.lose': parting,
      'uses.set': () => ({
        of: { gearId: idOf(any(['gear', "gear WHERE abilities LIKE '%charges%'"])) },
        line: 0,
        type: 'charges',
        left: int(0, 3),
      }),
      'thalers.share': () => ({
        thalers: int(1, 99),
        characterIds: [idOf('characters'), idOf('characters')],
      }),
      'treasury.reword': () => ({ ...one('ledger'), reason: name() }),
    },
    queries: {
      'treasury.ledger': () => ({
        holder: any(['party', 'everyone', idOf('characters')]),
        limit: 20,
      }),
      'treasury.find': () => ({ words: any(['', 'spear', "baron's"]) }),
      'character.starterTechniques': () => ({}),
      'treasury.offers': () => ({ typed: any(['', '2 heal', 'wand']) }),
      'treasury.history': () =>
        flip() ? { gearId: idOf('gear') } : { entryId: idOf("ledger WHERE goods <> ''") },
      'treasury.shares': () => ({ thalers: int(0, 99), sharers: int(0, 5) }),
    },
  };
}
