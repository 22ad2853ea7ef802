import { lines } from '#resources/conditions';

export function labInputs({ any, flip, none }) {
  return {
    commands: {
      'forecast.set': () => ({ shown: flip(), resolve: any(['first', 'half', 'never']) }),
      'course.set': () => ({ everyRoom: flip(), turnsBackBelow: any([0, 1 / 3, 1]) }),
    },
    queries: {
      'course.settings': none,
      'forecast.settings': none,
      'lab.duelForms': none,
      'lab.fighters': none,
      'lab.duelLines': () => ({ a: lines('flies\non hit: charmed'), b: [] }),
      'lab.fights': none,
    },
  };
}
