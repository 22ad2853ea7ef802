import fc from 'fast-check';
import { expect, test } from 'vitest';
import { KINDS } from '#records/search/sources';
import { AWKWARD } from '../support/awkward';
import { newCampaign } from '../support/campaign';
import { everyFeature } from '../support/every-feature';

const game = everyFeature(':memory:');
const night = game.rows('nights').at(-1).id;

/** Marked words are in «guillemets». */
const shown = (parts) => parts.map((part, i) => (i % 2 ? `«${part}»` : part)).join('');
const find = (text, { run } = game) =>
  run('search.find', { text }).map((hit) => ({
    ...hit,
    title: shown(hit.title),
    facts: shown(hit.facts),
    snippet: shown(hit.snippet),
  }));

test.each(['wren arm', 'ARM, wren', 'wren’s arm', 'When did Wren lose that arm?'])(
  '“%s” says when the arm was lost',
  (text) =>
    expect(find(text)[0]).toMatchObject({
      title: 'lost «arm»',
      facts: `«Wren» · Game night ${night} · 3 Thaw 1247 AR · for good`,
    }),
);

test.each(['baron seal', 'barons seal', "Who has the Baron's seal?"])(
  '“%s” says who holds the seal, and since when',
  (text) =>
    expect(find(text)[0]).toMatchObject({
      title: '«Baron’s» «seal»',
      facts: expect.stringContaining(`Wren has it · since game night ${night}`),
    }),
);

const BY_KIND = {
  character: 'herons',
  note: 'margrave hunts',
  holding: 'painted hall',
  place: 'fenmouth',
  hex: 'drowned milestone',
  wound: 'lost arm',
  gear: 'coracle',
  accomplishment: 'unhorse margrave',
  night: 'lamplighter',
  fight: game.rows('fights').at(-1).name,
  room: 'pigeons scatter',
  reminder: 'tithe due',
  rumour: 'beacon burns green',
  plan: 'oil doubles',
  trove: 'amber astrolabe',
  task: 'ysolde heraldry',
  condition: 'paralysed',
  knownSpell: 'wren ember',
  handout: 'ransom letter',
  bestiary: 'skeleton',
  spell: 'ember lance',
  item: game.rows('tableRows').find(({ name }) => name).name,
  table: game.rows('randomTables')[0].name,
  resident: 'quillon',
  event: 'gives wren wound',
  entry: 'ferry toll',
  recurring: 'rent loft',
  mapText: 'chalk arrow',
  tableRow: game.rows('tableRows').findLast(({ name }) => !name).text,
  line: 'wren climbing',
};

test.each(KINDS)('a %s is found by its words, and leads somewhere', (kind) => {
  const { target } = find(BY_KIND[kind]).find(({ key }) => key.startsWith(`${kind}:`));
  if (target.to === 'subject') expect(game.run('links.locate', target.subject).view).toBeTruthy();
  else if (target.to === 'rumour')
    expect(game.run('rumour.list').map(({ id }) => id)).toContain(target.id);
  else if (target.to === 'condition')
    expect(game.rows('conditionKinds').map(({ id }) => id)).toContain(target.id);
  else if (target.to === 'goods') expect(game.run('treasury.history', target.of).name).toBeTruthy();
  else if (target.to === 'sheet') {
    const sheet = game.run('character.sheet', { characterId: target.characterId });
    expect(sheet[target.row.list].map(({ id }) => id)).toContain(target.row.id);
  } else expect(['track', 'log', 'treasury', 'calendar', 'handouts', 'hex']).toContain(target.to);
});

test('a wound leads to its row of the sheet, and once mended to its line in the log', () => {
  const own = newCampaign();
  const characterId = own.enter('Quorl');
  own.run('wound.add', { characterId, name: 'split lip', days: 1 });
  const target = () => find('split lip', own).find(({ kind }) => kind === 'Wound').target;
  expect(target()).toMatchObject({ to: 'sheet', characterId, row: { list: 'wounds' } });
  const { id } = own.rows('log').at(-1);
  own.run('clock.pass', { minutes: 2 * 24 * 60 });
  expect(target()).toMatchObject({ to: 'log', id });
});

