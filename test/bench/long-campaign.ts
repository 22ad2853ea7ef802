// A campaign of any length, played through real commands with seeded dice.
import seedrandom from 'seedrandom';
import { Campaign } from '#campaign/campaign';
import { queryContext } from '#campaign/dispatch';
import { StoredFight } from '#records/stored-fight';
import { lines } from '#resources/conditions';
import { inGroups } from '#rules/combat/fight';
import { queue } from '#rules/combat/order';
import { verdictOf } from '#rules/combat/rounds';
import { WORLD_SIZES } from '#shared/contract/world';
import { feature } from '#shared/map/features';
import { squaresIn } from '#shared/map/squares';
import { ABILITIES, giveFoes } from './abilities';

const TEN_YEARS = {
  nights: 500,
  characters: 60,
  holdings: 150,
  fights: 2000,
  notes: 5000,
  log: 200_000,
  rumours: 250,
  plans: 50,
};

const PARTY = 5;
const SYLLABLES = 'al bar cor dun el fen gar hol is jor kel lor mar nor os pel ran sel tor wyn';
const FOES = ['goblins', 'skeletons', 'bandits', 'cultists', 'wolves', 'ghouls'];

function gameOf(campaign) {
  const random = seedrandom.alea('ten years');
  const syllables = SYLLABLES.split(' ');
  const pick = (list) => list[Math.floor(random() * list.length)];
  // As in real prose, a few words are common and most are rare.
  const syllable = () => syllables[Math.floor(random() ** 2 * syllables.length)];
  const word = () => Array.from({ length: pick([1, 2, 2, 3, 3, 4]) }, syllable).join('');
  return {
    campaign,
    pick,
    words: (count) => Array.from({ length: count }, word).join(' '),
    count: (table) => campaign.db.number(`SELECT max(id) FROM ${table}`),
    party: [],
    // Besides those that the world and the road bring.
    made: { holdings: 0, fights: 0, rumours: 0, plans: 0 },
    run(name, input = {}) {
      const result = campaign.call({ name, input, overrule: true });
      if (result.kind !== 'done') throw new Error(`${name}: ${JSON.stringify(result)}`);
      return result.value;
    },
  };
}

function recruit({ run, pick, party }) {
  if (party.length === PARTY) {
    const status = pick(['retired', 'dead']);
    const characterId = party.shift();
    run('character.update', { characterId, status });
    if (status === 'dead') run('character.update', { characterId, mourned: true });
  }
  party.push(run('character.random', { level: pick([2, 3, 4, 5]) }));
}

function foundWorld(game) {
  const { run, party, campaign } = game;
  while (party.length < PARTY) recruit(game);
  run('rules.set', { supplies: true });
  const home = run('world.generate', { seed: 'ten years', ...WORLD_SIZES.large });
  run('travel.place', { to: { placeId: home } });
  return { home, places: campaign.db.numbers('SELECT id FROM places WHERE id <> ?', home) };
}

function topUp({ run, world }) {
  if (run('market.wants').lines.length > 0) run('market.topUp', { placeId: world.home });
}

/** Three days towards somewhere, and then home by hand. */
function journey(game) {
  const { run, pick, world } = game;
  const to = { placeId: pick(world.places) };
  patchUp(game);
  topUp(game);
  for (let day = 0; day < 3; day++) if (run('travel.go', { to }).halt === 'arrived') break;
  run('travel.place', { to: { placeId: world.home } });
}

function hearRumour({ run, pick, words, world }) {
  const about = { type: 'place', id: pick(world.places) };
  for (const text of [words(12), words(12)])
    run('rumour.save', { text, placeId: world.home, about });
  run('rumour.roll', { placeId: world.home });
}

function hatchPlan({ run, pick, words, world }) {
  const noteId = run('note.create', { title: words(2), kind: 'faction', placeId: world.home });
  const steps = Array.from({ length: 8 }, () => words(6));
  run('factionPlan.save', { noteId, goal: words(5), steps, everyDays: pick([30, 60, 90]) });
}

/** Nobody falls, so that every fight runs as long as it is meant to. */
function patchUp({ run, party, campaign }) {
  for (const characterId of party) {
    if (campaign.db.number('SELECT hits FROM characters WHERE id = ?', characterId) < 200)
      run('character.update', { characterId, maxHits: 999, hits: 999 });
  }
}

function fight(game, untilLine) {
  const { run, pick, campaign, count } = game;
  patchUp(game);
  const fightId = run('fight.create', { name: game.words(2) });
  run('fight.addFoes', { fightId, text: `24 ${pick(FOES)} level 1 9 hits` });
  run('fight.begin', { fightId });
  while (count('log') < untilLine) {
    const { setting, fight } = new StoredFight(queryContext(campaign), fightId);
    if (verdictOf(setting, fight)) break;
    for (const [{ id, group }] of inGroups(queue(setting, fight)))
      campaign.call({ name: group ? 'fight.actGroup' : 'fight.act', input: { fightId, id } });
    run('fight.endPhase', { fightId });
  }
  run('fight.end', { fightId });
}

