import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { Campaign } from '#campaign/campaign';
import { drive, newCampaign, startFight, tracker } from '../support/campaign';
import { scratchFolder } from '../support/folder';

const CASTER = { ways: { magic: 2 }, maxHits: 6, spells: 'Ember Lance' };

function playRound(game, fight) {
  for (const { round } = fight.view(); fight.view().round === round; ) {
    const { turn, id: fightId } = fight.view();
    if (turn) game.run('fight.act', { fightId, id: turn.actorId });
    else game.run('fight.endPhase', { fightId });
  }
}

describe('a fight resumes', () => {
  test('from the file, in the same phase with the same Hits and pending spell', () => {
    const path = join(scratchFolder(), 'Test.trove');
    const game = drive(Campaign.create(path, 'Test'));
    game.enter('Ada', CASTER);
    const fight = startFight(game, 'orc 9 hits');
    fight.act('Orc', 6, 2);
    fight.endPhase();
    fight.act('Ada');
    fight.endPhase();
    fight.act('Orc', 1);
    const before = fight.view();
    game.campaign.close();

    const reopened = drive(Campaign.open(path));
    const resumed = tracker(reopened, fight.fightId);
    expect(resumed.view()).toEqual(before);
    resumed.endPhase();
    resumed.act('Ada', [3, 4], 1);
    expect(resumed.members().map(({ hits }) => hits)).toEqual([4, 2]);
    reopened.campaign.close();
  });

  test('unchanged in round 3, after another has been prepared and played', () => {
    const game = newCampaign();
    const characterId = game.enter('Ada', { maxHits: 99, gear: 'sword' });
    const first = startFight(game, '2 orcs 99 hits');
    for (const _ of [1, 2]) playRound(game, first);
    const before = first.view();

    game.run('character.update', { characterId, status: 'benched' });
    game.enter('Bo', { maxHits: 99 });
    const second = startFight(game, 'wolf 99 hits');
    playRound(game, second);
    second.send('end');
    first.send('begin');
    expect([before.round, first.view()]).toEqual([3, before]);
  });
});

test('a weapon taken up on the sheet in mid-fight is the one fought with, until another is declared', () => {
  const game = newCampaign();
  game.enter('Ada', { maxHits: 99, gear: 'sword, axe, bow' });
  const fight = startFight(game, 'orc 99 hits');
  const idOf = (kind) => game.rows('gear').find((gear) => gear.kind === kind).id;
  const takeUp = (kind) => game.run('gear.update', { id: idOf(kind), inUse: true });
  const card = () => fight.view().sides[0].units[0];
  playRound(game, fight);
  takeUp('axe');
  expect(fight.view().turn.working).toMatch(/^axe:/);

  const ids = [card().members[0].id];
  fight.send('declare', { ids, action: 'attack', weaponId: idOf('sword') });
  playRound(game, fight);
  expect(card().detail).toContain('sword');
  takeUp('bow');
  expect([card().detail, card().members[0].intent]).toEqual(['FC 1 · bow', 'shoots at Orc']);
});

describe('a fight’s rules', () => {
  test('are those it began with, until the GM changes them for it', () => {
    const game = newCampaign();
    game.enter('Ada');
    const [begun, prepared] = [startFight(game, 'orc'), tracker(game, game.run('fight.create'))];
    game.run('rules.set', { system: 'fightmore' });
    expect(begun.view()).toMatchObject({ system: '5MAIL', ownRules: true });
    expect(prepared.view()).toMatchObject({ system: 'FIGHTMORE', ownRules: false });

    game.run('rules.set', { fightId: begun.fightId, system: 'fightmore', morale: true });
    expect(begun.view()).toMatchObject({ system: 'FIGHTMORE', turn: { mutual: true } });
    expect(game.run('rules.view').changed).toEqual(['system']);
  });

  test('start with saves and critical wounds on and the other options off, and can be reset', () => {
    const { run } = newCampaign();
    run('rules.set', { morale: true, saves: false });
    run('rules.reset', { names: ['morale', 'saves'] });
    expect(run('rules.view').rules).toMatchObject({
      system: '5mail',
      saves: true,
      criticalWounds: true,
      morale: false,
      shieldSmashing: false,
      weaponEffects: false,
      naturalsDecide: false,
    });
  });
});

