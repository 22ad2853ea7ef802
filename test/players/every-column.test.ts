import { parse } from 'parse5';
import { expect, test, vi } from 'vitest';
import { queryContext } from '#campaign/dispatch';
import { forPlayers, PLAYERS_OUTPUTS } from '#features/players/outputs';
import { withPictures } from '#features/players/page/content';
import { pageHtml } from '#features/players/page/document';
import { pageJson } from '#features/players/page/json';
import { lines } from '#resources/conditions';
import { feature } from '#shared/map/features';
import { tracker } from '../support/campaign';
import { marked } from '../support/effects';
import { everyFeature } from '../support/every-feature';
import { textColumns } from './planting';

const game = everyFeature(':memory:');
const { run, rows, campaign } = game;
const { sqlite } = campaign.db;
const idOf = (name) => rows('characters').find((c) => c.name === name).id;
const [{ holdingId, night }] = rows('campaign');
const characterIds = [idOf('Wren'), idOf('Ysolde')];

// So that each kind of text that the players can be given is there to be given.
const fight = tracker(game, rows('fights').findLast(({ round }) => round > 0).id);
const effects = marked('dazzled');
run('creatures.affect', { subjects: [fight.who('Wren').subject], effects });
run('spell.update', {
  characterId: idOf('Wren'),
  ...game.sheetOf(idOf('Wren')).spells[0],
  abilities: lines('as an action: 1d6 fire and dazzled (no effect)'),
});
run('gear.update', {
  id: game.sheetOf(idOf('Wren')).gear[0].id,
  abilities: lines('strikes first (Keen)\nit hums at night'),
});
const { party } = run('map.view', { holdingId });
run('map.addFeature', { holdingId, ...feature('label', party, { text: 'Well', known: true }) });
run(
  'travel.place',
  { to: { placeId: rows('places').find(({ town }) => town).id } },
  { overrule: true },
);

const SCENES = ['fight', 'map', 'party', 'region', 'town', 'handout'];

const ASK = {
  page: () => forPlayers(queryContext(campaign), 'page', null),
  sheets: () => run('sheets.forPlayers', { characterIds }),
  recap: () => [night - 1, night].map((id) => run('night.forPlayers', { id })),
  map: () => [false, true].map((whole) => run('map.forPlayers', { holdingId, whole })),
  region: () => run('region.forPlayers'),
  screen: () =>
    SCENES.map((show) => {
      sqlite.exec(
        `UPDATE preferences SET value = json_set(value, '$.show', '${show}') WHERE key = 'screen'`,
      );
      // From the log's beginning, so that there is a moment to show.
      return campaign.showing({ since: 0, ping: null });
    }),
};
const allTheyGet = () => JSON.stringify(Object.values(ASK).map((ask) => ask()));

const columns = textColumns(sqlite);
const unplanted = allTheyGet();

/** What they get with words added to some slots, or null if the file or its readers refuse that. */
function withPlanted(slots, wordsFor, ask = allTheyGet) {
  sqlite.exec('SAVEPOINT planting');
  try {
    for (const column of columns) {
      if (column.slots.some((slot) => slots.includes(slot)))
        column.plant((slot) => (slots.includes(slot) ? wordsFor(slot) : ''));
    }
    return ask();
  } catch {
    return null;
  } finally {
    sqlite.exec('ROLLBACK TO planting; RELEASE planting');
    campaign.db.forget();
  }
}

/** Halves the slots until each either takes a secret unnoticed, refuses it, or changes something. */
function sortOut(slots, sorted = { unnoticed: [], refusing: [], changing: [], leaking: [] }) {
  const given = withPlanted(slots, () => ' %%Ω%%');
  if (given === unplanted) sorted.unnoticed.push(...slots);
  else if (slots.length === 1)
    sorted[given === null ? 'refusing' : /Ω|%%/.test(given) ? 'leaking' : 'changing'].push(
      ...slots,
    );
  else
    for (const half of [slots.slice(0, slots.length / 2), slots.slice(slots.length / 2)])
      sortOut(half, sorted);
  return sorted;
}

