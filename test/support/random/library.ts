export function libraryInputs({ name, none, one }) {
  return {
    commands: {
      'table.update': () => ({
        ...one('randomTables'),
        die: 'd4',
        rows: [{ low: 1, high: 2, text: name() }],
      }),
      'table.reset': () => one('randomTables'),
    },
    queries: {
      'library.tables': none,
      'library.spells': none,
      'library.bestiary': none,
    },
  };
}
