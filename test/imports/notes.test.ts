import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { readWanted } from '#formats/sources';
import { Refusal } from '#shared/refusal';
import { newCampaign } from '../support/campaign';
import { bytesOf } from './importing';

const asNotes = (...sources) => readWanted({ sources, as: 'note' });
const file = (name, content) => ({ file: name, bytes: bytesOf(content) });

function folderOf(files) {
  const path = mkdtempSync(join(tmpdir(), 'vault-'));
  onTestFinished(() => rmSync(path, { recursive: true }));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(path, name)), { recursive: true });
    writeFileSync(join(path, name), text);
  }
  return { sources: [{ path }], as: null };
}

test('a vault becomes notes whose links follow a rename, as one undo step', async () => {
  const game = newCampaign();
  const diary = game.run('note.create', { title: 'Diary', text: 'Met [[Orlo]].' });
  const { items, warnings } = await readWanted(
    folderOf({
      'Guilds/Bargemen.md': 'They hate [[NPCs/Orlo#Wants|him]].\r\n\r\n![[flag.png]]',
      'NPCs/Orlo.md':
        '# Orlo\n\nLord of the ford.\n\n## Wants\n- His seal\n- The [[Bargemen]] gone',
      '.obsidian/help.md': 'Settings',
      'flag.png': 'x',
    }),
  );
  expect(items).toMatchObject([
    { name: 'Bargemen', about: 'faction', text: 'They hate [[Orlo|him]].\n\n![[flag.png]]' },
    { name: 'Orlo', about: 'person', text: expect.stringMatching(/^Lord of the ford/) },
  ]);
  expect(warnings).toEqual(['Bargemen.md: It shows 1 picture, which you must add again.']);

  const [bargemen, orlo] = game.run('import.commit', { items }).made.map((one) => one.subject);
  expect(() => game.run('import.commit', { items })).toThrow(/already had 2 notes/);
  game.run('note.update', { id: orlo.id, title: 'The Baron' });
  const mentions = (subject) =>
    game.run('links.back', { subject, limit: 9 }).links.map(({ name }) => name);
  expect(mentions(orlo)).toEqual(['Bargemen', 'Diary']);
  expect(mentions(bargemen)).toEqual(['The Baron']);

  game.run('history.undo');
  game.run('history.undo');
  const { notes } = game.run('journal.index', { words: '', kind: null, nights: 1, notes: 9 });
  expect(notes).toMatchObject([{ id: diary }]);
});

test.each([
  ['| a | [[Orlo\\|him]] |', '| a | [[Orlo|him]] |'],
  ['![[Orlo#Wants]] ![[Orlo#^x1]] [[#Fears]]', '[[Orlo]] › Wants [[Orlo]] Fears'],
  ['[him](../NPCs/Orlo.md#Wants), [Old Tom](Old%20Tom.md)', '[[Orlo|him]], [[Old Tom]]'],
  ['[him](<NPCs/Orlo>)', '[[Orlo|him]]'],
  ['[a](https://example.org/a.md) [b](b.pdf) ![[b.pdf#page=2]]', null],
  ['---\nfirst seen: [[NPCs/Orlo]]\n---\nA ford.', 'A ford.\n\n- first seen: [[Orlo]]'],
])('in a vault, %j is %j', async (written, text) => {
  const { items } = await readWanted(folderOf({ 'Fen/Ford.md': written, 'NPCs/Orlo.md': 'Lord.' }));
  expect(items[0].text).toBe(text ?? written);
});

test('a link to one of several namesakes goes where Obsidian’s would', async () => {
  const game = newCampaign();
  game.enter('Map');
  const { items } = await readWanted(
    folderOf({
      'Map.md': 'The world.',
      'Fen/Map.md': 'The fen.',
      'Fen/Inn.md': 'Damp.',
      'Hills/Inn.md': 'Dry.',
      'Hills/Road.md': '[[Inn]] [[Fen/Inn]] [[Map]] [up](../Fen/Map.md)',
    }),
  );
  const { made } = game.run('import.commit', { items });
  const isLinked = ({ subject }) => game.run('links.back', { subject, limit: 9 }).links.length > 0;
  expect(items.find(({ name }) => name === 'Road').text).toBe(
    '[[Inn (Hills)|Inn]] [[Inn (Fen)|Inn]] [[Map]] [[Map (Fen)|up]]',
  );
  expect(made.filter((one) => !isLinked(one)).map(({ facts }) => facts.name)).toEqual(['Road']);
});

test('front matter gives the kind, and is kept at the foot', async () => {
  const { items } = await asNotes(file('Maud.md', '---\ntags:\n  - npc\nage: 60\n---\nA miller.'));
  expect(items).toMatchObject([
    { about: 'person', text: 'A miller.\n\n- tags:\n  - npc\n- age: 60' },
  ]);
});

test('a paste is titled by its first line', async () => {
  const { items } = await asNotes({ text: 'Session 12\n\nThey ran, and hid.\nWren fell, again.' });
  expect(items).toMatchObject([
    { name: 'Session 12', about: 'other', text: 'They ran, and hid.\nWren fell, again.' },
  ]);
});

test('a sheet of people gives a note for each row', async () => {
  const { items, warnings } = await asNotes(
    file('npcs.csv', 'Name;Role;Home\nOrlo;Baron;Ford\n;Spy;'),
  );
  expect(items).toEqual([
    { kind: 'note', name: 'Orlo', about: 'person', text: 'Role: Baron\n\nHome: Ford' },
  ]);
  expect(warnings).toEqual(['Row 3 has no name, and was left out.']);
});

test('what cannot be a note is refused with its cause', async () => {
  await expect(asNotes(file('a.md', `${'word '.repeat(200)}\n`.repeat(2001)))).rejects.toThrow(
    /2 million/,
  );
  await expect(asNotes(file('a.json', { rects: [] }))).rejects.toThrow(/JSON/);
  await expect(readWanted(folderOf({ 'a.png': 'x' }))).rejects.toThrow(/no Markdown/);
});

test('any text gives notes or a refusal', async () => {
  const piece = fc.constantFrom(...'---\n|# |Name,|a: |[[|]]|!|#|/|"|\n| |x'.split('|'));
  const outcome = (pieces) =>
    asNotes({ text: pieces.join('') }).then(
      ({ items }) => items.length > 0,
      (error) => error instanceof Refusal,
    );
  await fc.assert(fc.asyncProperty(fc.array(piece, { maxLength: 30 }), outcome), { seed: 1 });
});
