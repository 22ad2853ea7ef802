export function plotsInputs({ any, flip, idOf, int, maybe, name, none, one }) {
  const orNew = (table) => (int(0, 3) === 0 ? idOf(table) : null);
  const about = () =>
    any([
      null,
      { type: 'place', id: idOf('places') },
      { type: 'holding', id: idOf('holdings') },
      { type: 'note', id: idOf('notes') },
    ]);
  return {
    commands: {
      'rumour.save': () => ({
        id: orNew('rumours'),
        text: name(),
        isTrue: flip(),
        placeId: maybe(idOf('places')),
        about: about(),
      }),
      'rumour.setHeard': () => ({ ...one('rumours'), heard: flip() }),
      'rumour.roll': () => ({ placeId: idOf('places') }),
      'rumour.remove': () => one('rumours'),
      'factionPlan.save': () => ({
        id: orNew('factionPlans'),
        noteId: idOf('notes'),
        goal: name(),
        steps: Array.from({ length: any([4, 6, 8]) }, () => any(['', '', name()])),
        everyDays: maybe(int(1, 9)),
      }),
      'factionPlan.setTaken': () => ({ ...one('factionPlans'), taken: int(0, 6) }),
      'factionPlan.remove': () => one('factionPlans'),
    },
    queries: {
      'rumour.list': none,
      'rumour.subjects': none,
      'rumour.heardOf': () => ({ placeId: idOf('places') }),
      'factionPlan.list': none,
      'factionPlan.pressing': none,
      'people.places': none,
      'people.at': () => ({ placeId: idOf('places') }),
      'reminder.ahead': () => ({ days: int(0, 30) }),
    },
  };
}
