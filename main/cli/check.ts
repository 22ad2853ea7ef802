import { copyFileSync, mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { refuse } from '#shared/refusal';
import { openToRead } from '#store/file';
import { journalOf } from '#store/header';
import { codeOf } from '#store/trouble';
import { verify } from '#store/verify';
import type { Answer } from './verbs';

function formatIfSound(path: string, mendIfInterrupted = false): number {
  const db = openToRead(path, { mendIfInterrupted });
  try {
    verify(db, basename(path));
    return db.number('PRAGMA user_version');
  } finally {
    db.sqlite.close();
  }
}

/** A save that was interrupted has to be rolled back before the file can be read, so a copy is. */
function formatOnceMended(path: string): number {
  const folder = mkdtempSync(join(tmpdir(), 'trovekeeper-'));
  try {
    const copy = join(folder, basename(path));
    copyFileSync(path, copy);
    copyFileSync(journalOf(path), journalOf(copy));
    return formatIfSound(copy, true);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

export function check([path, extra]: string[]): Answer {
  if (path === undefined || extra !== undefined) refuse('Give the path of one campaign.');
  const found = statSync(path, { throwIfNoEntry: false });
  if (found?.isDirectory()) refuse(`${path} is a folder. Give the campaign’s file.`);
  if (!found?.isFile()) refuse(`There is no file at ${path}.`);
  let formatVersion: number;
  try {
    formatVersion = formatIfSound(path);
  } catch (error) {
    if (codeOf(error) !== 'SQLITE_READONLY_ROLLBACK') throw error;
    formatVersion = formatOnceMended(path);
  }
  return {
    json: { ok: true, formatVersion },
    text: `“${basename(path)}” is a sound campaign in format ${formatVersion}.`,
  };
}
