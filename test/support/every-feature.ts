import { createSample } from '#campaign/sample';
import { png } from '../maps/drafting';
import { drive, tracker } from './campaign';

/** Names that must stay plain text wherever they go. */
export const AWKWARD = ['<img src=x onerror=alert(1)>', 'O\'Brien "the Bold"', '../x'];

const picture = (mark) => Buffer.concat([png(), Buffer.from(mark)]);

function keepTime({ run }) {
  const months = ['Thaw', 'Seedfall', 'Harvest'].map((name) => ({ name, days: 30 }));
  run('calendar.set', { months, era: 'AR', today: { day: 3, month: 1, year: 1247 } });
  run('reminder.save', {
    text: 'The tithe falls due',
    day: 20,
    month: 3,
    year: 1247,
    everyDays: 90,
  });
}

function meetWren({ run, enter, rows, sheetOf }) {
  const wren = enter('Wren', {
    player: 'Zoë',
    thalers: 40,
    gear: 'sword, shield',
    spells: 'Ember Lance',
    tasks: [{ name: 'Climbing', letters: 3, master: false }],
    accomplishments: [{ text: 'Unhorse the margrave', state: 'open' }],
  });
  run('character.setPortrait', { characterId: wren, bytes: picture('portrait') });
  run('gear.add', { characterId: rows('characters')[0].id, text: 'Baron’s seal' });
  run('gear.give', { id: rows('gear').at(-1).id, toId: wren });
  run('gear.add', { characterId: null, text: 'folding coracle' });
  run('thalers.record', { characterId: wren, thalers: 7, to: 'spent', reason: '=Ferry toll' });
  run('task.roll', { characterId: wren, task: 'Climbing', stat: 'physique' });
  run('spell.cast', { characterId: wren, id: sheetOf(wren).spells[0].id }, { overrule: true });
  run('wound.add', { characterId: wren, name: 'lost arm', days: null });
  return wren;
}

function delve(game) {
  const { run, rows } = game;
  const id = run('holding.create', { name: 'Ærøskøbing Vaults', place: 'Fenmouth', level: 2 });
  const room = rows('rooms').at(-1);
  run('room.update', { id: room.id, name: 'Gargoyle loft', readAloud: 'Pigeons scatter.' });
  run('room.addResidents', { id: room.id, text: 'Quillon the Hermit named' });
  run('trove.update', { id: rows('troves').at(-1).id, special: 'Amber astrolabe' });
  const painted = run('holding.create', { name: 'Painted Hall', level: 1, stock: false });
  run('map.setPicture', {
    holdingId: painted,
    picture: { width: 600, height: 400, bytes: picture('floor') },
  });
  run('map.updateFeature', { id: rows('mapFeatures')[0].id, linkId: id, text: 'Chalk arrow' });
  run('atlas.setPicture', { bytes: picture('region') });
  run('handout.add', { name: 'Ransom letter', bytes: picture('handout') });

  const fightId = run('fight.fromRoom', { roomId: room.id, begin: true });
  const fight = tracker(game, fightId);
  for (let turn = 0; turn < 6 && fight.view().turn; turn++)
    game.call('fight.act', { fightId, id: fight.view().turn.actorId });
  run('fight.end', { fightId });
}

function write({ run }, wren) {
  const hash = run('text.keepPicture', { bytes: picture('sketch') });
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

/** The sample, played on through real commands until every table holds something. */
export function everyFeature(path) {
  const game = drive(createSample(path));
  const { run, rows, campaign } = game;
  campaign.db.transaction(() => {
    keepTime(game);
    const night = run('night.start', { date: '2026-03-14', absentIds: [rows('characters')[1].id] });
    run('rules.set', { system: 'fightmore' });
    const wren = meetWren(game);
    delve(game);
    write(game, wren);
    nameAwkwardly(game);
    run('character.remove', { characterId: game.enter('Departed', { thalers: 5 }) });
    run('night.update', { id: night, title: 'Smoke over Fenmouth' });
    run('text.write', {
      page: { type: 'night', id: night },
      text: '[[Wren]] bribed a lamplighter.',
    });
    run('clock.days', { days: 8, spent: 'downtime', upkeep: 1 }, { overrule: true });
    run('night.end');
    run('dice.setMode', { mode: 'app' });
  });
  return game;
}
