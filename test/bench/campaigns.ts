import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { Campaign } from '#campaign/campaign';
import { IN_MEMORY } from '#store/file';
import { ABILITIES } from './abilities';
import { buildCampaign } from './long-campaign';
import { report } from './report';

const CACHE = join('node_modules', '.cache', 'trovekeeper');

function recipe() {
  const { db } = Campaign.create(IN_MEMORY, 'Schema', 'schema');
  return createHash('sha256')
    .update(JSON.stringify(db.all('SELECT sql FROM sqlite_schema')))
    .update(readFileSync(join('test', 'bench', 'long-campaign.ts')))
    .update(JSON.stringify(ABILITIES))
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

export function benchFile() {
  const megabytes = statSync(cachedCampaign(1)).size / 1e6;
  report(
    'The file of ten years, with its whole undo history',
    `${megabytes.toFixed(1)} MB, ${(megabytes / 100).toFixed(2)} × the 100 MB allowed`,
    megabytes <= 100,
  );
}
