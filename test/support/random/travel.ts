export function travelInputs({ any, flip, maybe, idOf }) {
  const point = () => ({ x: any([-3, 0, 1.5, 4, 9]), y: any([0, 2, 5.5]) });
  const to = () => ({ to: flip() ? { placeId: idOf('places') } : { at: point() } });
  return {
    commands: {
      'travel.go': () => ({ ...to(), whole: flip() }),
      'travel.place': to,
      'travel.findWay': () => ({}),
      'travel.setMeans': () => any([{ mounted: flip() }, { boat: flip() }]),
      'travel.forage': () => ({ characterId: maybe(idOf('characters')) }),
      'travel.setWeather': () => ({ day: any([1, 2, 30]), name: maybe(any(['snow', 'frogs'])) }),
      'travel.encounter': () => ({}),
      'travel.moveOn': () => ({}),
    },
    queries: {
      'travel.view': () => ({ foragerId: maybe(idOf('characters')) }),
      'travel.plan': to,
      'travel.weather': () => ({}),
    },
  };
}
