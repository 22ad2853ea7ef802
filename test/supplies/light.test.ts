import { expect, test } from 'vitest';
import { lines } from '#resources/conditions';
import { threeRooms } from '../maps/parties';
import { withStores } from './stores';

function inside(gear, others = {}) {
  const g = withStores(threeRooms({ Ada: { gear }, ...others }));
  const fightWith = (text) => {
    g.run('room.addResidents', { id: g.crypt, text });
    g.walk(g.crypt);
    return g.fightIn(g.crypt);
  };
  return { ...g, fightWith, wait: (minutes) => g.run('clock.pass', { minutes }) };
}

const ALL = ['Ada', 'Bo', 'Cy'];

test('a party lights a torch as it enters, and is blinded when the last has gone out', () => {
  const g = inside('2 torches');
  expect([g.tags()[0], g.stocks()[0]]).toEqual([['Torch 60 min'], '1 torch']);
  g.wait(119);
  expect(g.blinded()).toEqual([]);
  g.wait(1);
  expect(g.blinded()).toEqual(ALL);
  expect(g.log().at(-1)).toBe('Ada, Bo and Cy are blinded by the dark');
  expect(g.fightWith('goblin').view().turn.working).toContain('− 2 blinded by the dark');
});

test('asking for the torch that has only just been lit wastes none', () => {
  const g = inside('2 torches');
  g.run('explore.lightTorch');
  expect(g.left('torch')).toEqual([1]);
});

test.each(['', 'lantern'])('a party that has written down only “%s” is not blinded', (gear) => {
  const g = inside(gear);
  g.fightWith('goblin');
  expect(g.blinded()).toEqual([]);
});

test('a flask lights a lantern for four hours, it keeps its oil when put out, and torches follow', () => {
  const g = inside('1 torch', { Bo: { gear: 'lantern' }, Cy: { gear: 'flask of oil' } });
  expect(g.tags()).toEqual([[], ['Lantern 240 min'], []]);
  g.wait(40);
  g.run('explore.douseTorch');
  g.walk(g.crypt);
  expect(g.blinded()).toEqual(ALL);
  g.run('explore.lightTorch');
  expect([g.blinded(), g.tags()[1]]).toEqual([[], ['Lantern 200 min']]);
  g.wait(210);
  expect(g.tags()).toEqual([['Torch 50 min'], [], []]);
});

test('a lantern keeps its oil on leaving, even the last, and is lit again on coming back', () => {
  const g = inside('lantern, flask of oil');
  g.wait(30);
  g.send('explore.leave');
  g.wait(60);
  g.walk(g.hall);
  expect([g.blinded(), g.tags()[0]]).toEqual([[], ['Lantern 210 min']]);
});

test('a torch that was put out before leaving does not keep the party dark on its return', () => {
  const g = inside('3 torches');
  g.run('explore.douseTorch');
  g.send('explore.leave');
  g.walk(g.hall);
  expect([g.blinded(), g.tags()[0]]).toEqual([[], ['Torch 60 min']]);
});

test('the log counts the torches that the whole group has left', () => {
  const g = inside('2 torches', { Bo: { gear: '3 torches' } });
  expect(JSON.parse(g.rows('log').at(-1).event)).toMatchObject({ type: 'torchLit', left: 4 });
});

test('nothing is burnt in a rest or outside, and the next step or fight is lit', () => {
  const g = inside('5 torches, 9 rations');
  g.run('clock.rest');
  g.run('clock.rest');
  expect([g.left('torch'), g.blinded()]).toEqual([[4], []]);
  g.run('room.addResidents', { id: g.hall, text: 'goblin' });
  const fight = g.fightIn(g.hall);
  expect(g.left('torch')).toEqual([3]);
  fight.send('end');
  g.send('explore.leave');
  g.wait(300);
  expect(g.left('torch')).toEqual([3]);
});

test('one ruling lights a Holding, and a condition that is lifted stays lifted', () => {
  const g = inside('0 torches');
  const subjects = [{ type: 'character', id: g.bo }];
  g.run('conditions.lift', { subjects, name: 'blinded by the dark' });
  g.walk(g.crypt);
  expect(g.blinded()).toEqual(['Ada', 'Cy']);
  g.send('supplies.setLit', { lit: true });
  g.run('gear.add', { characterId: g.ada, text: '2 torches' });
  g.walk(g.hall);
  expect([g.blinded(), g.left('torch')]).toEqual([[], [0, 2]]);
});

test('leaving the Holding, or turning supplies off, ends the dark', () => {
  const g = inside('0 torches');
  g.rule({ supplies: false });
  expect(g.rows('conditions')).toEqual([]);
  g.run('history.undo');
  expect(g.blinded()).toEqual(ALL);
  g.send('explore.leave');
  expect(g.rows('conditions')).toEqual([]);
});

test('those who see in the dark are spared, and whatever gives light serves everyone', () => {
  const g = inside('0 torches', { Bo: { gear: 'Cat’s spectacles' } });
  expect(g.blinded()).toEqual(['Ada', 'Cy']);
  g.change(g.cy, { abilities: lines('gives light') });
  expect(g.blinded()).toEqual([]);
});

test('foes who cannot see in the dark have lights, for as long as the fight lasts', () => {
  const g = inside('0 torches');
  const fight = g.fightWith('bandit');
  expect(g.blinded()).toEqual([]);
  fight.send('end');
  expect(g.blinded()).toEqual(ALL);
});

test('the lantern goes with its bearer, and a group with nothing to light is in the dark', () => {
  const g = inside('', { Cy: { gear: 'lantern, 3 flasks of oil' } });
  g.split(g.ada);
  expect(g.blinded()).toEqual(['Ada']);
  g.next();
  expect([g.blinded(), g.tags()]).toEqual([[], [[], ['Lantern 240 min']]]);
});

test('somebody who is down neither lights the lantern nor holds it', () => {
  const g = withStores(threeRooms({ Ada: { gear: 'lantern, flask of oil', hits: 0 } }));
  expect(g.log()).toContain('Bo fills and lights a lantern');
  expect(g.tags()).toEqual([['Lantern 240 min'], [], ['Down']]);
});
