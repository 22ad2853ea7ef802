// Read without SQLite, which would finish another program's journal merely by opening its file.
import { closeSync, existsSync, openSync, readSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import { FORMAT_VERSION } from './migrations';
import { codeOf, damaged, FileTrouble } from './trouble';

/** "TROV" */
export const APPLICATION_ID = 0x54524f56;

const MAGIC = 'SQLite format 3\0';
const HEADER_BYTES = 100;
const AT = { pageSize: 16, commits: 24, pages: 28, formatVersion: 60, applicationId: 68 };

export const journalOf = (path: string): string => `${path}-journal`;

function headerOf(file: number): Buffer {
  const header = Buffer.alloc(HEADER_BYTES);
  return header.subarray(0, readSync(file, header, 0, HEADER_BYTES, 0));
}

/** SQLite's own count of the transactions that have changed the file. */
export function commitsIn(file: number): number {
  const header = headerOf(file);
  return header.length === HEADER_BYTES ? header.readUInt32BE(AT.commits) : -1;
}

function read(path: string): { header: Buffer; size: number } {
  const name = `“${basename(path)}”`;
  try {
    const stats = statSync(path);
    if (!stats.isFile())
      throw new FileTrouble('foreign', `${name} is not a Trovekeeper campaign, nor any file.`);
    const file = openSync(path, 'r');
    try {
      return { header: headerOf(file), size: stats.size };
    } finally {
      closeSync(file);
    }
  } catch (error) {
    if (error instanceof FileTrouble) throw error;
    throw /^(ENOENT|ENOTDIR)/.test(codeOf(error))
      ? new FileTrouble('gone', `${name} is no longer there. It may have been moved or renamed.`)
      : new FileTrouble('unreachable', `${name} is locked, or on a disk that cannot be read.`);
  }
}

/** The format of a campaign that this release can open. Any other file is turned away. */
export function formatOf(path: string): number {
  const name = basename(path);
  const { header, size } = read(path);
  const foreign = (why: string) => new FileTrouble('foreign', `“${name}” ${why}`);
  const cutShort = () => damaged(name, 'is damaged: its end is missing, as if copying it stopped');

  if (size === 0)
    throw foreign('is empty, so it is not a Trovekeeper campaign. It may not have synced yet.');
  const isSqlite = MAGIC.startsWith(header.toString('latin1', 0, MAGIC.length));
  if (isSqlite && header.length < HEADER_BYTES) throw cutShort();
  if (!isSqlite || header.readUInt32BE(AT.applicationId) !== APPLICATION_ID)
    throw foreign('is not a Trovekeeper campaign.');

  const version = header.readInt32BE(AT.formatVersion);
  if (version < 1) throw damaged(name);
  if (version > FORMAT_VERSION) {
    const sentence = `“${name}” was saved by a newer Trovekeeper. Update the app to open it.`;
    throw new FileTrouble('newer', sentence);
  }
  // A save that was interrupted leaves the two at odds, and a journal from which SQLite mends them.
  const whole = header.readUInt16BE(AT.pageSize) * header.readUInt32BE(AT.pages);
  if (size < whole && !existsSync(journalOf(path))) throw cutShort();
  return version;
}