test.each([
  ['eowald', 'Margrave «Éowald»'],
  ['ÉOW', 'Margrave «Éowald»'],
  ['aeroskobing vau', '«Ærøskøbing» «Vaults»'],
  ['obrien', '«O\'Brien» "the Bold"'],
  ['brien bold', '«O\'Brien» "the «Bold»"'],
])('%s finds %s, whatever the case and accents', (text, title) =>
  expect(find(text)[0].title).toBe(title),
);

test('a word is found after each of its letters, however long it is', () => {
  const own = newCampaign();
  const word = 'Xanthoconiteshadowgate';
  own.run('note.create', { title: word });
  own.run('note.create', { title: '龍の洞窟' });
  for (let length = 1; length <= word.length; length++)
    expect(find(word.slice(0, length), own).map(({ title }) => title)).toContain(`«${word}»`);
  expect(find('洞窟', own)[0].title).toBe('龍の«洞窟»');
});

test('a name ranks above prose, and an old exact name above newer ones that only begin alike', () => {
  const own = newCampaign();
  own.run('note.create', { title: 'Zed' });
  for (let n = 0; n < 40; n++) own.run('note.create', { title: `Zedekiah ${n}`, text: 'Zed Zed' });
  own.run('note.create', { title: 'Gossip', text: 'Quorl, Quorl and Quorl again.' });
  own.run('place.add', { name: 'Quorl’s Ferry' });
  expect(find('zed', own)[0].title).toBe('«Zed»');
  expect(find('quorl', own).map(({ kind, byName }) => [kind, byName])).toEqual([
    ['Place', true],
    ['Note', false],
  ]);
});

test('what is written of a character comes before the things that she only carries', () => {
  const own = newCampaign();
  own.enter('Quorl', { gear: 'rope, knife' });
  const id = own.run('library.add', { section: 'spells', name: 'Hush' });
  own.run('library.updateSpell', { id, text: 'Devised by Quorl.' });
  const kinds = find('quorl', own).map(({ kind }) => kind);
  expect(kinds[0]).toBe('Character');
  expect(kinds.slice(kinds.indexOf('Spell'))).toContain('Gear');
});

test('a flood of one kind does not hide another', () => {
  const own = newCampaign();
  own.run('note.create', { title: 'Gossip', text: 'Quorl lies.' });
  const characterId = own.enter('Quorl');
  for (let n = 0; n < 70; n++)
    own.run('thalers.record', { characterId, thalers: 1, to: 'earned', reason: '' });
  const kinds = find('quorl', own).map(({ kind }) => kind);
  expect(new Set(kinds.slice(0, 12))).toEqual(new Set(['Character', 'Note', 'Log', 'Ledger']));
});

test('a snippet is the passage around the word, without Markdown or a link’s address', () => {
  const own = newCampaign();
  own.enter('Wren');
  const filler = 'Nothing happened. '.repeat(50);
  own.run('note.create', { title: 'Diary', text: `${filler}[[Wren]] met **Quorl**. ${filler}` });
  const [{ snippet }] = find('quorl', own);
  expect(snippet).toMatch(/^….* Wren met «Quorl»\. Nothing.*…$/);
  expect(snippet.length).toBeLessThan(160);
  expect(find('diary character', own)).toEqual([]);
});

test.each(AWKWARD)('%s is found by typing it, and comes back as it was typed', (name) => {
  const [hit] = game.run('search.find', { text: name });
  expect([hit.kind, hit.title.join('')]).toEqual(['Character', name]);
});

test('any typed text is a safe query', () => {
  const syntax = [
    ...'"\'*^:-+(){},\\\0\ud800½\u0301 ',
    'AND',
    'OR',
    'NOT',
    'NEAR(',
    'words:',
    'wren',
  ];
  const typed = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.string({ unit: fc.constantFrom(...syntax) }),
  );
  const answers = (text) => game.call('search.find', { text }).kind === 'done';
  fc.assert(fc.property(typed, answers), {
    seed: 1,
    numRuns: 300,
    examples: [['a b '.repeat(9999)]],
  });
  expect(find('coracle NOT').concat(find('"*'))).toEqual([]);
});
