import { expect, test } from 'vitest';
import { holdersOf, keptFor } from '#shared/key-conflicts';
import { keymap, keyPressed, keysOf, withKey } from '#shared/keymap';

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
  const taken = withKey({}, 'theme', '$mod+Shift+Z', ['redo']);
  expect(keysOf(taken, 'redo')).toEqual(['$mod+Y']);
  expect(withKey(taken, 'redo', '$mod+Shift+Z', ['theme'])).toEqual({ theme: null });
});

test('settings cannot hold a pattern that would take every key', () => {
  expect(keymap.safeParse({ undo: '(.*)' }).success).toBe(false);
});
