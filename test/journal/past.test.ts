import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { describe, expect, onTestFinished, test } from 'vitest';
import { Campaign } from '#campaign/campaign';
import { wordsOf } from '#shared/domain/log';
import { barrow } from '../maps/drafting';
import { drive, newCampaign, startFight, tracker } from '../support/campaign';
import { effectsOf } from '../support/effects';
import { scratchFolder } from '../support/folder';

const told = (events) => events.map(({ text, working }) => [text, ...working].map(wordsOf));

/** An ended night with a story, a fight in a Holding, a death and a Trove. */
function played() {
  const game = barrow();
  const { run, rows, enter } = game;
  const [wren, tam, bo] = [enter('Wren', { player: 'Zoë' }), enter('Tam'), enter('Bo')];
  const note = run('note.create', { title: 'The stranger' });
  run('night.start');
  run('text.write', { page: { type: 'night', id: 1 }, text: '[[Tam]] met [[The stranger]].' });
  run('room.addResidents', { id: game.hall, text: '2 wardens 5 hits' });
  run('room.addResidents', { id: game.hall, text: 'lurker hidden' });
  const fight = tracker(game, run('fight.fromRoom', { roomId: game.hall, begin: true }));
  const effects = effectsOf('30');
  run('creatures.affect', { subjects: [fight.who('Bo').subject], effects });
  run('fight.endPhase', { fightId: fight.fightId });
  fight.adjust('Warden #1', { standing: 'surrendered' });
  fight.adjust('Tam', { standing: 'fled' });
  run('fight.end', { fightId: fight.fightId });
  const paper = { name: 'The Salt Cellar', level: 1, value: 90 };
  run('plunder.bring', { troveIds: [], paper, characterIds: [wren, tam], split: true });
  run('night.end');
  const [group] = rows('monsterGroups');
  return { ...game, wren, tam, bo, note, group, fightId: fight.fightId };
}

function pastOf({ run, bo, fightId }) {
  const { attendees, events } = run('night.view', { id: 1 });
  return {
    forPlayers: run('night.forPlayers', { id: 1 }),
    attendees,
    events: told(events),
    timeline: told(run('journal.timeline', { characterId: bo, thread: null, limit: 20 }).events),
    expeditions: run('plunder.history').map(({ summary }) => summary),
    summary: run('fights.list').length > 0 && run('fight.view', { fightId }).summary,
  };
}

