const LOOT = ['40 thalers', '2d6 thalers, rope, hidden', 'silver dagger on skeletons', '0'];

export function groupsInputs({ any, flip, maybe, someOf, idOf, one, none }) {
  const anyone = () => idOf('characters WHERE NOT dead');
  const waiting = () => ({ characterId: idOf('groupMembers') });
  return {
    commands: {
      'groups.split': () => ({ characterIds: [anyone()], go: flip() }),
      'groups.take': () => (flip() ? waiting() : {}),
      'groups.gather': waiting,
      'groups.reinforce': () => ({
        fightId: idOf('fights WHERE summary IS NULL AND round > 0'),
        ...waiting(),
      }),
      'trove.take': () => ({ ...one('troves'), ...someOf({ bearerIds: [anyone()] }) }),
      'trove.drop': () => one("troves WHERE state = 'carried'"),
      'loot.add': () => ({ roomId: idOf('rooms'), text: any(LOOT) }),
      'loot.setHidden': () => ({ ...one('loot'), hidden: flip() }),
      'loot.remove': () => one('loot'),
      'loot.takeOne': () => one('loot'),
      'loot.take': () => ({
        roomId: idOf('rooms WHERE id IN (SELECT roomId FROM loot)'),
        characterId: maybe(anyone()),
      }),
    },
    queries: {
      'groups.view': none,
      'explore.spoils': () => ({ holdingId: idOf('holdings') }),
    },
  };
}
