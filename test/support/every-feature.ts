import { createSample } from '#campaign/sample/index';
import { readWatabou } from '#formats/maps/watabou';
import { lines } from '#resources/conditions';
import { FIRST_POSITION } from '#shared/blanks';
import { feature } from '#shared/map/features';
import { heartOf } from '#shared/map/shapes';
import { squareAt } from '#shared/map/squares';
import { AWKWARD } from './awkward';
import { drive, tracker } from './campaign';
import { effectsOf, firstSpell } from './effects';
import { takeTheRoad } from './every-journey';
import { drawRegion } from './every-region';
import { keepTown } from './every-town';
import { generateWorld } from './every-world';
import { realPng, watabou } from './maps';
import { haltDowntime, plot } from './plots';

function keepTime({ run, rows }) {
  const months = ['Thaw', 'Seedfall', 'Harvest'].map((name) => ({ name, days: 30 }));
  run('calendar.set', { months, era: 'AR', today: { day: 3, month: 1, year: 1247 } });
  run('reminder.save', {
    text: 'The tithe falls due',
    day: 20,
    month: 3,
    year: 1247,
    everyDays: 90,
  });
  run('reminder.save', { text: 'Market day', day: 4, month: 1, year: 1247 });
  run('reminder.setDone', { id: rows('reminders').at(-1).id, done: true });
}

function meetWren({ run, withDice, enter, rows, sheetOf }) {
  const wren = enter('Wren', {
    player: 'Zoë',
    thalers: 40,
    gear: 'sword, shield',
    spells: 'Ember Lance',
    tasks: [{ name: 'Climbing', letters: 3, master: false }],
    accomplishments: [{ text: 'Unhorse the margrave', state: 'open' }],
  });
  run('character.setPortrait', { characterId: wren, bytes: realPng(32, 32) });
  run('gear.add', { characterId: rows('characters')[0].id, text: 'Baron’s seal' });
  run('gear.give', { id: rows('gear').at(-1).id, toId: wren });
  run('gear.add', { characterId: null, text: 'folding coracle' });
  run('thalers.record', { characterId: wren, thalers: 7, to: 'spent', reason: '=Ferry toll' });
  withDice('task.roll', { characterId: wren, task: 'Climbing', stat: 'physique' }, 6, 6);
  run('power.use', firstSpell(sheetOf(wren)), { overrule: true });
  run('wound.add', { characterId: wren, name: 'lost arm', days: null });
  return wren;
}

function delve(game) {
  const { run, rows } = game;
  const id = run('holding.create', { name: 'Ærøskøbing Vaults', place: 'Fenmouth', level: 2 });
  const room = rows('rooms').at(-1);
  run('room.update', { id: room.id, name: 'Gargoyle loft', readAloud: 'Pigeons scatter.' });
  run('room.addResidents', { id: room.id, text: 'Quillon the Hermit named' });
  run('trove.update', {
    id: rows('troves').at(-1).id,
    special: 'Amber astrolabe',
    specialWorth: 75,
    specialAbilities: lines('+1 to Tracking'),
  });
  run('room.addResidents', { id: rows('rooms').at(-2).id, text: '2 wolves hidden' });
  run('holding.update', { id, wanderers: '1d4 goblins' });
  run('room.addResidents', { id: room.id, text: 'Stray' });
  run('monsters.remove', { ids: [rows('monsters').at(-1).id] });
  const painted = run('holding.create', { name: 'Painted Hall', level: 1, stock: false });
  run('map.setPicture', {
    holdingId: painted,
    picture: { width: 600, height: 400, bytes: realPng(600, 400) },
  });
  run('map.addRoom', {
    holdingId: painted,
    shape: { kind: 'rect', x: 0, y: 0, width: 2, height: 2 },
  });
  run('map.updateFeature', { id: rows('mapFeatures')[0].id, linkId: id, text: 'Chalk arrow' });
  const trap = rows('mapFeatures').find(({ kind }) => kind === 'trap');
  const snare = '3 charges: Alertness or prone for 1 minute (Snare)\n%%a bell rings below%%';
  run('map.updateFeature', { id: trap.id, abilities: lines(snare, 'when sprung') });
  run('trap.spring', { id: trap.id });
  run('handout.add', { name: 'Ransom letter', bytes: realPng(40, 60) });

  run('meeting.roll', { roomId: room.id });
  const fightId = run('fight.fromRoom', { roomId: room.id, begin: true });
  const fight = tracker(game, fightId);
  for (let turn = 0; turn < 6 && fight.view().turn; turn++)
    game.call('fight.act', { fightId, id: fight.view().turn.actorId });
  run('fight.surrender', { fightId, sideId: fight.view().sides[1].id });
  run('fight.end', { fightId });
}

