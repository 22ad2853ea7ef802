export function townInputs({ flip, one }) {
  return {
    commands: {
      'town.set': () => ({ ...one('places'), town: flip() }),
    },
    queries: { 'town.page': () => one('places') },
  };
}
