import { copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { describe, expect, test } from 'vitest';
import { Campaign } from '#campaign/campaign';
import { resultOfError } from '#campaign/results';
import { createFile } from '#store/file';
import { safeFileName, unusedPath } from '#store/file-names';
import { FORMAT_VERSION } from '#store/migrations/index';
import { drive, newCampaign } from '../support/campaign';
import { scratchFolder } from '../support/folder';

function withSqlite(path, sql) {
  const sqlite = new Sqlite(path);
  sqlite.exec(sql);
  sqlite.close();
}

function sentenceOnOpening(path) {
  try {
    Campaign.open(path).close();
    return null;
  } catch (error) {
    return resultOfError(error).sentence;
  }
}

const contents = (folder) =>
  readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'hex')]);

describe('a campaign file', () => {
  test('is one file, and a copy taken while it is open has the latest command', () => {
    const folder = scratchFolder();
    const game = drive(Campaign.create(join(folder, 'A.trove'), 'Fen'));
    game.enter('Ada');
    expect(readdirSync(folder)).toEqual(['A.trove']);
    copyFileSync(join(folder, 'A.trove'), join(folder, 'B.trove'));
    const copy = drive(Campaign.open(join(folder, 'B.trove')));
    expect(copy.snapshot()).toEqual(game.snapshot());
    for (const { campaign } of [game, copy]) campaign.close();
  });

  test('is opened with full syncing, foreign keys and no trust in its schema, and is not written', () => {
    const folder = scratchFolder();
    Campaign.create(join(folder, 'A.trove'), 'Fen').close();
    const before = contents(folder);
    const campaign = Campaign.open(join(folder, 'A.trove'));
    const pragmas = ['journal_mode', 'synchronous', 'foreign_keys', 'trusted_schema'];
    const values = pragmas.map((name) => campaign.db.sqlite.pragma(name, { simple: true }));
    campaign.close();
    expect(values).toEqual(['delete', 3, 1, 0]);
    expect(contents(folder)).toEqual(before);
  });

  test('is never created over another file', () => {
    const path = join(scratchFolder(), 'A.trove');
    writeFileSync(path, 'precious');
    expect(() => Campaign.create(path, 'Fen')).toThrow('EEXIST');
    expect(readFileSync(path, 'utf8')).toBe('precious');
  });

  test('leaves nothing behind if creating it fails', () => {
    const folder = scratchFolder();
    const fail = () => {
      throw new Error('no ink');
    };
    expect(() => createFile(join(folder, 'A.trove'), fail)).toThrow('no ink');
    expect(readdirSync(folder)).toEqual([]);
  });
});

test.each([
  ['a missing file', () => {}, /no longer there/],
  ['an empty file', (path) => writeFileSync(path, ''), /not a Trovekeeper campaign/],
  [
    'a text file',
    (path) => writeFileSync(path, 'notes\n'.repeat(99)),
    /not a Trovekeeper campaign/,
  ],
  [
    'another program’s database',
    (path) => withSqlite(path, 'PRAGMA journal_mode = WAL; CREATE TABLE songs (title)'),
    /not a Trovekeeper campaign/,
  ],
  [
    'a campaign from a newer version',
    (path) => {
      Campaign.create(path, 'Fen').close();
      withSqlite(path, `PRAGMA user_version = ${FORMAT_VERSION + 1}`);
    },
    /newer Trovekeeper/,
  ],
  [
    'a campaign cut short',
    (path) => {
      Campaign.create(path, 'Fen').close();
      writeFileSync(path, readFileSync(path).subarray(0, 10_000));
    },
    /damaged/,
  ],
])('%s is turned away with a sentence, and left untouched', (_, make, sentence) => {
  const folder = scratchFolder();
  make(join(folder, 'A.trove'));
  const before = contents(folder);
  expect(sentenceOnOpening(join(folder, 'A.trove'))).toMatch(sentence);
  expect(contents(folder)).toEqual(before);
});

describe('file names', () => {
  test.each([
    ['The Bell Under Eel Weir', 'The Bell Under Eel Weir'],
    ['Ærø’s Saga', 'Ærø’s Saga'],
    ['Act 1/2: "Why?"', 'Act 1 2 Why'],
    ['../up\\down', 'up down'],
    ['.hidden. ', 'hidden'],
    ['two\nlines', 'two lines'],
    ['con', '_con'],
    ['LPT1.old', '_LPT1.old'],
    ['???', 'Campaign'],
    ['a'.repeat(80), 'a'.repeat(60)],
  ])('%j is kept as %j', (name, file) => {
    expect(safeFileName(name)).toBe(file);
  });

  test('a name that is taken gets a number', () => {
    const folder = scratchFolder();
    const next = () => {
      const path = unusedPath(folder, 'Fen', 'trove');
      writeFileSync(path, '');
      return basename(path);
    };
    expect([next(), next(), next()]).toEqual(['Fen.trove', 'Fen 2.trove', 'Fen 3.trove']);
  });
});

describe('a portrait', () => {
  const bytes = Uint8Array.from([0xff, 0xd8, 0xff, 1, 2, 3]);

  test('is stored once however many use it, and comes back with redo', () => {
    const game = newCampaign();
    const ids = ['Ada', 'Bo'].map((name) => game.enter(name));
    for (const characterId of ids) game.run('character.setPortrait', { characterId, bytes });
    game.run('history.undo');
    expect(game.sheetOf(ids[1]).portrait).toBeNull();
    game.run('history.redo');
    const picture = game.campaign.picture(game.sheetOf(ids[1]).portrait);
    expect([picture.type, [...picture.bytes]]).toEqual(['image/jpeg', [...bytes]]);
    expect(game.campaign.db.number('SELECT count(*) FROM pictures')).toBe(1);
  });

  test('must be a picture', () => {
    const game = newCampaign();
    const input = { characterId: game.enter('Ada'), bytes: new TextEncoder().encode('notes') };
    expect(game.refused('character.setPortrait', input).sentence).toMatch(
      'not a PNG, JPEG or WebP',
    );
  });
});
