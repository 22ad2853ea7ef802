import { describe, expect, test } from 'vitest';
import { rollSave } from '#rules/abilities/bonuses';
import { attemptChances, attemptTask } from '#rules/characters/attempts';
import { asBearer } from '#rules/characters/effects';
import { becomeMaster, findTask, mergeTasks } from '#rules/tasks/tasks';
import { hero, PLAIN_ATTEMPT } from '../support/characters';
import { plain, playWith, rolling } from '../support/dice';

const climb = (details) => ({ ...PLAIN_ATTEMPT, task: 'Climbing', stat: null, ...details });
const attempt = (character, faces, details = {}, rules = {}, scene = 1) =>
  rolling(faces, (play) => attemptTask(play, character, climb(details)), rules, { scene }).result;
const letters = (character, task = 'Climbing') => findTask(character, task)?.letters ?? 0;

/** The lowest face that succeeds. */
const needs = (character, details, rules) =>
  [1, 2, 3, 4, 5, 6].find(
    (face) => attempt(character, [face], { ...details, practice: true }, rules) === 'success',
  );

describe('5MORE', () => {
  test('5 or more succeeds, 2 to 4 fails, and 1 fumbles', () => {
    const results = [1, 2, 4, 5, 6].map((face) => attempt(hero(), [face], { practice: true }));
    expect(results).toEqual(['fumble', 'failure', 'failure', 'success', 'success']);
  });

  test.each(['difficulty', 'approach', 'equipment'])('%s adds +1 or −1', (modifier) => {
    expect([1, -1].map((by) => needs(hero(), { [modifier]: by }))).toEqual([4, 6]);
  });

  test('a stat of 13 or more adds 1, and one of 8 or less takes 1 off', () => {
    const withCraft = (craft) => needs(hero({ stats: { craft } }), { stat: 'craft' });
    expect([3, 8, 9, 12, 13, 18].map(withCraft)).toEqual([6, 6, 5, 5, 4, 4]);
  });

  test('five letters add nothing, EXPERT adds 1 and MASTER 2', () => {
    const skilled = (Climbing) => needs(hero({ tasks: { Climbing } }));
    expect([5, 6, 'MASTER'].map(skilled)).toEqual([5, 4, 3]);
  });

  test('the total decides, whatever the die shows', () => {
    expect(attempt(hero(), [1], { other: 4 })).toBe('success');
    expect(attempt(hero(), [6], { other: -2 })).toBe('failure');
    expect(attempt(hero(), [3], { other: -3 })).toBe('fumble');
  });

  test('with the switch on, a natural 1 always fumbles and a natural 6 always succeeds', () => {
    const rules = { naturalsDecide: true };
    expect(attempt(hero(), [1], { other: 9 }, rules)).toBe('fumble');
    expect(attempt(hero(), [6, 1], { other: -9 }, rules)).toBe('success');
    expect(attempt(hero(), [5], { other: -1 }, rules)).toBe('failure');
  });

  test('the log shows the die and every modifier', () => {
    const play = playWith([3]);
    const details = { stat: 'physique', difficulty: -1, equipment: 1 };
    attemptTask(play, hero({ stats: { physique: 15 } }), climb(details));
    expect(plain(play.lines[0].working[0])).toBe('[3] − 1 hard + 1 good tools + 1 Physique = 4');
  });

  test('the chances are those of the six faces', () => {
    const { success, fumble } = attemptChances(playWith(), hero(), climb({ difficulty: -1 }));
    expect(success).toBeCloseTo(1 / 6, 12);
    expect(fumble).toBeCloseTo(2 / 6, 12);
  });
});

