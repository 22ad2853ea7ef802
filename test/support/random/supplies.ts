export function suppliesInputs({ flip, idOf, none }) {
  return {
    commands: {
      'supplies.setInTown': () => ({ inTown: flip() }),
      'supplies.setLit': () => ({ holdingId: idOf('holdings'), lit: flip() }),
    },
    queries: { 'supplies.view': none, 'supplies.counted': none },
  };
}
