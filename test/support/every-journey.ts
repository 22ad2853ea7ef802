import { remindIn } from './plots';

/**
 * A courier is sent off with a mount and a boat, goes astray, and stops to talk. It all takes half an
 * hour, so that the torches of those who stay behind are still burning.
 */
export function takeTheRoad(game) {
  const { run, rows, enter } = game;
  const { terrainTable } = run('rules.view', { fightId: null }).rules;
  const hasty = { hours: 0.5, encounter: 0, lost: 6, ridden: true };
  run('rules.set', { terrainTable: terrainTable.map((row) => ({ ...row, ...hasty })) });
  const stayers = run('explore.party').members;
  run('groups.split', { characterIds: [enter('Courier', { hireling: true })], go: true });
  run('travel.setMeans', { mounted: true, boat: true });
  run('travel.setWeather', { day: run('travel.weather').days[0].day, name: 'snow' });

  remindIn(game, 35, 'The courier is missed');
  const milesTo = (to) => run('travel.plan', { to })?.outlook.miles ?? 0;
  const ends = rows('places').map(({ id }) => ({ placeId: id }));
  const [to] = ends.toSorted((a, b) => milesTo(b) - milesTo(a));
  run('travel.go', { to }, { overrule: true });
  run('rules.set', { terrainTable });
  const holdingId = run('holding.create', { name: 'The Courier’s Cache', level: 1 });
  run('holding.rollTrove', { id: holdingId });
  for (const name of ['trove.take', 'trove.drop']) run(name, { id: rows('troves').at(-1).id });

  while (!run('travel.view').encounter) run('travel.encounter');
  run('meeting.roll', { roomId: null });
  run('meeting.talk', { roomId: null });
  run('meeting.set', { roomId: null, surprised: 'residents' });
  run('groups.take', { characterId: stayers[0].id });
}