function advance({ run, enter, rows }) {
  const characterId = enter('Ysolde', {
    ways: { steel: 1, magic: 2, arts: 1 },
    tasks: [{ name: 'Heraldry', letters: 6, master: true }],
    spells: 'Knit Flesh',
  });
  run('character.update', {
    characterId,
    fcOverride: 3,
    rank: 'rear',
    maxMana: 7,
    style: 'School of the Reed',
    abilities: lines('Bend and return\n+1 damage while charging (Low thrust)'),
  });
  for (const spending of [{ on: 'reward', text: 'A manor' }, { on: 'level' }]) {
    const endgame = spending.on === 'reward';
    run(
      'accomplishment.add',
      { characterId, text: `Earn a ${spending.on}`, endgame },
      { overrule: true },
    );
    const { id } = rows('accomplishments').at(-1);
    run('accomplishment.setFulfilled', { characterId, id, fulfilled: true }, { overrule: true });
    run('accomplishment.spend', { characterId, id, spending }, { overrule: true });
  }
  run('level.take', { characterId, way: 'magic' });
  run('level.grant', { characterId }, { overrule: true });
  run('level.take', { characterId, way: 'arts' });

  const fallen = enter('Poor Osric', { hireling: true, thalers: 3 });
  run('character.update', { characterId: fallen, status: 'dead' });
  run('character.mourn', { characterId: fallen, heir: 'party', replacement: null });
  const maud = enter('Old Maud', { wounds: [{ name: 'lost leg', days: null }] });
  run('character.update', { characterId: maud, status: 'retired' });
  return characterId;
}

function trade({ run, rows }, characterId) {
  run('gear.add', { characterId, text: '3 opals, zweihander', source: 'A pedlar', price: 0 });
  const [opals, blade] = rows('gear').slice(-2);
  run('gear.sell', { id: opals.id, quantity: 1, price: 30 });
  run('gear.update', { id: blade.id, twoHanded: true, magic: true, broken: true, worth: 90 });
  run('thalers.record', { characterId, thalers: 10, to: 'party', reason: 'Common fund' });
}

function stockLibrary({ run, rows }, characterId) {
  const monster = {
    kind: 'monster',
    name: 'Bog newt',
    level: 2,
    armour: 'light',
    source: 'Bog newt, HD 2',
  };
  run('import.commit', { items: [monster] });
  run('library.updateMonster', { id: rows('bestiary').at(-1).id, leader: 'Newt mother' });
  const spell = run('library.add', { section: 'spells', name: 'Fen Light' });
  run('library.updateSpell', { id: spell, level: 1, text: 'A wisp leads the way.' });
  const item = run('library.add', { section: 'items', name: 'Eel whistle' });
  run('library.giveItem', { id: item, characterId });
  const table = run('library.add', { section: 'tables', name: 'Fen omens' });
  const called = rows('randomTables')[0].name;
  run('table.addRows', { id: table, text: `1d4 herons stare\nA raft carries [[${called}]]` });
  run('table.roll', { id: table });
}