describe('experience', () => {
  test.each([
    [[5, 5], 1],
    [[6, 6], 1],
    [[6, 4], 0],
  ])('a success and an Experience Roll of %j write %i letters', (faces, written) => {
    const ada = hero();
    attempt(ada, faces);
    expect(letters(ada)).toBe(written);
  });

  test('the Experience Roll is unmodified', () => {
    const ada = hero();
    attempt(ada, [5, 4], { other: 3 });
    expect(letters(ada)).toBe(0);
  });

  test('a success on a natural 4 earns no roll, nor does a failure on a natural 6', () => {
    expect(attempt(hero(), [4], { approach: 1 })).toBe('success');
    expect(attempt(hero(), [6], { other: -2 })).toBe('failure');
  });

  test('practice earns nothing', () => {
    const ada = hero();
    attempt(ada, [6], { practice: true });
    expect(ada.tasks).toEqual([]);
  });

  test('the sixth letter makes an EXPERT, who rolls for no more', () => {
    const ada = hero({ tasks: { Climbing: 5 } });
    attempt(ada, [5, 5]);
    attempt(ada, [6], {}, {}, 2);
    expect([letters(ada), needs(ada)]).toEqual([6, 4]);
  });

  test('a task earns one letter a scene, and other tasks earn their own', () => {
    const ada = hero();
    attempt(ada, [6, 1]);
    attempt(ada, [6, 6]);
    attempt(ada, [6]);
    attempt(ada, [6, 6], { task: 'Swimming' });
    expect([letters(ada), letters(ada, 'Swimming')]).toEqual([1, 1]);
    attempt(ada, [6, 6], {}, {}, 2);
    expect(letters(ada)).toBe(2);
  });

  test('with the switch off, one scene can give several letters', () => {
    const ada = hero();
    attempt(ada, [6, 6], {}, { oneLetterPerScene: false });
    attempt(ada, [6, 6], {}, { oneLetterPerScene: false });
    expect(letters(ada)).toBe(2);
  });

  test('task names match regardless of case and spaces', () => {
    const ada = hero({ tasks: { 'Lock picking': 2 } });
    attempt(ada, [5, 5], { task: 'LOCKPICKING' });
    expect(ada.tasks).toMatchObject([{ name: 'Lock picking', letters: 3 }]);
  });

  test.each([
    [2, 3, 5],
    [4, 5, 6],
  ])('merging tasks of %i and %i letters leaves one of %i', (Scaling, Climbing, merged) => {
    const ada = hero({ tasks: { Scaling, Climbing } });
    mergeTasks(ada, ...ada.tasks);
    expect(ada.tasks).toMatchObject([{ name: 'Climbing', letters: merged }]);
  });
});

describe('MASTER', () => {
  const expertIn = (names, more) =>
    hero({ tasks: { ...Object.fromEntries([...names].map((name) => [name, 6])), ...more } });
  const master = (character, name) =>
    becomeMaster(playWith(), character, findTask(character, name));

  test('takes six EXPERT tasks', () => {
    expect(() => master(expertIn('ABCDE', { F: 5 }), 'A')).toThrow('six EXPERT tasks');
    const ada = expertIn('ABCDEF');
    master(ada, 'A');
    expect(needs(ada, { task: 'A' })).toBe(3);
  });

  test('must be one of the EXPERT tasks', () => {
    expect(() => master(expertIn('ABCDEF', { G: 5 }), 'G')).toThrow('not yet EXPERT');
  });

  test('can only ever be had once', () => {
    expect(() => master(expertIn('ABCDEF', { G: 'MASTER' }), 'A')).toThrow('only ever have one');
  });
});

describe('saves', () => {
  test.each(['Alertness', 'Toughness', 'Stubbornness', 'Morale'])('%s is − 2 + Tier', (task) => {
    const atLevel = (arts) => needs(hero({ ways: { arts } }), { task });
    expect([1, 3, 4, 7, 10, 12].map(atLevel)).toEqual([6, 6, 5, 4, 3, 3]);
  });

  test('a save takes the usual modifiers', () => {
    const ada = hero({ stats: { physique: 13 }, tasks: { Toughness: 6 } });
    const save = (face) =>
      rolling([face], (play) =>
        rollSave(play, asBearer(play, ada), { name: 'Toughness', modifier: 0 }),
      ).result;
    expect([save(3), save(4)]).toEqual(['failure', 'success']);
  });

  test('a save is a task, and earns letters', () => {
    const ada = hero();
    attempt(ada, [6, 5], { task: 'alertness' });
    expect(ada.tasks).toMatchObject([{ name: 'Alertness', letters: 1 }]);
  });

  test('no save is rolled while saves are switched off', () => {
    expect(() => attempt(hero(), [], { task: 'Morale' }, { saves: false })).toThrow('switched off');
  });
});

test('with weapon effects on, a knife is +2 to conceal', () => {
  const conceal = (gear, weaponEffects) =>
    needs(hero({ gear }), { task: 'Conceal' }, { weaponEffects });
  expect([conceal('knife', true), conceal('knife', false), conceal('sword', true)]).toEqual([
    3, 5, 5,
  ]);
});
