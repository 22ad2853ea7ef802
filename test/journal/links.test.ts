import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createSample } from '#campaign/sample/index';
import { plainMarkdown } from '#records/links';
import { LONGEST_TEXT } from '#shared/long-text';
import { linksIn, secretToggled, withoutSecrets, writeLink } from '#shared/markup';
import { subject } from '#shared/subject';
import { IN_MEMORY } from '#store/file';
import { drive, newCampaign } from '../support/campaign';

const note = (game, title, text = '') => game.run('note.create', { title, text });
const stored = (game, id) => game.run('note.view', { id }).text;
const shown = (game, id) => plainMarkdown(game.campaign.db, stored(game, id));
const backlinks = (game, type, id) =>
  game
    .run('links.back', { subject: { type, id }, limit: 9 })
    .links.map(({ name, context }) => [name, context]);

test('a link follows a rename, and never a namesake', () => {
  const game = newCampaign();
  const characterId = game.enter('Wren');
  const id = note(game, 'Debts', 'Owed by [[wren]], [[Wren|the girl]].');
  game.run('character.update', { characterId, name: 'Wren One-Arm' });
  const namesake = game.enter('Wren');
  expect(shown(game, id)).toBe('Owed by [[Wren One-Arm]], [[Wren One-Arm|the girl]].');
  expect(backlinks(game, 'character', characterId)).toEqual([
    ['Debts', 'Owed by Wren One-Arm, the girl.'],
  ]);
  expect(backlinks(game, 'character', namesake)).toEqual([]);
});

test('a link keeps its words while its target is deleted, and lives again on undo', () => {
  const game = newCampaign();
  const baron = note(game, 'The Baron');
  const id = note(game, 'Debts', 'To [[The Baron]]');
  const targets = () =>
    Object.values(game.run('links.resolve', { links: linksIn(stored(game, id)) }));
  game.run('note.remove', { id: baron });
  expect([shown(game, id), targets()]).toEqual(['To [[The Baron]]', [null]]);
  expect(game.refused('links.locate', { type: 'note', id: baron }).sentence).toMatch(/no longer/);
  game.run('history.undo');
  expect(targets()).toMatchObject([{ subject: { type: 'note', id: baron } }]);
});

test('a link written before its note is taken up by it, and then follows it', () => {
  const game = newCampaign();
  const id = note(game, 'Debts', 'To [[élodie]]');
  const later = note(game, 'Élodie');
  game.run('note.update', { id: later, title: 'Queen Élodie' });
  expect(shown(game, id)).toBe('To [[Queen Élodie]]');
});

test('a link is left unbound where binding would make its text too long to edit', () => {
  const game = newCampaign();
  game.enter('Wren');
  const id = note(game, 'Saga', '[[Wren]]'.padEnd(LONGEST_TEXT, '.'));
  expect(stored(game, id).length).toBe(LONGEST_TEXT);
});

test('note 1 is not mentioned by a link to note 12', () => {
  const game = newCampaign();
  for (let n = 1; n <= 12; n++) note(game, `Note ${n}`);
  note(game, 'Index', '[[Note 12]]');
  expect([backlinks(game, 'note', 1), backlinks(game, 'note', 12)]).toEqual([
    [],
    [['Index', 'Note 12']],
  ]);
});

test.each([
  '<img src=x onerror=alert(1)>',
  'O\'Brien "the Bold"',
  '../x',
  'A]] [[B|c',
  '100%% _off_',
  'me@note:9',
])('a note named %s can be suggested, linked and found again', (title) => {
  const game = newCampaign();
  const id = note(game, title);
  const [named] = game.run('links.suggest', { words: title });
  const from = note(game, 'From', `See ${writeLink({ ...named, alias: null })}.`);
  expect(linksIn(stored(game, from))).toMatchObject([{ subject: { type: 'note', id } }]);
  expect(backlinks(game, 'note', id)).toEqual([['From', expect.stringMatching(/^See .+\.$/)]]);
});

test('every kind of subject can be suggested, linked from a room’s notes, and opened', () => {
  const game = drive(createSample(IN_MEMORY));
  const [room, other] = game.rows('rooms');
  const wanted = {
    character: 'pell',
    monster: 'hedge witch',
    place: 'eel weir abbey',
    holding: 'belfry',
    room: other.name,
    fight: 'ossuary',
    night: 'hulk',
    note: 'baron',
    bestiary: 'skeleton',
    spell: 'ember',
    item: 'item',
    table: 'table',
    handout: 'bill',
  };
  for (const type of subject.shape.type.options) {
    const named = game
      .run('links.suggest', { words: wanted[type] })
      .find((n) => n.subject.type === type);
    expect(named, type).toBeDefined();
    game.run('text.write', { page: { type: 'room', id: room.id }, text: writeLink(named) });
    expect(backlinks(game, type, named.subject.id), type).toContainEqual([room.name, named.name]);
    // A handout's link shows it to the players, and takes the GM nowhere.
    if (type !== 'handout') expect(game.run('links.locate', named.subject)).toHaveProperty('view');
  }
});

test('a Holding is mentioned by the night of its fight and its Trove', () => {
  const game = drive(createSample(IN_MEMORY));
  const { id: fightId, holdingId } = game.rows('fights').at(-1);
  game.run('fight.begin', { fightId });
  const troveIds = game
    .rows('troves')
    .filter((t) => t.holdingId === holdingId)
    .map(({ id }) => id);
  game.run('plunder.bring', { troveIds, paper: null, characterIds: [], split: false });
  expect(backlinks(game, 'holding', holdingId)).toContainEqual([
    'Game night 4',
    'A fight: Ossuary · Its Trove reached safety',
  ]);
});

test('no secret survives, wherever its marks fall', () => {
  const words = fc.string({ unit: fc.constantFrom('a', ' ', '\n', '-', '[[', ']]', '|', '1.') });
  fc.assert(
    fc.property(words, words, words, fc.boolean(), (before, inside, after, closed) => {
      const text = `${before}%%${inside}X${closed ? '%%' : ''}${after}`;
      expect(withoutSecrets(text)).not.toMatch(/X|%|\uE000/);
    }),
    { seed: 6 },
  );
});

test('two secrets side by side both stay secret, and so does a percentage', () => {
  expect(withoutSecrets('A %%one%%%%two%% B %%cut is 50%%% C')).toBe('A B C');
});

test('marking a secret over or beside another never lays that one bare', () => {
  const text = 'ab %%XX%% cd %%YY';
  const lifted = [];
  for (let from = 0; from <= text.length; from++) {
    for (let to = from; to <= text.length; to++) {
      const change = secretToggled(text, { from, to });
      const after = withoutSecrets(
        text.slice(0, change.from) + change.insert + text.slice(change.to),
      );
      if (change.lifts) lifted.push(after);
      else expect(after, `${from} to ${to}`).not.toMatch(/X|Y|secret/);
    }
  }
  expect(new Set(lifted)).toEqual(new Set(['ab XX cd', 'ab cd YY']));
});

test('many links typed at once all find their notes', () => {
  const game = newCampaign();
  const titles = [...'ÅBÇDÉFGH'].map((letter) => `${letter} of the marsh`);
  const ids = titles.map((title) => note(game, title));
  const index = note(game, 'Index', titles.map((title) => `[[${title.toLowerCase()}]]`).join());
  expect(linksIn(stored(game, index)).map((link) => link.subject?.id)).toEqual(ids);
});