function plunder({ run, pick, party, count }) {
  run('holding.create', { level: pick([1, 2, 3]) });
  run('plunder.bring', {
    troveIds: [count('troves')],
    paper: null,
    characterIds: party,
    split: true,
  });
}

function writeNote({ run, pick, words, party }) {
  const kind = pick(['person', 'faction', 'plot', 'other']);
  const text = `${words(40)} [[Hero@character:${pick(party)}]]\n\n${words(40)}`;
  run('note.create', { title: words(2), kind, text });
}

function playNight(game, due) {
  const { run, count, words, pick, party, made } = game;
  while (count('characters') < Math.max(PARTY, due.characters)) recruit(game);
  const id = run('night.start', { date: '2026-01-01' });
  for (; made.rumours < due.rumours; made.rumours++) hearRumour(game);
  for (; made.plans < due.plans; made.plans++) hatchPlan(game);
  journey(game);
  for (; made.holdings < due.holdings; made.holdings++) plunder(game);
  while (count('notes') < due.notes) writeNote(game);
  for (; made.fights < due.fights; made.fights++)
    fight(game, count('log') + (due.log - count('log')) / (due.fights - made.fights));
  run('gear.add', { characterId: pick(party), text: words(2) });
  run('thalers.record', { characterId: null, thalers: 5, to: 'earned', reason: words(3) });
  run('text.write', { page: { type: 'night', id }, text: words(150) });
  run('clock.days', { days: 7, spent: 'downtime', through: true });
  for (const id of game.campaign.db.numbers('SELECT id FROM reminders WHERE done = 0'))
    run('reminder.setDone', { id, done: true });
  run('night.end');
}

/** Rooms, passages, doors, caves and water, out to every edge of 200 by 200 squares. */
function drawGreatMap({ run, pick }) {
  const holdingId = run('holding.create', { name: 'Undercity', level: 3, stock: false });
  const paint = (layer, boxes) =>
    run('map.paint', { holdingId, layer, squares: boxes.flatMap(squaresIn) });
  const starts = Array.from({ length: 14 }, (_, i) => i * 14 + 2);
  paint(
    'floor',
    starts.flatMap((at) => [
      { x: 0, y: at + 10, width: 200, height: 1 },
      { x: at + 10, y: 0, width: 1, height: 200 },
    ]),
  );
  for (const y of starts) {
    for (const x of starts) {
      const box = { x, y, width: pick([5, 6, 7, 8]), height: 9 };
      const kind = pick(['rect', 'rect', 'rect', 'ellipse', 'cave']);
      if (kind === 'cave') {
        paint('cave', [{ ...box, height: 10 }]);
        paint('water', [{ x: x + 1, y: y + 2, width: 3, height: 4 }]);
        continue;
      }
      run('map.addRoom', { holdingId, shape: { kind, ...box } });
      paint('floor', [{ x: x + 3, y: y + 8, width: 1, height: 2 }]);
      const door = feature('door', { x: x + 3.5, y: y + 9 }, { known: true });
      run('map.addFeature', { holdingId, ...door });
    }
  }
  return holdingId;
}

/** What the measures use: a party, a fight of 48 under way, and a large map. */
function setTheTable(game) {
  const { run, party } = game;
  const abilities = lines(ABILITIES.party);
  for (const characterId of party)
    run('character.update', { characterId, maxHits: 999, hits: 999, abilities });
  topUp(game);
  const holdingId = drawGreatMap(game);
  const fightId = run('fight.create', { name: 'The last stand' });
  for (const text of ['20 goblins', '15 skeletons', '8 bandits'])
    run('fight.addFoes', { fightId, text: `${text} level 1 30 hits` });
  giveFoes(run, fightId, ABILITIES.foes);
  run('fight.begin', { fightId });
  run('campaign.setPosition', { ...run('campaign.position'), view: 'party', holdingId, fightId });
}

/** With `scale` 0 it is a new campaign, with only its world and the table set. */
export function buildCampaign(path, scale, progress) {
  const campaign = Campaign.create(path, 'Ten years', 'ten years');
  const game = gameOf(campaign);
  game.world = campaign.db.transaction(() => foundWorld(game));
  const nights = TEN_YEARS.nights * scale;
  for (let night = 1; night <= nights; night++) {
    const share = ([what, all]) => [what, Math.ceil((all * scale * night) / nights)];
    const due = Object.fromEntries(Object.entries(TEN_YEARS).map(share));
    campaign.db.transaction(() => playNight(game, due));
    progress(night, nights);
  }
  campaign.db.transaction(() => setTheTable(game));
  campaign.close();
}
