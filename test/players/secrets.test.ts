import { describe, expect, test } from 'vitest';
import { barrow, png } from '../maps/drafting';
import { newCampaign, startFight } from '../support/campaign';
import { marked } from '../support/effects';

const sheetOf = ({ run }, id) => run('sheets.forPlayers', { characterIds: [id] }).sheets[0];
const foesOf = ({ campaign }) => campaign.showing().fight.sides[1].units;
const storyOf = ({ run }) => run('night.forPlayers', { id: 1 }).split('\n\n')[3];
const tell = ({ run }, text) => run('text.write', { page: { type: 'night', id: 1 }, text });

function changeBlock({ run, rows }, change) {
  const { id, block } = rows('monsterGroups').at(-1);
  run('monsters.updateBlock', { groupId: id, block: { ...JSON.parse(block), ...change } });
}

test('what is all secret leaves no line on a sheet, in a recap, on the board or on the map', () => {
  function play(withSecrets) {
    const game = barrow();
    const { run, rows } = game;
    const characterId = game.enter('Wren', { gear: 'sword' });
    game.reveal(0, 0);
    const fight = startFight(game, 'orc 8 hits');
    if (withSecrets) {
      run('gear.add', { characterId, text: '%%Stolen key%%' });
      run('wound.add', { characterId, name: '%%lycanthropy%%', days: null });
      run('wound.add', { characterId, name: '%%bite%%', days: 9 });
      run('wound.remove', { characterId, id: rows('wounds').at(-1).id });
      run('spell.learn', { characterId, name: '%%Hex%%' });
      run('accomplishment.add', { characterId, text: '%%Betray Tam%%', endgame: false });
      const [{ id }] = rows('accomplishments');
      run('accomplishment.setFulfilled', { characterId, id, fulfilled: true }, { overrule: true });
      const effects = marked('%%charmed%%');
      run('creatures.affect', { subjects: [fight.who('Wren').subject], effects });
      game.put('label', 1.5, 1.5, { text: '%%Loose slab%%', known: true });
    }
    return [
      sheetOf(game, characterId),
      run('night.forPlayers', { id: 1 }),
      game.campaign.showing(),
      game.send('map.forPlayers', { whole: true }),
    ];
  }
  expect(play(true)).toEqual(play(false));
});

const shared = newCampaign();

test.each([
  'Ring %%cursed: it drains life%%',
  'Ring %%cursed, and it drains life%%',
  'Ring: %%cursed, and never closed',
])('the gear typed as “%s” is only a ring to the players', (text) => {
  const game = shared;
  const characterId = game.enter('Wren');
  game.run('gear.add', { characterId, text });
  expect(sheetOf(game, characterId).gear).toEqual([
    { name: 'Ring', quantity: 1, magic: false, remarks: '', powers: [] },
  ]);
});

test('no starter plot device has its twist printed', () => {
  const game = shared;
  const characterId = game.enter('Wren');
  const table = game.rows('randomTables').find(({ role }) => role === 'plot-devices');
  for (const { id } of game.rows('tableRows').filter(({ tableId }) => tableId === table.id))
    game.run('library.giveItem', { id, characterId });
  const { gear } = sheetOf(game, characterId);
  expect(gear).toHaveLength(20);
  for (const { notes } of game.sheetOf(characterId).gear)
    expect(JSON.stringify(gear)).not.toContain(notes.replaceAll('%%', ''));
  expect(game.sheetOf(characterId).gear[0].notes).toContain('reported lost at sea');
});

describe('a link in the story', () => {
  function met(title) {
    const game = newCampaign();
    game.enter('Wren');
    return { ...game, id: game.run('note.create', { title }) };
  }

  test('keeps its words when it is cut and pasted back after a rename', () => {
    const game = met('The stranger');
    tell(game, 'We met [[The stranger]].');
    game.run('note.update', { id: game.id, title: 'Duke Orlo the murderer' });
    const { text } = game.run('night.view', { id: 1 });
    tell(game, '');
    tell(game, text);
    expect(storyOf(game)).toBe('We met The stranger.');
  });

  test('keeps its words for the players through a rename and later typing', () => {
    const game = met('The stranger');
    tell(game, 'We met [[The stranger]].');
    game.run('note.update', { id: game.id, title: 'Duke Orlo the murderer' });
    tell(game, `${game.run('night.view', { id: 1 }).text} It rained on [[Nobody]].`);
    game.run('note.create', { title: 'Nobody' });
    expect(storyOf(game)).toBe('We met The stranger. It rained on Nobody.');

    tell(game, `${game.run('night.view', { id: 1 }).text} He was [[Duke Orlo the murderer]]!`);
    expect(storyOf(game)).toMatch(/met The stranger\..*He was Duke Orlo the murderer!/);
  });

  test.each([
    ['The stranger %%Orlo%%', (id) => `[[The stranger %Orlo%@note:${id}]]`, 'The stranger'],
    ['Orlo', (id) => `[[Orlo@note:${id}|a stranger%%]] who kills%%`, 'a stranger'],
    ['The 50% man', () => '[[The 50% man]]', 'The 50% man'],
    ['Gone', () => '[[The stranger %Orlo%@note:99]]', 'The stranger'],
  ])('to “%s” gives away no secret', (title, link, words) => {
    const game = met(title);
    tell(game, `We met ${link(game.id)}`);
    expect(storyOf(game)).toBe(`We met ${words}`);
  });

  test('to a foe gives the name that the players know', () => {
    const game = met('Unused');
    startFight(game, 'Duke Orlo named');
    changeBlock(game, { knownAs: 'Masked man' });
    tell(game, 'We met [[Duke Orlo]].');
    expect(storyOf(game)).toBe('We met Masked man.');
  });
});

describe('the players’ screen', () => {
  test('has one in disguise among those whom it passes for', () => {
    const game = newCampaign();
    game.enter('Wren');
    startFight(game, '2 wardens 8 hits', 'doppelganger 8 hits');
    changeBlock(game, { knownAs: 'Warden' });
    expect(foesOf(game)).toMatchObject([{ name: '3 Wardens', state: '3 unhurt' }]);
    expect(game.run('night.forPlayers', { id: 1 })).toContain('A fight with 3 Wardens, unfinished');
  });

  test('calls the dead dead, and not down', () => {
    const game = newCampaign();
    const [characterId] = [game.enter('Wren'), game.enter('Tam')];
    const fight = startFight(game, '3 orcs 8 hits');
    game.run('character.update', { characterId, status: 'dead' });
    game.run('monsters.update', { ids: [game.rows('monsters')[0].id], hits: 0 });
    expect(fight.who('Wren')).toBeDefined();
    expect(game.campaign.showing().fight.sides.map(({ units }) => units[0].state)).toEqual([
      'Dead',
      '2 unhurt, 1 dead',
    ]);
  });

  test('shows no handout but the one that is picked', () => {
    const { run, rows, campaign } = newCampaign();
    for (const n of [1, 2]) run('handout.add', { name: `Letter ${n}`, bytes: png([n]) });
    const [first] = rows('handouts');
    run('screen.set', { show: 'handout' });
    expect(campaign.showing().kind).toBe('party');
    run('screen.set', { handoutId: first.id });
    expect(campaign.showing()).toMatchObject({ kind: 'handout', hash: first.picture });
    run('handout.remove', { id: first.id });
    expect(campaign.showing().kind).toBe('party');
  });
});