function explore({ run, rows }, characterId) {
  run('import.commit', { items: readWatabou(watabou(), '').found });
  const holdingId = rows('holdings').at(-1).id;
  run('holding.rollTrove', { id: holdingId });
  const to = heartOf(JSON.parse(rows('rooms').at(-1).shape));
  run('explore.moveParty', { holdingId, to });
  run('door.open', { id: run('explore.front', { holdingId }).door.id, withKey: true });
  const trap = run('map.addFeature', { holdingId, ...feature('trap', to) });
  run('trap.mark', { id: trap, state: 'disarmed' });
  run('explore.reveal', { holdingId, squares: [squareAt(to)], shown: true, area: true });
  run('map.updateFeature', { id: rows('mapFeatures').at(-1).id, known: true });
  run('explore.turn', { holdingId });
  const troveIds = [rows('troves').at(-1).id];
  run('plunder.bring', { troveIds, paper: null, characterIds: [characterId], split: true });
  run('explore.moveParty', { holdingId, to });
}

/** A fight under rules of its own, which is still going on. */
function leaveAFight(game) {
  const { run } = game;
  run('fight.create');
  const fightId = run('fight.create', { name: 'Brawl at the weir' });
  run('rules.set', { fightId, system: '5mail', shieldSmashing: true, criticalWounds: true });
  for (const text of ['3 goblins', 'Warden shield named', 'Turncoat damage 7'])
    run('fight.addFoes', { fightId, text });
  const fight = tracker(game, fightId);
  fight.adjust('Turncoat', { sideId: fight.view().sides[0].id });
  run('fight.begin', { fightId });
  const ids = (name) => [fight.who(name).id];
  fight.send('aim', { ids: ids('Turncoat'), targetIds: ids('Warden') });
  while (fight.view().phase !== 'melee') run('fight.endPhase', { fightId });
  fight.act('Turncoat', 6, 6, 1);
  for (const name of ['Goblin #1', 'Warden']) {
    const effects = effectsOf(`${fight.who(name).hits}`);
    run('creatures.affect', {
      subjects: [fight.who(name).subject],
      effects,
      name: 'Falling sluice',
    });
  }
  run('fight.endPhase', { fightId });
  fight.adjust('Goblin #2', { hidden: true, cover: 2, rank: 'rear' });
  fight.send('setFrontage', { frontage: 3 });
  fight.send('setFromBehind', { sideId: fight.view().sides[1].id, fromBehind: true });
  const afflict = (name, line) =>
    run('creatures.affect', { subjects: [fight.who(name).subject], effects: effectsOf(line) });
  afflict('Goblin #3', 'prone for the fight; blinded for 1 hour');
  afflict('Wren', 'deafened until saved');
  fight.adjust('Goblin #2', { label: 'Squint' });
}

/** One waits outside and one with a torch, one Trove is borne and one dropped, and there is loot. */
function scatter({ run, rows, enter }) {
  const [borne, dropped] = rows('troves').filter(({ state }) => state !== 'safe');
  for (const { id } of [borne, dropped]) run('trove.take', { id });
  run('trove.drop', { id: dropped.id });
  const [lookout, linkboy] = ['Lookout', 'Linkboy'].map((name) =>
    enter(name, { hireling: true, gear: '2 torches' }),
  );
  run('groups.split', { characterIds: [lookout], go: true });
  run('explore.leave', { holdingId: rows('campaign')[0].holdingId });
  run('groups.take');
  run('groups.split', { characterIds: [linkboy], go: false });
  const { id: roomId } = rows('rooms').find(({ name }) => name === 'Gargoyle loft');
  run('room.addResidents', { id: roomId, text: 'Magpie' });
  for (const text of ['30 thalers, silver dagger, hidden', 'thimble on the magpie'])
    run('loot.add', { roomId, text });
}

function goHungry({ run, rows }) {
  run('rules.set', { supplies: true });
  for (const { id, supply } of rows('gear')) if (supply === 'ration') run('gear.remove', { id });
  run('clock.days', { days: 1, spent: 'travel', through: true }, { overrule: true });
  run('clock.dawn');
}

