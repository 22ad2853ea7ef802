import { expect, test } from 'vitest';
import { effectsOf } from '../support/effects';
import { threeRooms } from './parties';

const patientsOf = (g) => g.run('explore.party').patients;

test('those who fell outside a fight are tended in one turn, which undo takes back', () => {
  const g = threeRooms({ Ada: { hits: -2 }, Bo: { hits: 0 } });
  const before = g.snapshot();
  expect(patientsOf(g)).toEqual(['Ada', 'Bo']);
  g.run('explore.aid');
  expect([g.ada, g.bo, g.cy].map((id) => g.sheetOf(id).hits)).toEqual([1, 1, 8]);
  expect([patientsOf(g), g.log().at(-1)]).toEqual([[], 'Exploration turn 1']);
  expect(g.run('history.undo')).toBe('tending the fallen');
  expect(g.snapshot()).toEqual(before);
});

test('nobody is tended in the middle of a fight, or with nobody standing', () => {
  const g = threeRooms({ Ada: { hits: 0 } });
  g.run('room.addResidents', { id: g.hall, text: 'goblin' });
  g.fightIn(g.hall);
  expect(g.refused('explore.aid').sentence).toBe('There is nobody whom the others can tend now.');
  const fallen = threeRooms();
  for (const id of [fallen.ada, fallen.bo, fallen.cy]) fallen.change(id, { hits: 0 });
  expect(patientsOf(fallen)).toEqual([]);
});

test('a card has one tag for all the wounds that hinder', () => {
  const g = threeRooms();
  const tagsAfter = ([face, days]) => {
    g.change(g.ada, { hits: 1 });
    const harm = { subjects: [{ type: 'character', id: g.ada }], effects: effectsOf('1') };
    g.withDice('creatures.affect', harm, face, days);
    g.change(g.ada, { hits: 1 });
    return g.run('explore.party').members[0].tags.map(({ text }) => text);
  };
  const [arm, ribs] = [
    [6, [3, 3, 3]],
    [5, [3, 3]],
  ];
  expect([arm, arm, ribs].map(tagsAfter)).toEqual([
    ['Broken arm'],
    ['Broken arm ×2'],
    ['3 wounds'],
  ]);
});
