import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { Campaign } from '#campaign/campaign';
import { loadMap } from '#records/maps';
import { Plan } from '#shared/map/plan';
import { Scratch } from '#store/scratch';
import { cachedCampaign } from './campaigns';
import { median, ms, report, timed } from './report';

const RUNS = 3;

/** So that every Holding is a map on the page. */
function exploreEverything(path) {
  const campaign = Campaign.open(path);
  using db = campaign.db;
  db.transaction(() => {
    for (const holdingId of db.numbers('SELECT id FROM holdings')) {
      const squares = [...new Plan(loadMap(db, holdingId)).floor];
      const input = { holdingId, squares, shown: true };
      const result = campaign.call({ name: 'explore.reveal', input });
      if (result.kind !== 'done') throw new Error(JSON.stringify(result));
    }
  });
}

export async function benchPage(scale = 1) {
  using scratch = new Scratch();
  const path = scratch.copyOf(cachedCampaign(scale));
  exploreEverything(path);
  const times = { players: [], export: [] };
  for (let run = 0; run < RUNS; run++) {
    for (const verb of Object.keys(times)) {
      const args = [join('out', 'main', 'cli.js'), verb, path];
      const stdio = ['ignore', 'ignore', 'inherit'];
      times[verb].push(await timed(() => execFileSync(process.execPath, args, { stdio })));
    }
  }
  const [page, whole] = [median(times.players), median(times.export)];
  report(
    'The players’ page of ten years',
    `${ms(page)} against ${ms(whole)} for export, ${(page / whole).toFixed(2)} times (limit 1)`,
    page <= whole,
  );
}
