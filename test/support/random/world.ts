export function worldInputs({ any, idOf }) {
  const recipe = () => ({
    seed: any(['', 'fen', 'tor']),
    draw: any([0, 1]),
    columns: 12,
    rows: 12,
  });
  return {
    commands: {
      'world.generate': recipe,
      'holding.open': () => ({ id: idOf(any(['unopenedHoldings', 'holdings'])) }),
    },
    queries: { 'world.preview': recipe },
  };
}
