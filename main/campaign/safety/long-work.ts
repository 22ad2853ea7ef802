import { randomUUID } from 'node:crypto';
import { rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { putInPlace } from '#store/small-files';

export interface Watching {
  signal?: AbortSignal;
  /** From 0 to 1. */
  onProgress?(share: number): void;
}

/** Where to work until the result is whole, so that a half-made one never bears its name. */
export const draftBeside = (path: string): string =>
  join(dirname(path), `.${randomUUID()}.partial`);

/** An earlier file of that name stays as it is unless `write` gets to its end. */
export async function replaceFile(path: string, write: (draft: string) => Promise<void>) {
  const draft = draftBeside(path);
  try {
    await write(draft);
    putInPlace(draft, path);
  } finally {
    await rm(draft, { force: true });
  }
}
