// The process that the kill test kills. It plays the commands it is sent, and acknowledges each.
import { once } from 'node:events';
import { writeSync } from 'node:fs';
import { Campaign } from '#campaign/campaign';
import { Database } from '#store/database';

const [{ path, requests, isRehearsal, dieAfter }] = await once(process, 'message');
if (dieAfter) {
  const { run } = Database.prototype;
  let writes = 0;
  Database.prototype.run = function (...statement) {
    if (writes === 0) this.sqlite.pragma('cache_size = 4');
    if (++writes > dieAfter) process.kill(process.pid, 'SIGKILL');
    return run.apply(this, statement);
  };
}
const campaign = Campaign.open(path);
// With so little room to work in, even a small command writes to the file before it commits.
campaign.db.sqlite.pragma('cache_size = 4');
for (const request of requests) {
  const result = campaign.call(request);
  if (result.kind !== 'done') throw new Error(`${request.name}: ${JSON.stringify(result)}`);
  writeSync(1, '.');
}
// It waits to be killed for as long as the test is there to do it.
if (!isRehearsal) process.channel.ref();
