import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { Campaign } from '#campaign/campaign';
import { IN_MEMORY } from '#store/file';
import { buildCampaign } from './long-campaign';

const CACHE = join('node_modules', '.cache', 'trovekeeper');

function recipe() {
  const { db } = Campaign.create(IN_MEMORY, 'Schema', 'schema');
  return createHash('sha256')
    .update(JSON.stringify(db.all('SELECT sql FROM sqlite_schema')))
    .update(readFileSync(join('test', 'bench', 'long-campaign.ts')))
    .digest('hex')
    .slice(0, 12);
}

/** Ten years times `scale`, built again only when the schema or the builder has changed. */
export function cachedCampaign(scale) {
  const folder = join(CACHE, recipe());
  if (!existsSync(folder)) rmSync(CACHE, { recursive: true, force: true });
  const path = join(folder, `${scale}.trove`);
  if (existsSync(path)) {
    // Opening it brings its search index up to date.
    Campaign.open(path).close();
    return path;
  }

  mkdirSync(folder, { recursive: true });
  const unfinished = `${path}.part`;
  for (const file of [unfinished, `${unfinished}-journal`]) rmSync(file, { force: true });
  buildCampaign(unfinished, scale, (night, nights) => {
    if (night % 50 === 0) console.error(`Building the campaign: game night ${night} of ${nights}`);
  });
  renameSync(unfinished, path);
  return path;
}
