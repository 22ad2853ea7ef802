export function journalInputs({ int, name, none, one, someOf }) {
  return {
    commands: {
      'campaign.update': () => someOf({ name: name(), night: int(1, 9) }),
      'campaign.nextNight': none,
    },
    queries: { 'links.locate': () => ({ type: 'character', ...one('characters') }) },
  };
}
