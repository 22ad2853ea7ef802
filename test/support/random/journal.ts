export function journalInputs({ int, name, none, someOf }) {
  return {
    commands: {
      'campaign.update': () => someOf({ name: name(), night: int(1, 9) }),
      'campaign.nextNight': none,
    },
    queries: {},
  };
}
