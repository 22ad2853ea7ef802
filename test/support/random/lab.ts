export function labInputs({ any, flip, none }) {
  return {
    commands: {
      'forecast.set': () => ({ shown: flip(), resolve: any(['first', 'half', 'never']) }),
    },
    queries: {
      'forecast.settings': none,
      'lab.duelForms': none,
      'lab.fighters': none,
      'lab.fights': none,
    },
  };
}