// A column that holds one of a fixed set of words fails to be read, and the failure is logged.
const quiet = vi.spyOn(console, 'error').mockImplementation(() => {});
const sorted = sortOut(columns.flatMap(({ slots }) => slots));
quiet.mockRestore();

test('every output for the players is looked at here, and each has something to show', () => {
  expect(Object.keys(ASK).toSorted()).toEqual(Object.keys(PLAYERS_OUTPUTS).toSorted());
  expect(ASK.screen().map(({ kind }) => kind)).toEqual(SCENES);
});

test('a secret in any text of the file changes nothing that the players get', () => {
  expect(sorted.leaking).toEqual([]);
  // These are keys and not words, so that with anything added they point elsewhere.
  expect(sorted.changing).toEqual([
    'conditions.abilities[].tasks[]',
    'mapChunks.layer',
    'preferences.key',
  ]);
});

test('of all the text in the file, only this reaches the players, even unmarked', () => {
  const slots = sorted.unnoticed;
  const given = withPlanted(slots, (slot) => ` Ω${slots.indexOf(slot)}Ω`);
  expect(slots.filter((_, at) => given.includes(`Ω${at}Ω`)).toSorted()).toEqual([
    'accomplishments.reward',
    'accomplishments.text',
    'attendance.name',
    'attendance.player',
    'calendar.era',
    'calendar.months[].name',
    'campaign.name',
    'characters.abilities[].effects[].outcomes[].condition',
    'characters.abilities[].effects[].outcomes[].lasts.dice',
    'characters.abilities[].name',
    'characters.abilities[].text',
    'characters.name',
    'characters.player',
    'characters.style',
    'conditions.abilities[].name',
    'conditions.name',
    'gear.abilities[].effects[].outcomes[].condition',
    'gear.abilities[].effects[].outcomes[].dice',
    'gear.abilities[].name',
    'gear.abilities[].tasks[]',
    'gear.abilities[].text',
    'gear.name',
    'hexNotes.name',
    'hexWays.name',
    'holdings.name',
    'log.event.members[].who.name',
    'log.event.reward.text',
    'log.event.task',
    'log.event.text',
    'log.event.trove.name',
    'log.event.who.name',
    'log.event.wound',
    'log.event.wound.name',
    'mapFeatures.text',
    'monsterGroups.block.knownAs',
    'nights.calendar.era',
    'nights.calendar.months[].name',
    'nights.fights[].witnessed.foes[].name',
    'nights.text',
    'nights.title',
    'places.name',
    'region.name',
    'rumours.text',
    'sides.name',
    'spells.abilities[].effects[].outcomes[].dice',
    'spells.abilities[].effects[].outcomes[].kind',
    'spells.abilities[].name',
    'spells.abilities[].text',
    'spells.name',
    'spells.range',
    'spells.text',
    // The names of the market's wares.
    'tableRows.text',
    'tasks.name',
    'troves.name',
    'wounds.abilities[].name',
    'wounds.name',
  ]);
});

/** The page and its JSON, with these words after every text of the file. */
async function pageWith(words) {
  const page = withPlanted(sorted.unnoticed, () => words, ASK.page);
  const content = await withPictures(page, (hash) => campaign.picture(hash)?.bytes);
  return { html: pageHtml(content), json: JSON.stringify(pageJson(content)) };
}

test('a secret in every text at once changes no byte of the page or of its JSON', async () => {
  const plain = await pageWith('');
  expect(plain.html).toContain('Smoke over Fenmouth');
  expect(await pageWith(' %%Ω%%')).toEqual(plain);
});

test('markup in every text at once stays text in the page', async () => {
  const namesIn = ({ nodeName, attrs = [], childNodes = [] }) => [
    nodeName,
    ...attrs.map(({ name }) => `${nodeName} ${name}`),
    ...childNodes.flatMap(namesIn),
  ];
  const plain = new Set(namesIn(parse((await pageWith('')).html)));
  // In pieces, since some texts must be short.
  for (const markup of ['"><script>', '</title><i>', "'><!--"]) {
    const { html } = await pageWith(` ${markup}`);
    expect(new Set(namesIn(parse(html))).difference(plain)).toEqual(new Set());
    expect(html).not.toContain(markup);
  }
});
