import { expect, test } from 'vitest';
import { readLibraryFile } from '#formats/library-file';
import { lines } from '#resources/conditions';
import { readAbilities } from '#shared/abilities/read';
import { writeAbilities } from '#shared/abilities/write';
import { newCampaign } from '../support/campaign';
import { effectsOf } from '../support/effects';
import { librarian } from '../support/library';

const section = 'conditions';

function open() {
  const game = librarian(newCampaign());
  const read = (text) => readAbilities(text, { conditions: game.names(section) });
  function write(where, command, name, text) {
    const id = game.run('library.add', { section: where, name });
    game.run(command, { id, abilities: read(text) });
    return id;
  }
  return {
    ...game,
    condition: (name, text) => write(section, 'library.updateCondition', name, text),
    monster: (name, text) => write('bestiary', 'library.updateMonster', name, text),
    linesOf: (id) => writeAbilities(game.run('library.monster', { id }).abilities),
    rename: (from, name) =>
      game.run('library.updateCondition', { id: game.idOf(section, from), name }),
  };
}

test('a condition is found by any form of its name, duplicated, deleted and brought back', () => {
  const game = open();
  expect(game.names(section, 'paralyzing')).toEqual(['paralysed']);
  const id = game.idOf(section, 'paralysed');
  game.run('library.duplicate', { section, id });
  game.run('library.remove', { section, id });
  expect(game.names(section, 'paralysed')).toEqual(['copy of paralysed']);
  expect(game.linesOf(game.monster('Eel', 'on hit: copy of paralysed for 1 round'))).toBe(
    'on hit: copy of paralysed for 1 round',
  );
  expect(game.run('library.restock', { section })).toBe(1);
});

test.each([
  ['Paralyzed', /already a condition called “paralysed”/],
  ['sleeping', /already a condition called “asleep”/],
  ['dies', /would not read/],
  ['dazed (badly)', /would not read/],
])('no condition can be renamed “%s”', (name, sentence) => {
  const game = open();
  const id = game.idOf(section, 'prone');
  expect(game.refused('library.updateCondition', { id, name }).sentence).toMatch(sentence);
});

test('a renamed condition is followed by every line and creature, and one undo takes it all back', () => {
  const game = open();
  const text = [
    'on hit: Toughness or poisoned for 1 hour',
    'each round, while poisoned: ends poisoned',
    'when hit, while poisoned: it hisses',
    'immune to poisoned',
  ].join('\n');
  const [asp, golem] = [game.monster('Asp', text), game.monster('Idol', 'immune to poison')];
  const characterId = game.enter('Ada');
  game.run('character.update', { characterId, abilities: lines('on hit: poisoned') });
  const subjects = [{ type: 'character', id: characterId }];
  game.run('creatures.affect', { subjects, effects: effectsOf('poisoned') });
  game.run('library.sendMonsters', { id: asp, amount: '1' });
  const [wound, ...others] = game.run('rules.view').rules.woundTable;
  const woundTable = [{ ...wound, abilities: lines('each day: poisoned') }, ...others];
  game.run('rules.set', { woundTable });
  const before = game.snapshot();

  game.rename('poisoned', 'envenomed');
  expect(game.linesOf(asp)).toBe(text.replaceAll('poisoned', 'envenomed'));
  expect(game.linesOf(golem)).toBe('immune to poison, envenomed');
  expect(game.rows('conditions').map(({ name }) => name)).toEqual(['envenomed']);
  const { log: _, ...tables } = game.snapshot();
  expect(JSON.stringify(tables)).not.toMatch(/condition\\?":\\?"poisoned/);
  expect(JSON.stringify(before)).toMatch(/condition\\?":\\?"poisoned/);
  const id = game.idOf(section, 'envenomed');
  expect(game.run('library.condition', { id }).namedBy).toContain('Asp');

  game.run('history.undo');
  expect(game.snapshot()).toEqual(before);
});

test('an exported monster brings the conditions that it names, but replaces none of the GM’s own', () => {
  const home = open();
  home.condition('dazed', '−1 to attack');
  home.condition('feverish', 'each hour: Toughness or dazed for 1 minute');
  const ids = [home.monster('Gnat', 'on hit: feverish')];
  const file = home.run('library.file', { parts: [{ section: 'bestiary', ids }], own: false });
  expect(file.contents).toBe('1 monster and 2 conditions');

  const away = open();
  const id = away.condition('Dazing', 'half speed');
  const items = readLibraryFile(JSON.parse(file.text)).found;
  expect(away.run('import.commit', { items }).warnings).toEqual([
    '“dazed” was left out. This campaign has its own “Dazing”, which stays as it is.',
  ]);
  expect(away.names(section)).toContain('feverish');
  expect(away.run('library.condition', { id }).abilities).toEqual(lines('half speed'));
});
