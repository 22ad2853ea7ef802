import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { describe, expect, test } from 'vitest';
import { Campaign } from '#campaign/campaign';
import { queryContext } from '#campaign/dispatch';
import { fightBoardOf } from '#features/players/fight-board';
import { recapOf } from '#features/players/recap';
import { StoredFight } from '#records/stored-fight';
import { lines } from '#resources/conditions';
import { drive, newCampaign, startFight, tracker } from '../support/campaign';
import { plain } from '../support/dice';
import { scratchFolder } from '../support/folder';

function party(...names) {
  const game = newCampaign();
  for (const name of names) game.enter(name, { maxHits: 30, gear: 'sword' });
  return game;
}

/** Begins a fight in which the first foes have these abilities. */
function against(game, abilities, ...foes) {
  const fightId = game.run('fight.create');
  for (const text of foes) game.run('fight.addFoes', { fightId, text });
  const fight = tracker(game, fightId);
  const { groupId, block } = fight.view().sides[1].units[0].monsters;
  game.run('monsters.updateBlock', { groupId, block: { ...block, abilities: lines(abilities) } });
  game.run('fight.begin', { fightId });
  return fight;
}

const texts = (tags) => tags.map(({ text }) => text);

describe('moving on', () => {
  test('one step takes every monster who attacks next, and leaves an ability for the GM to see', () => {
    const game = party('Ada');
    const fight = against(game, 'as an action: 1 fire', 'newt', '2 louts damage 1', 'oaf damage 1');
    const { fightId } = fight;
    expect(fight.view().attackersDue).toBe(0);
    expect(fight.report('Ada', 'miss').phaseOver).toBe(false);
    expect(fight.view().attackersDue).toBe(3);
    expect(game.run('fight.actGroup', { fightId, id: null })).toEqual({
      more: false,
      phaseOver: true,
    });
    fight.endPhase();
    expect(fight.view()).toMatchObject({ attackersDue: 0, turn: { name: 'Newt' } });
  });

  describe('with the phase’s end as the last turn’s sequel', () => {
    function fellTheNewt(mode) {
      const game = party('Ada');
      const fight = against(game, 'when it drops: 1d6 fire', 'newt', 'oaf');
      const input = { fightId: fight.fightId };
      const sequel = { when: 'phaseOver', name: 'fight.endPhase', input };
      game.run('dice.setMode', { mode });
      fight.send('aim', { ids: [fight.who('Ada').id], targetIds: [fight.who('Newt').id] });
      const results = Object.entries({ Ada: 'hit for 30', Newt: 'miss', Oaf: 'miss' }).map(
        ([name, outcome]) =>
          game.call('fight.act', { ...input, id: fight.who(name).id, outcome }, { sequel }),
      );
      const newt = () => fight.who('Newt').standing;
      return { game, fight, newt, owed: results.map(({ sequelOwed }) => sequelOwed ?? false) };
    }

    test('the phase ends, and that is undone apart from the turn', () => {
      const { game, fight, newt, owed } = fellTheNewt('app');
      expect([owed, newt()]).toEqual([[false, false, false], 'down']);
      expect(game.run('history.undo')).toBe('end of Melee');
      expect([newt(), fight.who('Oaf').acted]).toEqual(['up', true]);
    });

    test('an end that needs real dice is left owing, and the turn is kept', () => {
      const { game, fight, newt, owed } = fellTheNewt('everyone');
      expect([owed, newt(), fight.who('Oaf').acted]).toEqual([[false, false, true], 'up', true]);
      expect(game.run('campaign.steps').undo).toBe('attack on Ada');
    });
  });

  test('a phase is not over by itself while a character is about to fall', () => {
    const fight = startFight(party('Ada', 'Bo'), 'oaf');
    for (const name of ['Ada', 'Bo']) fight.report(name, 'miss');
    expect(fight.report('Oaf', 'hit for 30').phaseOver).toBe(false);
  });

  test('nor is a round, while a player could still act', () => {
    const fight = against(party('Ada'), 'flies\nas an action: 1 fire', 'newt');
    expect(fight.who('Newt').tags).toContainEqual({ text: 'Flying, out of reach', tone: 'blue' });
    expect(fight.act('Newt').phaseOver).toBe(false);
  });

  test('a player is asked about a charge in the middle of a group’s turn', () => {
    const game = party('Ada');
    const abilities = lines('when hit, 2 charges: 3 fire (Thorns)');
    game.run('character.update', { characterId: game.rows('characters')[0].id, abilities });
    const fight = startFight(game, '4 louts fc 9 damage 1');
    fight.report('Ada', 'miss');
    const { question } = game.call('fight.actGroup', { fightId: fight.fightId, id: null });
    expect(question.prompt).toBe('Does Ada spend a charge of Thorns?');
  });
});