describe('ending a fight', () => {
  function won(gear) {
    const game = newCampaign();
    const ada = game.enter('Ada', { maxHits: 2 });
    const bo = game.enter('Bo', { gear });
    const fight = startFight(game, 'orc 4 hits');
    fight.act('Orc', 4, 5);
    fight.act('Bo', 6, 4, 5);
    fight.endPhase(2, [3, 3]);
    return { ...game, ada, bo, fight };
  }

  test('gives a summary, and leaves Hits, letters and wounds on the sheets', () => {
    const { fight, sheetOf, ada, bo } = won('sword');
    fight.send('end', { aid: false });
    expect(fight.view().summary).toMatchObject({
      result: 'The party holds the field after 1 round',
      characters: [
        { from: 2, to: -3, note: 'down' },
        { from: 8, to: 8 },
      ],
      monsters: ['Orc: dead'],
      notable: [{ kind: 'letter' }, { kind: 'wound' }],
    });
    expect(sheetOf(ada)).toMatchObject({
      hits: -3,
      wounds: [{ name: 'cracked ribs', lasts: 'mends in 6 days' }],
    });
    expect(sheetOf(bo).tasks).toMatchObject([{ name: 'Melee', letters: 1 }]);
  });

  test.each([
    ['sword', 1],
    ['sword, doctor’s bag', 2],
  ])('with “%s” at hand, ten minutes’ aid brings the downed to %i', (gear, hits) => {
    const { run, fight, sheetOf, ada } = won(gear);
    const { minute } = run('campaign.overview');
    fight.send('end');
    expect([sheetOf(ada).hits, run('campaign.overview').minute]).toEqual([hits, minute + 10]);
    expect(fight.view().summary.characters[0].note).toMatch(`tended, now ${hits} Hit`);
  });

  test('in mid-phase still brings the critical wound that was due', () => {
    const game = newCampaign();
    const ada = game.enter('Ada', { maxHits: 2 });
    const fight = startFight(game, 'orc');
    fight.report('Orc', '2');
    fight.send('end', {}, 1);
    expect(game.sheetOf(ada).wounds).toMatchObject([{ name: 'scar' }]);
  });

  test('closes it to further turns', () => {
    const { fight, refused } = won('sword');
    fight.send('end');
    expect(refused('fight.endPhase', { fightId: fight.fightId }).sentence).toMatch('is over');
  });
});

test('a side withdraws in one step, and only the fallen who are carried can be tended', () => {
  const game = newCampaign();
  const ids = [game.enter('Ada'), game.enter('Bo', { hits: -1 }), game.enter('Cy', { hits: -1 })];
  const fight = startFight(game, 'ogre');
  const steps = game.rows('history').length;
  const sideId = fight.view().sides[0].id;
  const carrying = (carrier) => ({
    sideId,
    fallen: [{ id: fight.who('Bo').id, carrierId: fight.who(carrier).id }],
  });

  game.refused('fight.withdraw', { fightId: fight.fightId, ...carrying('Cy') });
  fight.send('withdraw', carrying('Ada'));
  expect([fight.view().verdict, game.rows('history').length]).toEqual([
    'The party has withdrawn',
    steps + 1,
  ]);
  fight.send('end');
  expect(ids.map((id) => game.sheetOf(id).hits)).toEqual([8, 1, -1]);
});

test('a third side fights both others, and an allied one fights for the party', () => {
  const game = newCampaign();
  game.enter('Ada');
  const fight = startFight(game, 'orc');
  fight.send('addFoes', { text: 'wolf 5 hits', side: { name: 'Beasts', allied: false } });
  fight.send('addFoes', { text: 'mule 5 hits', side: { name: 'Baggage', allied: true } });
  const [, foes, beasts] = fight.view().sides;
  fight.send('surrender', { sideId: foes.id });
  expect(fight.view().verdict).toBeNull();
  expect(['Ada', 'Mule'].map((name) => fight.who(name).intent)).toEqual([
    'attacks Wolf',
    'attacks Wolf',
  ]);
  fight.send('surrender', { sideId: beasts.id });
  expect(fight.view().verdict).toBe('The party holds the field');
});

test('a fight with no name takes that of its first foes, who may be named in short', () => {
  const game = newCampaign();
  game.enter('Ada');
  const fight = startFight(game, '3 skel', 'man');
  expect(fight.view().name).toBe('Skeletons');
  expect(fight.members().at(-1).name).toBe('Man');
});

test('a night’s rest gives a monster its mana back', () => {
  const game = newCampaign();
  game.enter('Ada');
  const fight = startFight(game, 'hedge witch');
  fight.endPhase();
  fight.act('Hedge witch', 1);
  fight.send('end');
  expect(game.rows('monsters')[0].mana).toBe(1);
  game.run('clock.rest');
  expect(game.rows('monsters')[0].mana).toBe(2);
});