describe('an ended night', () => {
  test('is the same after each deletion of a character, note, monster, Holding and fight', () => {
    const game = played();
    const before = pastOf(game);
    expect(before.forPlayers).toMatch(
      /Present: Wren \(Zoë\), Tam and Bo.*Tam met The stranger.*2 Wardens, over \d rounds?\. Of the foes, 1 surrendered\. The party withdrew/s,
    );
    expect(JSON.stringify(before.timeline)).toMatch(/"In .*A fight: .*, in Barrow/);
    const deletions = {
      'character.remove': { characterId: game.tam },
      'note.remove': { id: game.note },
      'monsters.remove': { ids: game.rows('monsters').map(({ id }) => id) },
      'holding.remove': { id: game.holdingId },
    };
    for (const [name, input] of Object.entries(deletions)) {
      game.run(name, input);
      expect(pastOf(game), name).toEqual(before);
    }
    game.run('fight.remove', { fightId: game.fightId });
    expect(pastOf(game)).toEqual({ ...before, summary: false });
  });

  test('tells the players the same after everything in it is renamed', () => {
    const { run, wren, tam, note, group, holdingId, fightId } = played();
    const before = run('night.forPlayers', { id: 1 });
    run('character.update', { characterId: wren, name: 'Lark', player: 'Sam', hireling: true });
    run('character.update', { characterId: tam, name: 'Tam the traitor' });
    run('note.update', { id: note, title: 'Duke Orlo the murderer' });
    const block = { ...JSON.parse(group.block), name: 'Ghoul', plural: 'Ghouls', knownAs: 'Ghoul' };
    run('monsters.updateBlock', { groupId: group.id, block });
    run('holding.update', { id: holdingId, name: 'The Duke’s lair' });
    run('fight.rename', { fightId, name: 'The Duke’s ambush' });
    run('night.attend', { id: 1, characterId: wren, present: true });
    expect(run('night.forPlayers', { id: 1 })).toBe(before);
  });

  test('keeps its dates through each change of calendar, which the coming night follows', () => {
    const game = played();
    const dates = (id) => [
      game.run('night.forPlayers', { id }),
      game.run('night.view', { id }),
      game.run('night.log', { id, lineId: null }),
    ];
    const today = { day: 9, month: 1, year: 1247 };
    const name = (name) =>
      game.run('calendar.set', { months: [{ name, days: 30 }], era: '', today });
    const first = dates(1);
    name('Thaw');
    game.run('night.end');
    const second = dates(2);
    name('Frost');
    expect([dates(1), dates(2)]).toEqual([first, second]);
    expect([1, 2, 3].map((id) => game.run('night.view', { id }).when)).toEqual([
      expect.stringMatching(/Day 1$/),
      '9 Thaw 1247',
      '9 Frost 1247',
    ]);
  });

  test.each([
    ['The party won.', { Orc: 'surrendered' }],
    ['The party won.', { Tam: 'fled', Orc: 'fled' }],
    ['The party lost.', { Wren: 'surrendered', Tam: 'surrendered' }],
    ['The party withdrew.', { Wren: 'fled', Tam: 'fled' }],
    ['It was broken off.', {}],
  ])('tells the players “%s” of a fight that ended with %j', (told, standings) => {
    const game = newCampaign();
    for (const name of ['Wren', 'Tam']) game.enter(name);
    const fight = startFight(game, 'orc');
    for (const [name, standing] of Object.entries(standings)) fight.adjust(name, { standing });
    fight.send('end');
    const ending = () => game.run('night.forPlayers', { id: 1 }).trim().slice(-told.length);
    expect(ending()).toBe(told);
    game.run('night.end');
    game.run('fight.remove', { fightId: fight.fightId });
    expect(ending()).toBe(told);
  });

  test('gains no fight that was only prepared on it, and no foe who came later', () => {
    const game = newCampaign();
    const { run } = game;
    game.enter('Wren');
    const fight = startFight(game, 'orc', 'imp hidden');
    const fightId = run('fight.create');
    run('fight.addFoes', { fightId, text: 'dragon level 9' });
    run('night.end');
    const before = run('night.forPlayers', { id: 1 });
    fight.adjust('Imp', { hidden: false });
    fight.send('end');
    run('fight.begin', { fightId });
    expect(run('night.forPlayers', { id: 1 })).toBe(before);
  });

  test('can still have its roll corrected for a character who has been deleted', () => {
    const { run, tam } = played();
    run('character.remove', { characterId: tam });
    run('night.attend', { id: 1, characterId: tam, present: false });
    expect(run('night.forPlayers', { id: 1 })).toContain('Present: Wren (Zoë) and Bo\n');
  });
});

describe('a deleted character', () => {
  test('leaves gear and thalers to the party, and the GM is told so', () => {
    const { run, enter, log } = newCampaign();
    const characterId = enter('Wren', { gear: 'sword, 3 torches', thalers: 12 });
    expect(run('character.remove', { characterId })).toBe(
      'Deleted Wren. The party’s Treasury now has their Sword, 3 Torches and 12 thalers.',
    );
    expect(run('party.roster')).toMatchObject({
      characters: [],
      purse: 12,
    });
    expect(run('party.stash')).toMatchObject([{ name: 'Sword' }, { name: 'Torches', quantity: 3 }]);
    expect(log().at(-1)).toBe('The GM deletes Wren');
  });

  test('leaves no debt to the party', () => {
    const { run, enter } = newCampaign();
    const characterId = enter('Wren');
    run('thalers.record', { characterId, thalers: 5, to: 'spent', reason: '' }, { overrule: true });
    expect(run('character.remove', { characterId })).toBe(
      'Deleted Wren. Their debt of 5 thalers is written off.',
    );
    expect(run('party.roster').purse).toBe(0);
  });

  test('stays on the roll of a night that has begun, and is on none after it', () => {
    const { run, enter } = newCampaign();
    const names = (id) => run('night.view', { id }).attendees.map(({ name }) => name);
    const wren = enter('Wren');
    run('night.start');
    const tam = enter('Tam');
    run('character.remove', { characterId: wren });
    run('night.end');
    run('night.attend', { id: 2, characterId: tam, present: false });
    run('character.remove', { characterId: tam });
    expect([names(1), names(2)]).toEqual([['Wren', 'Tam'], []]);
  });
});

describe('a format 1 campaign', () => {
  function opened(prepare = () => {}) {
    const path = join(scratchFolder(), 'Old.trove');
    copyFileSync(join(import.meta.dirname, '..', 'fixtures', 'format-1.trove'), path);
    const old = new Sqlite(path);
    prepare(old);
    old.close();
    const campaign = Campaign.open(path);
    onTestFinished(() => campaign.close());
    return drive(campaign);
  }

  test('keeps its ended nights through every deletion, as they were before the upgrade', () => {
    const { run, rows, campaign } = opened();
    const nights = rows('nights').filter(({ endedAt }) => endedAt !== null);
    const past = () =>
      nights.map(({ id }) => [
        run('night.forPlayers', { id }),
        told(run('night.view', { id }).events),
      ]);
    const before = past();
    expect(before.flat().join()).toMatch(/Present: .*A fight with .*, over/s);
    campaign.db.sqlite.exec("SAVEPOINT unwritten; UPDATE nights SET fights = '[]'");
    expect(past(), 'read from the fights themselves').toEqual(before);
    campaign.db.sqlite.exec('ROLLBACK TO unwritten; RELEASE unwritten');
    campaign.db.forget();

    campaign.db.transaction(() => {
      for (const { id } of rows('fights')) run('fight.remove', { fightId: id });
      for (const { id } of rows('characters')) run('character.remove', { characterId: id });
      for (const { id } of rows('holdings')) run('holding.remove', { id });
    });
    expect(past()).toEqual(before);
  });

  test('has the twists of its plot devices marked wherever they are, but for those edited', () => {
    const twist = 'as big as a barrel, and it taps back';
    const { rows } = opened((old) =>
      old.exec(`
        UPDATE tableRows SET text = text || ', twice' WHERE name = 'A warrant';
        UPDATE troves SET special = 'A warm egg: ${twist}' WHERE id = 1;
        UPDATE ledger SET goods = 'A warm egg: ${twist}' WHERE id = 1;
        UPDATE gear SET notes = '${twist}' || char(10) || 'Kept in straw' WHERE id = 1;
        UPDATE gear SET notes = '%%Mine' || char(10) || '${twist}' || char(10) || '%%' WHERE id = 2`),
    );
    const marked = (game) =>
      game('tableRows').flatMap(({ name, text }) => (name && text.includes('%%') ? text : []));
    expect(marked(rows)).toEqual(
      marked(newCampaign().rows).filter((text) => !text.startsWith('A warrant')),
    );
    expect([rows('troves')[0].special, rows('ledger')[0].goods]).toEqual(
      Array(2).fill(`A warm egg: %%${twist}%%`),
    );
    expect(rows('gear').slice(0, 2)).toMatchObject([
      { notes: `%%${twist}%%\nKept in straw` },
      { notes: `%%Mine\n${twist}\n%%` },
    ]);
  });
});