describe('a card', () => {
  test('says what is left of an ability, and the bar gives every target’s save', () => {
    const game = party('Ada', 'Bo');
    game.enter('Cy', { maxHits: 30, ways: { steel: 4 } });
    const breath = 'as an action, 2 a day, recharges on 6: 4 fire to all enemies, Alertness halves';
    const fight = against(game, `flies\n${breath} (Breath)`, 'newt');
    const { saves, options } = fight.view().turn;
    expect(saves).toEqual([
      { save: 'Alertness', whom: 'Cy', needs: 5, chance: expect.closeTo(2 / 6) },
      { save: 'Alertness', whom: 'Ada and Bo', needs: 6, chance: expect.closeTo(1 / 6) },
    ]);
    expect(options[0].label).toBe('Use Breath (2 of 2 left, ready)');
    fight.act('Newt', 1, 1, 1);
    expect(texts(fight.who('Newt').uses)).toEqual(['Breath: 1 of 2 left, recharging']);
  });

  test('says what will take hold as the phase ends, and puts a standing reminder first', () => {
    const abilities = 'on hit: Toughness or held for 3 rounds\nhates bells';
    const fight = against(party('Ada'), abilities, 'oaf');
    expect(fight.view().sides[1].units[0].abilities[0].text).toBe('hates bells');
    fight.report('Ada', 'miss');
    expect(fight.view().turn.saves).toMatchObject([{ save: 'Toughness', whom: 'Ada', needs: 6 }]);
    fight.send('act', { id: fight.who('Oaf').id, outcome: '1' }, 1);
    expect(texts(fight.who('Ada').tags)).toContain('Held as the phase ends');
    fight.endPhase();
    expect(texts(fight.who('Ada').tags)).toContain('Held, 3 rounds');
  });
});

test('a reminder stands from its moment until the next round is over, once for all its likes', () => {
  const fight = against(party('Ada'), 'on hit: the torch gutters', '2 louts');
  const standing = () => fight.view().reminders.map(({ earlierIds }) => 1 + earlierIds.length);
  fight.report('Ada', 'miss');
  expect(standing()).toEqual([]);
  for (const name of ['Lout #1', 'Lout #2']) fight.report(name, 'hit for 1');
  fight.endPhase();
  expect([fight.view().round, standing()]).toEqual([2, [2]]);
  while (fight.view().round < 3) fight.endPhase();
  expect(standing()).toEqual([]);
});

test('a label names a foe for the GM, and the players learn nothing from it', () => {
  const game = party('Ada');
  const fight = startFight(game, '2 %%vampire%% monks named 3 hits');
  const { fightId } = fight;
  const { id, name } = fight.members().at(-1);
  const told = () => {
    const ctx = queryContext(game.campaign);
    return JSON.stringify([
      fightBoardOf(ctx.db, new StoredFight(ctx, fightId), true),
      recapOf(ctx, 1),
    ]);
  };
  const before = told();
  fight.adjust(name, { label: 'Vampire lord' });
  expect(told()).toBe(before);
  fight.send('aim', { ids: [fight.who('Ada').id], targetIds: [id] });
  expect(fight.view().turn.title).toBe('Ada attacks Vampire lord');
  fight.report('Ada', 'hit for 30');
  expect(game.log().at(-1)).toBe('Ada drops Vampire lord with 30');
  game.run('fight.end', { fightId }, { answers: [{ kind: 'roll-rest' }] });
  expect(told()).not.toMatch(/vampire|lord/i);
});

test('an emptied label gives back the number, and a character takes none', () => {
  const game = party('Ada');
  const fight = startFight(game, '2 louts');
  fight.adjust('Lout #2', { label: 'Scar' });
  fight.adjust('Scar', { label: '' });
  expect(fight.members().at(-1).name).toBe('Lout #2');
  game.refused('fight.adjust', { fightId: fight.fightId, ids: [fight.who('Ada').id], label: 'A' });
});

test('a disarmed foe fights with bare hands, and has its weapon again as soon as it is rearmed', () => {
  const fight = startFight(party('Ada'), 'oaf axe', 'rat level 1');
  fight.report('Ada', 'miss');
  const weapon = () => fight.view().turn.working.split(':')[0];
  expect(fight.members().map(({ disarmed }) => disarmed)).toEqual([false, false, null]);
  fight.adjust('Oaf', { disarmed: true });
  expect([weapon(), fight.who('Oaf').disarmed]).toEqual(['bare hands', true]);
  fight.adjust('Oaf', { disarmed: false });
  expect([weapon(), fight.who('Oaf').disarmed]).toEqual(['axe', false]);
});

test('a missed Experience Roll is part of the blow that earned it', () => {
  const game = party('Ada');
  startFight(game, 'oaf 30 hits').act('Ada', 6, 3, 2);
  const [{ text, working }] = game.run('log.recent', { limit: 5 }).entries;
  expect(plain(text)).toBe('Ada hits Oaf for 3');
  expect(plain(working.at(-1))).toContain('no letter for Ada in Melee');
});

test('a defeat names the victors', () => {
  const fight = startFight(party('Ada'), '3 louts', 'oaf');
  fight.adjust('Ada', { standing: 'surrendered' });
  expect(fight.view().verdict).toBe('The party is beaten by 3 Louts and Oaf');
});

test('a fight takes the name of its first foes only if nobody has named it', () => {
  const game = party('Ada');
  const names = [{}, { name: 'New fight' }].map((input) => {
    const fightId = game.run('fight.create', input);
    for (const text of ['2 louts', 'oaf']) game.run('fight.addFoes', { fightId, text });
    return game.run('fight.view', { fightId }).name;
  });
  expect(names).toEqual(['Louts', 'New fight']);
});

test('a format 1 campaign keeps its choices for forecasts, and its summaries word for word', () => {
  const path = join(scratchFolder(), 'Old.trove');
  copyFileSync(join(import.meta.dirname, '..', 'fixtures', 'format-1.trove'), path);
  const old = new Sqlite(path);
  old.exec(`REPLACE INTO preferences VALUES ('forecast', '{"shown":false,"resolve":"never"}')`);
  const { id, summary } = old.prepare('SELECT * FROM fights WHERE summary NOT NULL').get();
  old.close();
  const { run, campaign } = drive(Campaign.open(path));
  expect(run('forecast.settings')).toEqual({ shown: false, resolve: 'never', usesItems: false });
  expect(run('fight.view', { fightId: id }).summary).toMatchObject(JSON.parse(summary));
  campaign.close();
});
