import { expect, test } from 'vitest';
import { ACTION_IDS } from '#shared/actions';
import { actionsBeside, holdersOf, keptFor, withKey } from '#shared/key-conflicts';
import { keymap, keyPressed, keysOf } from '#shared/keymap';

const press = (key, held) => ({ key, code: '', ...held });

test('a press is written as the registry writes keys, and ⌘ stands for Ctrl on a Mac', () => {
  expect(keyPressed(press('k', { ctrlKey: true, shiftKey: true }), false)).toBe('$mod+Shift+K');
  expect(keyPressed(press('k', { metaKey: true }), true)).toBe('$mod+K');
  expect(keyPressed(press(' '), false)).toBe('Space');
  expect(keyPressed(press('k', { metaKey: true }), false)).toBeNull();
  expect(keyPressed(press('CapsLock'), false)).toBeNull();
});

test('a key is in conflict only with actions that can be on offer at the same time', () => {
  expect(holdersOf({}, 'fight.pass', 'X')).toEqual(['fight.miss']);
  expect(holdersOf({}, 'tool.room', 'X')).toEqual(['tool.trap']);
  expect(holdersOf({}, 'fight.pass', '$mod+K')).toEqual(['palette']);
  expect(holdersOf({}, 'fight.pass', '$mod+N')).toEqual(['character.new']);
  expect(holdersOf({}, 'theme', 'X')).toEqual(
    expect.arrayContaining(['fight.miss', 'trap.spring', 'tool.trap']),
  );
  expect(holdersOf({ 'fight.miss': 'Q' }, 'fight.pass', 'X')).toEqual([]);
});

test('dice, panning and the clipboard keep their keys', () => {
  expect(keptFor('fight.pass', '4')).toBe('The attack’s real die');
  expect(keptFor('explore.turn', 'ArrowUp')).toBe('Pan');
  expect(keptFor('theme', '$mod+C')).toBeDefined();
  expect(keptFor('explore.turn', '4')).toBeUndefined();
});

test('an action that loses a key keeps its other one, and one given its own key is as new', () => {
  const taken = withKey({}, 'theme', '$mod+Shift+Z');
  expect(keysOf(taken, 'redo')).toEqual(['$mod+Y']);
  expect(withKey(taken, 'redo', '$mod+Shift+Z')).toEqual({ theme: null });
});

test('a second key that was given away does not come back with the first', () => {
  const taken = withKey(withKey({}, 'redo', 'F4'), 'theme', '$mod+Y');
  expect(keysOf(withKey(taken, 'redo', '$mod+Shift+Z'), 'redo')).toEqual(['$mod+Shift+Z']);
});

test('the road and the region are checked against the keys that they borrow', () => {
  expect(holdersOf({}, 'travel.forage', 'E')).toEqual(['explore.everyoneRolls']);
  expect(holdersOf({}, 'travel.forage', 'T')).toEqual(['explore.task']);
  expect(holdersOf({}, 'travel.forage', 'L')).toEqual([]);
  expect(holdersOf({}, 'meeting.talk', 'J')).toEqual(['travel.to']);
  expect(holdersOf({}, 'region.river', 'E')).toEqual(['tool.erase']);
  expect(holdersOf({}, 'travel.to', '0')).toEqual(['map.fit']);
  expect(keptFor('travel.to', 'ArrowUp')).toBe('Pan');
});

test('an action that is offered in every view is checked against every view', () => {
  expect(holdersOf({}, 'character.random', 'J')).toEqual(['travel.to']);
});

test('a dialog’s keys meet only each other, and an editor’s leave typing alone', () => {
  expect(holdersOf({}, 'time.hour', 'R')).toEqual(['time.night']);
  expect(holdersOf({}, 'asked.rest', 'B')).toEqual([]);
  expect(holdersOf({}, 'theme', '$mod+Shift+S')).toEqual(['text.secret']);
  expect(keptFor('asked.rest', '3')).toBe('Each die’s face');
  expect(keptFor('split.wait', 'Enter')).toBeDefined();
  expect(keptFor('text.secret', 'S')).toBe('Typing');
  expect(keptFor('text.secret', 'F2')).toBeUndefined();
  expect(keptFor('theme', '$mod+ArrowLeft')).toBe('Editing text');
});

test('the only keys shared from the start are those where one action gives way', () => {
  const shared = ACTION_IDS.flatMap((id) =>
    actionsBeside(id)
      .filter(
        (other) => id < other && keysOf({}, id).some((key) => keysOf({}, other).includes(key)),
      )
      .map((other) => `${id} ${other}`),
  );
  expect(shared.toSorted()).toEqual([
    'character.roll tool.reveal',
    'creatures.affect region.road',
    'creatures.affect tool.door',
    'creatures.condition tool.cave',
  ]);
  expect(withKey({ 'tool.door': 'F4' }, 'tool.door', 'D')).toEqual({});
});

test('settings cannot hold a pattern that would take every key', () => {
  expect(keymap.safeParse({ undo: '(.*)' }).success).toBe(false);
});
