import { createHash } from 'node:crypto';
import { z } from 'zod';
import { pictureType } from '#shared/pictures';
import { refuse } from '#shared/refusal';
import type { Database } from './database';

const MAX_MEGABYTES = { map: 200, other: 20 };

const picture = z.object({ type: z.string(), bytes: z.instanceof(Uint8Array) });

/** Returns the hash by which other rows refer to the picture. */
export function storePicture(db: Database, bytes: Uint8Array, use: 'map' | 'other'): string {
  if (bytes.length > MAX_MEGABYTES[use] * 2 ** 20)
    refuse(`This picture can be at most ${MAX_MEGABYTES[use]} MB.`);
  const type = pictureType(bytes) ?? refuse('That file is not a PNG, JPEG or WebP picture.');
  const hash = createHash('sha256').update(bytes).digest('hex');
  db.run('INSERT INTO pictures VALUES (?, ?, ?) ON CONFLICT DO NOTHING', hash, type, bytes);
  return hash;
}

export function readPicture(db: Database, hash: string): z.infer<typeof picture> | undefined {
  const [row] = db.all('SELECT type, bytes FROM pictures WHERE hash = ?', hash);
  return row === undefined ? undefined : picture.parse(row);
}

export const typeOfPicture = (db: Database, hash: string): string | undefined =>
  db.texts('SELECT type FROM pictures WHERE hash = ?', hash)[0];
