import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { Campaign } from '#campaign/campaign';
import { createSample } from '#campaign/sample/index';
import { lines } from '#resources/conditions';
import { png } from '../maps/drafting';
import { drive } from './campaign';
import { everyFeature } from './every-feature';
import { keepTown } from './every-town';
import { copyOfFixture } from './safety';
import { sheet } from './sheet';

/** The sample in mid-fight, with what the rarer commands need in order to succeed. */
function makeBusyCampaign(path) {
  const game = drive(createSample(path));
  const tasks = [...'ABCDEF'].map((name) => ({ name, letters: 6, master: false }));
  game.run('character.begin', { ...sheet('Novice'), way: 'arts', level: 3 });
  game.run('character.update', { characterId: game.enter('Late', { tasks }), status: 'dead' });
  const linkId = game.run('holding.create', { name: 'Below', level: 1, stock: false });
  game.run('map.updateFeature', { id: game.rows('mapFeatures')[0].id, linkId });
  game.run('fight.begin', { fightId: game.rows('fights').at(-1).id });
  const picture = { width: 600, height: 400, bytes: png() };
  game.run('map.setPicture', { holdingId: game.rows('holdings').at(-1).id, picture });
  game.run('handout.add', { name: 'Letter', bytes: png() });
  game.run('guests.add', { guest: 'dice-pool', game: 'fight' });
  game.run('reminder.save', { id: null, text: 'Rent', day: 300, everyDays: null });
  const abilities = lines('as an action, 3 charges: 1d6 fire');
  game.run('gear.update', { id: game.rows('gear')[0].id, abilities });
  const trap = game.rows('mapFeatures').find(({ kind }) => kind === 'trap');
  game.run('trap.mark', { id: trap.id, state: 'found' });
  keepTown(game, null);
  while (!game.run('travel.view').encounter) game.run('travel.encounter');
  game.run('meeting.roll', { roomId: null });
  // Lost, without the march that would take the party out of its Holding and its fight.
  game.campaign.db.sqlite.exec(`
    UPDATE visits SET leftAt = arrivedAt WHERE leftAt IS NULL;
    UPDATE journey SET astray = json_object('believed', json(spot), 'sighted', json_array(0))`);
  game.campaign.history.forget();
  game.campaign.close();
}

/** Files with no history, between which every command finds what it needs. */
export function startingPoints(folder) {
  const [busy, full] = ['Busy.trove', 'Full.trove'].map((name) => join(folder, name));
  makeBusyCampaign(busy);
  const old = copyOfFixture('format-1.trove', folder);
  for (const campaign of [everyFeature(full).campaign, Campaign.open(old)]) {
    campaign.history.forget();
    campaign.close();
  }
  return [busy, full, old];
}

/** Somebody is down and no fight is running, as is never so at the starting points. */
export function afterAMishap(folder) {
  const path = join(folder, 'Mishap.trove');
  const game = drive(Campaign.create(path, 'Mishap', 'mishap'));
  game.enter('Ada');
  game.run('character.update', { characterId: game.enter('Bo'), hits: 0 });
  game.campaign.history.forget();
  game.campaign.close();
  return path;
}

/** A copy is far quicker to make than the sample, and nothing in it need reach the disk. */
export function openCopy(path) {
  copyFileSync(path, `${path}.copy`);
  const campaign = Campaign.open(`${path}.copy`);
  campaign.db.sqlite.exec('PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF');
  return drive(campaign);
}
