import { describe, expect, test } from 'vitest';
import { lines } from '#resources/conditions';
import { STYLES } from '#shared/terms';
import { newCampaign } from '../support/campaign';
import { computer, copyOfFixture } from '../support/safety';
import { barrow, blankMap } from './drafting';

/** Ada leads Bo and Cy, who have 8 Hits each and save on a 6. */
function trapped(text, details = {}) {
  const g = barrow();
  const ids = ['Ada', 'Bo', 'Cy'].map((name) => g.enter(name, details[name]));
  const id = g.put('trap', 7.5, 1.5, { text: 'Pit', abilities: lines(text, 'when sprung') });
  const on = (...places) => places.map((place) => ({ type: 'character', id: ids[place] }));
  return {
    ...g,
    id,
    on,
    spring: (subjects, ...rolls) => g.withDice('trap.spring', { id, subjects }, ...rolls),
    hits: () => ids.map((characterId) => g.sheetOf(characterId).hits),
  };
}

describe('a trap that is sprung', () => {
  test('falls on the leader, with real dice, and one undo takes it back', () => {
    const g = trapped('Alertness or 1d6 falling and poisoned for 1 hour');
    const before = g.snapshot();
    g.spring([], 2, 5);
    expect(g.hits()).toEqual([3, 8, 8]);
    expect(g.log().slice(-2)).toEqual([
      'A trap is sprung on Ada',
      'The trap: Ada fails, loses 5, is poisoned for 1 hour',
    ]);
    expect(g.run('history.undo')).toBe('springing a trap');
    expect(g.snapshot()).toEqual(before);
  });

  test('passes over a leader who is down', () => {
    const g = trapped('3', { Ada: { hits: 0 } });
    g.spring([]);
    expect(g.hits()).toEqual([0, 5, 8]);
    expect(g.run('explore.thing', { id: g.id }).traps[0].caught).toMatchObject([{ name: 'Bo' }]);
  });

  test('catches as many as each of its effects names, unless the GM chooses', () => {
    const g = trapped('3; 2 to up to 2 enemies\n1 to the party');
    g.spring([]);
    expect(g.hits()).toEqual([2, 5, 7]);
    g.spring(g.on(2, 2));
    expect(g.hits()).toEqual([2, 5, 1]);
  });

  test('keeps to its chances and its charges', () => {
    const g = trapped('1 in 6, 1 charge: 3 (Needle)');
    g.spring([], 2);
    expect([g.hits()[0], g.log().at(-1)]).toEqual([8, 'Needle: nothing happens']);
    g.spring([], 1);
    g.spring([]);
    expect([g.hits()[0], g.log().at(-1)]).toEqual([5, 'Needle: nothing happens']);
  });

  test('shows its reminders, and summons into its room unless that is saved against', () => {
    const g = trapped('a bell rings below\nAlertness or summons 2 skeletons');
    g.spring([], 6, 1);
    expect(g.log()).toContain('The trap: a bell rings below');
    expect(g.roomView(g.crypt).living).toBe(0);
    g.spring([], 1, 3, 4);
    expect(g.roomView(g.crypt)).toMatchObject({
      living: 2,
      residents: [{ block: { name: 'Skeleton' } }],
    });
  });

  test('meets the defences of a monster that is led into it', () => {
    const g = trapped('4 fire');
    g.run('room.addResidents', { id: g.crypt, text: 'strawjack 20 hits' });
    const scarecrow = () => g.roomView(g.crypt).residents[0].members[0];
    g.spring([{ type: 'monster', id: scarecrow().id }]);
    expect(scarecrow().hits).toBe(12);
  });

  test('needs somebody to fall on, but no lines', () => {
    const g = barrow();
    const id = g.put('trap', 1.5, 1.5, { text: 'Pit' });
    expect(g.refused('trap.spring', { id }).sentence).toBe('Nobody is here to spring it.');
    expect(g.refused('trap.spring', { id: g.plain }).sentence).toBe('That is not a trap.');
    g.enter('Ada');
    g.run('trap.spring', { id });
    expect(g.run('explore.thing', { id }).traps[0].state).toBe('sprung');
  });
});

test('a move says which traps it met, and the key gives a trap that has only lines', () => {
  const g = trapped('3');
  g.run('map.updateFeature', { id: g.id, text: '' });
  g.run('explore.enter', { roomId: g.crypt });
  expect(g.send('explore.front').traps).toMatchObject([{ id: g.id }]);
  expect(g.send('map.key').remarks).toMatchObject([
    { title: 'Trap', roomId: g.crypt, abilities: lines('3', 'when sprung') },
  ]);
});

test('the players get nothing of the lines of a trap that they know of', () => {
  const g = trapped('');
  g.run('explore.enter', { roomId: g.crypt });
  g.run('map.updateFeature', { id: g.id, known: true });
  const given = () => [g.campaign.showing(), g.send('map.forPlayers', { whole: true })];
  const before = given();
  expect(g.seen().marks).toContainEqual(expect.objectContaining({ kind: 'trap' }));
  g.run('map.updateFeature', { id: g.id, abilities: lines('Toughness or dies', 'when sprung') });
  expect(given()).toEqual(before);
});

test.each(STYLES)(
  'a generated %s has a working trap, which is worse at a higher level',
  (style) => {
    const trapAt = (level) => {
      const g = blankMap(newCampaign(), { level });
      g.run('holding.rollMap', { id: g.holdingId, style, seed: 'owl' });
      return g.map().features.find(({ kind }) => kind === 'trap');
    };
    const [low, high] = [trapAt(1), trapAt(12)];
    expect(high.text).toBe(low.text);
    expect(low.abilities[0]).toMatchObject({ moment: 'when sprung', type: 'trigger' });
    expect([low, high].map(({ abilities }) => abilities[0].effects[0].save.modifier)).toEqual([
      0, -1,
    ]);
  },
);

test('a trap of format 1 keeps its words, and is given no lines', async () => {
  const { open, folder } = computer();
  const { run } = await open(copyOfFixture('format-1.trove', folder));
  expect(
    run('map.view', { holdingId: 1 }).features.filter(({ kind }) => kind === 'trap'),
  ).toMatchObject([{ text: 'Rotten floor over the drain: 1d6', abilities: [], spent: null }]);
});
