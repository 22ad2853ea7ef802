import { statSync } from 'node:fs';
import { refuse } from '#shared/refusal';
import { writeDump } from '#store/dump/write';
import { openToRead } from '#store/file';
import type { Answer } from './verbs';

function* pieces([path, extra]: string[]): Generator<string> {
  if (path === undefined || extra !== undefined) refuse('Give the path of one campaign.');
  if (!statSync(path, { throwIfNoEntry: false })?.isFile()) refuse(`There is no file at ${path}.`);
  const db = openToRead(path);
  try {
    yield* writeDump(db);
  } finally {
    db.sqlite.close();
  }
}

export const exportCampaign = (words: string[]): Answer => ({ pieces: pieces(words) });
