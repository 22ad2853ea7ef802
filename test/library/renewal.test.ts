import { describe, expect, test } from 'vitest';
import { EMPTY_TROVE, troveRows } from '#records/holdings';
import { bestiaryOf, conditionKinds, grimoire } from '#records/library/entries';
import { itemsOf } from '#records/library/items';
import { writeAbilities } from '#shared/abilities/write';
import { newCampaign } from '../support/campaign';
import { openCopy } from '../support/safety';

const offersOf = (game) => game.run('renewal.offers');
const accept = (game, offers = offersOf(game)) =>
  game.run('renewal.accept', { keys: offers.map(({ key }) => key) });
const named = (all, name) => all.filter((one) => one.name === name);
const linesIn = ({ abilities }) => writeAbilities(JSON.parse(abilities));

function libraryOf({ campaign: { db } }) {
  const all = [bestiaryOf(db), grimoire.all(db), itemsOf(db), conditionKinds.all(db)];
  return all.map((entries) =>
    Object.fromEntries(entries.map(({ id: _, ...one }) => [one.name, one])),
  );
}

test('a new campaign is offered nothing', () => {
  const game = newCampaign();
  game.run('renewal.seen');
  expect([game.run('renewal.status'), offersOf(game)]).toEqual(['none', []]);
});

describe('an upgraded campaign', () => {
  test('is told once, and being told costs it no redo', () => {
    const game = openCopy('format-1-undone.trove');
    const steps = game.rows('history');
    expect(game.run('renewal.status')).toBe('unseen');
    game.run('renewal.seen');
    expect([game.run('renewal.status'), game.rows('history')]).toEqual(['seen', steps]);
  });

  test.each(['format-1-undone.trove', 'format-1-conditions.trove'])(
    'that takes everything has a new campaign’s library: %s',
    (fixture) => {
      const game = openCopy(fixture);
      accept(game);
      expect(libraryOf(game)).toEqual(libraryOf(newCampaign()));
      expect(offersOf(game)).toEqual([]);
    },
  );

  test('is changed by no preview, and takes its whole update back with one undo', () => {
    const game = openCopy('format-1.trove');
    const before = game.snapshot();
    const offers = offersOf(game);
    expect(game.snapshot()).toEqual(before);
    accept(game, offers);
    expect(offersOf(game)).toEqual([]);
    for (const table of ['characters', 'ledger', 'log', 'dice'])
      expect(game.rows(table), table).toEqual(before[table]);
    expect(game.run('history.undo')).toBe(`update of ${offers.length} entries`);
    expect(game.snapshot()).toEqual(before);
  });

  test('renews what is ticked, with its copies in play, which keep their Hits and stay spent', () => {
    const game = openCopy('format-1-conditions.trove');
    const [monsters, spells] = libraryOf(newCampaign());
    const [{ id, characterId }] = named(game.rows('spells'), 'Ember Lance');
    game.run('spell.setReady', { characterId, id, ready: false });
    const [{ text: special }] = named(game.rows('tableRows'), 'Hearth flask');
    troveRows.insert(game.campaign.db, { ...EMPTY_TROVE, name: 'Hoard', level: 1, special });
    const before = game.snapshot();
    const offers = ['Skeleton', 'Ember Lance', 'Hearth flask'].flatMap((name) =>
      named(offersOf(game), name),
    );
    expect(
      offers.flatMap(({ name, places }) => places.map((place) => `${name}: ${place}`)),
    ).toEqual([
      'Skeleton: Library',
      'Skeleton: Skeletons',
      'Ember Lance: Library',
      'Ember Lance: Ada',
      'Hearth flask: Library',
      'Hearth flask: Ada',
      'Hearth flask: Hoard',
    ]);
    accept(game, offers);

    const [goblins, skeletons] = game.rows('monsterGroups');
    expect(goblins).toEqual(before.monsterGroups[0]);
    expect(JSON.parse(skeletons.block).abilities).toEqual(monsters.Skeleton.abilities);
    expect(game.rows('monsters')).toEqual(before.monsters);
    const [lance] = named(game.rows('spells'), 'Ember Lance');
    expect(JSON.parse(lance.abilities)).toEqual(spells['Ember Lance'].abilities);
    expect(lance.readyAt).toBe(named(before.spells, 'Ember Lance')[0].readyAt);
    expect(linesIn(named(game.rows('gear'), 'Hearth flask')[0])).toContain('heals');
    expect(game.rows('troves')[0].specialAbilities).toContain('heals');
    expect(named(game.rows('bestiary'), 'Goblin')).toEqual(named(before.bestiary, 'Goblin'));
    expect(game.refused('renewal.accept', { keys: [offers[0].key] }).sentence).toMatch(
      /changed since/,
    );
    expect(game.refused('renewal.accept', { keys: [] }).sentence).toBe('Tick something to update.');
  });

  test('keeps an edited starter as its own, and a deleted one deleted', () => {
    const game = openCopy('format-1-conditions.trove');
    const idOf = (table, name) => named(game.rows(table), name)[0].id;
    game.run('library.updateMonster', { id: idOf('bestiary', 'Ghoul'), armour: 'heavy' });
    game.run('library.updateSpell', { id: idOf('grimoire', 'Poppy Wind'), level: 2 });
    game.run('library.updateItem', {
      id: idOf('tableRows', 'Quiet Knife'),
      text: '+1 damage. It hums.',
    });
    game.run('library.remove', { section: 'bestiary', id: idOf('bestiary', 'Dragon') });
    const [monstersBefore, spellsBefore] = libraryOf(game);
    accept(game);

    const [monsters, spells, items] = libraryOf(game);
    expect([spells['Poppy Wind'], monsters.Dragon]).toEqual([
      spellsBefore['Poppy Wind'],
      undefined,
    ]);
    expect({ ...monsters.Ghoul, abilities: [] }).toEqual({
      ...monstersBefore.Ghoul,
      abilities: [],
    });
    expect(writeAbilities(monsters.Ghoul.abilities).split('\n')).toEqual([
      'Has the manners of the last person it ate, and some of the memories.',
      'on hit: Toughness or paralysed for 1 round',
    ]);
    expect(items['Quiet Knife']).toMatchObject({
      text: '+1 damage. It hums.',
      abilities: [{ type: 'bonus', amount: 1, kind: 'damage' }],
    });
  });

  test('has lines proposed for its own reminders, whose other words and secrets stay', () => {
    const game = openCopy('format-1-conditions.trove');
    const rest = '\nTaught by [[Odo]], %%who is%%\n%%the traitor%% of the keep.';
    expect(linesIn(game.rows('characters')[0])).toBe(`Strikes first.${rest}`);
    expect(game.rows('characters')[0].abilities).not.toContain('quality');
    accept(game, named(offersOf(game), 'Ada'));
    expect(linesIn(game.rows('characters')[0])).toBe(`strikes first${rest}`);
  });
});