/** The lantern is put out, and one goes ahead with a torch and stops before a trap. */
function gropeAhead({ run, rows, enter }) {
  run('explore.lightTorch', { kind: 'lantern' }, { overrule: true });
  run('explore.douseTorch');
  run('groups.split', { characterIds: [enter('Scout', { hireling: true })], go: true });
  const [{ holdingId }] = rows('campaign');
  const to = heartOf(JSON.parse(rows('rooms').find((room) => room.holdingId === holdingId).shape));
  run('map.addFeature', { holdingId, ...feature('trap', to) });
  run('explore.moveParty', { holdingId, to });
  run('explore.lightTorch', { kind: 'torch' }, { overrule: true });
}

function parley({ run, rows }) {
  const { id: roomId } = rows('rooms').find(({ name }) => name === 'Gargoyle loft');
  run('meeting.roll', { roomId });
  run('meeting.talk', { roomId });
  run('meeting.set', { roomId, surprised: 'party' });
}

function setPreferences({ run, rows }) {
  run('dice.setMode', { mode: 'app' });
  run('handout.show', { id: rows('handouts')[0].id });
  run('forecast.set', { resolve: 'half' });
  run('guests.add', { guest: 'dice-pool', game: 'fight' });
  run('campaign.setPosition', { ...FIRST_POSITION, view: 'journal' });
}

function write({ run }, wren) {
  const hash = run('text.keepPicture', { bytes: realPng(48, 24) });
  const margrave = run('note.create', {
    title: 'Margrave Éowald',
    kind: 'person',
    text: `Hunts [[Wren|the girl]] from the [[Gargoyle loft]].\n\n![Sketch](picture:${hash})\n\n| Ally |\n| - |\n| [[Skeleton]] |`,
  });
  const { id } = run('advancement.tracks').find(({ id }) => id === wren).accomplishments[0];
  run('plan.add', { accomplishmentId: id, subject: { type: 'note', id: margrave } });
  run('text.write', {
    page: { type: 'character', id: wren },
    text: 'Fears **herons**. %%A changeling.%% Hates [[Margrave Éowald]].',
  });
}

function nameAwkwardly({ run, enter }) {
  for (const name of AWKWARD) {
    const characterId = enter(name, { gear: name, player: name });
    run('wound.add', { characterId, name, days: 3 });
    run('holding.create', { name, level: 1, stock: false });
    run('note.create', { title: name, text: `About [[${name}]], or ${name}.` });
  }
}

/** The sample, played on through real commands until every column of every table holds something. */
export function everyFeature(path) {
  const game = drive(createSample(path));
  const { run, rows, campaign } = game;
  campaign.db.transaction(() => {
    keepTime(game);
    const night = run('night.start', { date: '2026-03-14', absentIds: [rows('characters')[1].id] });
    run('rules.set', { system: 'fightmore' });
    const wren = meetWren(game);
    delve(game);
    const ysolde = advance(game);
    trade(game, ysolde);
    stockLibrary(game, ysolde);
    explore(game, ysolde);
    write(game, wren);
    generateWorld(game);
    drawRegion(game);
    nameAwkwardly(game);
    const departed = game.enter('Departed', { thalers: 5 });
    const troveId = rows('expeditions').at(-1).troveId;
    run('plunder.credit', { troveId, characterId: departed });
    run('character.remove', { characterId: departed });
    game.enter('Porter', { hireling: true });
    run('night.update', { id: night, title: 'Smoke over Fenmouth' });
    run('text.write', {
      page: { type: 'night', id: night },
      text: '[[Wren]] bribed a lamplighter.',
    });
    run('text.write', {
      page: { type: 'secrets', id: night },
      text: 'He reports to [[Margrave Éowald]].',
    });
    run('clock.days', { days: 8, spent: 'downtime', upkeep: 1, through: true }, { overrule: true });
    run('holding.restock', { id: rows('holdings')[0].id });
    plot(game);
    goHungry(game);
    haltDowntime(game);
    keepTown(game, ysolde);
    run('night.end');
    leaveAFight(game);
    run('explore.lightTorch', {}, { overrule: true });
    run('supplies.setLit', { holdingId: game.rows('holdings')[0].id, lit: true });
    scatter(game);
    takeTheRoad(game);
    gropeAhead(game);
    parley(game);
    setPreferences(game);
  });
  return game;
}
