import { expect, test } from 'vitest';
import { prepareJob } from '#campaign/jobs/prepare';
import { squaresIn } from '#shared/map/squares';
import { newCampaign, startFight, tracker } from '../support/campaign';

function threeFriends() {
  const game = newCampaign();
  const ids = ['Ada', 'Bo', 'Cy'].map((name) => game.enter(name, { gear: 'sword' }));
  const setRank = (at, rank) => game.run('character.update', { characterId: ids[at], rank });
  const strip = () => game.run('explore.party').members.map(({ name, rank }) => `${name} ${rank}`);
  return { ...game, ids, setRank, strip };
}

const namesIn = (fight) => fight.members().map(({ name }) => name);

test('everyone starts in front, and the first of the front rank leads', () => {
  const { setRank, strip } = threeFriends();
  expect(strip()).toEqual(['Ada front', 'Bo front', 'Cy front']);
  setRank(0, 'out');
  setRank(1, 'rear');
  expect(strip()).toEqual(['Cy front', 'Bo rear', 'Ada out']);
});

test('one who stays out leaves a prepared fight, and joins only when brought in', () => {
  const game = threeFriends();
  const fight = tracker(game, game.run('fight.create'));
  fight.send('addFoes', { text: 'Ogre 30 hits' });
  game.setRank(2, 'out');
  game.run('fight.begin', { fightId: fight.fightId });
  expect(namesIn(fight)).toEqual(['Ada', 'Bo', 'Ogre']);
  fight.send('addCharacter', { characterId: game.ids[2] });
  expect(fight.who('Cy').intent).toBe('attacks Ogre');
  expect(game.strip()).toContain('Cy out');
});

test('those who stay out fight when there is nobody else', () => {
  const game = threeFriends();
  for (const at of [0, 1, 2]) game.setRank(at, 'out');
  expect(namesIn(startFight(game, 'Ogre 30 hits'))).toEqual(['Ada', 'Bo', 'Cy', 'Ogre']);
});

test('a rank set in a fight is remembered, narrows the legal targets, and can be undone', () => {
  const game = threeFriends();
  const fight = startFight(game, 'Ogre 30 hits', 'Hexer level 1');
  const before = game.snapshot();
  fight.adjust('Hexer', { rank: 'rear' });
  fight.adjust('Bo', { rank: 'rear' });
  const { foeIds, otherIds } = fight.view().turn.legalTargets;
  expect(foeIds).toEqual([fight.who('Ogre').id]);
  expect(otherIds).toContain(fight.who('Hexer').id);
  expect(fight.who('Bo').tags.map(({ text }) => text)).toEqual(['In the rear']);
  expect(game.strip()).toContain('Bo rear');

  const blow = { fightId: fight.fightId, id: fight.who('Bo').id, outcome: 'hit for 4' };
  expect(game.refused('fight.act', blow)).toMatchObject({ canOverrule: true });
  game.run('fight.act', blow, { overrule: true });
  expect(fight.who('Ogre').hits).toBe(26);
  for (let steps = 3; steps > 0; steps--) game.run('history.undo');
  expect(game.snapshot()).toEqual(before);
});

test('a second band can come from behind, in league with the first and with a frontage of its own', () => {
  const game = threeFriends();
  game.setRank(2, 'rear');
  const fight = startFight(game, '2 ruffians level 1');
  fight.send('setFrontage', { frontage: 1 });
  const side = { name: 'Ambush', allied: false, fromBehind: true };
  game.run('fight.addFoes', { fightId: fight.fightId, text: '2 lurkers level 1', side });
  const intents = fight.members().map(({ intent }) => intent);
  expect(intents.slice(3)).toEqual(['attacks Ada', '', 'attacks Bo', '']);
  expect(fight.view().sides.map(({ camp }) => camp)).toEqual([0, 1, 1]);
});

/** A guardroom at the end of a passage that runs east, and then bends south. */
function passageOf(width) {
  const game = threeFriends();
  const { run } = game;
  const holdingId = run('holding.create', { name: 'Keep', level: 1, stock: false });
  const addRoom = (x, y) =>
    run('map.addRoom', { holdingId, shape: { kind: 'rect', x, y, width: 4, height: 4 } });
  const [roomId, farId] = [addRoom(-4, 0), addRoom(30, 30)];
  const legs = [
    { x: 0, y: 0, width: 8, height: width },
    { x: 8 - width, y: 0, width, height: 8 },
  ];
  run('map.paint', { holdingId, layer: 'floor', squares: legs.flatMap(squaresIn) });
  for (const id of [roomId, farId]) run('room.addResidents', { id, text: '9 ruffians level 1' });
  const standAt = (x) =>
    run('explore.moveParty', { holdingId, to: { x, y: 0.5 } }, { overrule: true });
  const meet = (id = roomId, begin = true) =>
    tracker(game, run('fight.fromRoom', { roomId: id, begin }));
  return { ...game, roomId, farId, standAt, meet };
}

test.each([
  ['in a passage one square wide', 1, 3.5, 3],
  ['at its bend', 1, 7.5, 3],
  ['at its mouth', 1, 0.5, 3],
  ['in a passage two squares wide', 2, 3.5, 6],
  ['in the room', 1, -1.5, 0],
])('a fight that is met %s has its frontage, and so has its forecast', (_, width, x, frontage) => {
  const { campaign, roomId, standAt, meet } = passageOf(width);
  standAt(x);
  const { given } = prepareJob(campaign, 'forecast.run', { of: { roomId } }).task;
  expect(given.fight.frontage ?? 0).toBe(frontage);
  const { sides, ...view } = meet().view();
  expect(view.frontage).toBe(frontage);
  expect(sides[1].units[0].members.filter(({ inLine }) => inLine)).toHaveLength(frontage || 9);
});

test('a passage sets no frontage for a far room, against the GM’s word, or with its switch off', () => {
  const { run, farId, standAt, meet } = passageOf(1);
  standAt(3.5);
  expect(meet(farId, false).view().frontage).toBe(0);
  const fight = meet(undefined, false);
  expect(fight.view().frontage).toBe(3);
  run('rules.set', { passageFrontage: false });
  expect(fight.view().frontage).toBe(0);
  run('rules.set', { passageFrontage: true });
  fight.send('setFrontage', { frontage: 0 });
  expect(meet().view()).toMatchObject({ status: 'running', frontage: 0 });
});
