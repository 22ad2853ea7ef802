export function journalInputs({ any, flip, idOf, int, maybe, name, none, png, row, someOf }) {
  const night = () => row('nights').id ?? row('campaign').night;
  const character = () => idOf('characters');
  const subject = () =>
    any([
      { type: 'character', id: character() },
      { type: 'holding', id: idOf('holdings') },
      { type: 'room', id: idOf('rooms') },
      { type: 'night', id: night() },
    ]);
  const text = () => `Of [[${name()}]] and %%[[Somebody@character:${character()}]]%%`;
  const kind = () => any(['person', 'faction', 'plot', 'other']);
  const date = () => any(['', '2026-03-14']);
  const plan = () => ({ accomplishmentId: idOf('accomplishments'), subject: subject() });
  return {
    commands: {
      'campaign.update': () => someOf({ name: name(), night: int(1, 99), day: int(1, 99) }),
      'night.start': () => someOf({ number: int(1, 99), date: date(), absentIds: [character()] }),
      'night.end': none,
      'night.update': () => ({ id: night(), ...someOf({ title: name(), date: date() }) }),
      'night.attend': () => ({ id: night(), characterId: character(), present: flip() }),
      'note.create': () => ({ title: name(), kind: kind(), text: text() }),
      'note.update': () => ({
        id: idOf('notes'),
        ...someOf({
          title: name(),
          kind: kind(),
          placeId: maybe(idOf('places')),
          attitude: maybe('wary'),
        }),
      }),
      'note.remove': () => ({ id: idOf('notes') }),
      'text.write': () => ({
        page: any([
          subject(),
          { type: 'note', id: idOf('notes') },
          { type: 'secrets', id: night() },
        ]),
        text: text(),
      }),
      'text.keepPicture': () => ({ bytes: png }),
      'plan.add': plan,
      'plan.remove': plan,
    },
    queries: {
      'links.locate': subject,
      'links.resolve': () => ({ links: [{ name: name(), subject: maybe(subject()) }] }),
      'links.suggest': () => ({ words: name() }),
      'links.back': () => ({ subject: subject(), limit: 5 }),
      'journal.index': () => ({ words: any(['', 'a']), kind: maybe(kind()), nights: 5, notes: 5 }),
      'journal.prep': none,
      'journal.timeline': () => ({
        characterId: character(),
        thread: maybe(any(['wounds', 'fights', 'troves'])),
        limit: 5,
      }),
      'night.next': none,
      'night.view': () => ({ id: night() }),
      'night.forPlayers': () => ({ id: night() }),
      'sheets.forPlayers': () => ({ characterIds: [character()] }),
      'night.log': () => ({ id: night(), lineId: maybe(idOf('log')) }),
      'note.view': () => ({ id: idOf('notes') }),
      'plan.choices': none,
      'plan.list': none,
    },
  };
}
