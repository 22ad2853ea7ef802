import { expect } from 'vitest';
import { Campaign } from '#campaign/campaign';
import { diceRow } from '#records/campaign';
import { IN_MEMORY, openBytes } from '#store/file';
import { EXEMPT_TABLES } from '#store/history';
import { plain } from './dice';
import { sheet } from './sheet';

export function trackedTables({ db }) {
  return db.sqlite
    .prepare("SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite_%'")
    .pluck()
    .all()
    .filter((name) => !(name in EXEMPT_TABLES));
}

/** Drives the real application through its dispatcher, with no window. */
export function drive(campaign) {
  const call = (name, input = {}, options = {}) => campaign.call({ name, input, ...options });
  const run = (name, input, options) => {
    const result = call(name, input, options);
    if (result.kind !== 'done') throw new Error(`${name}: ${JSON.stringify(result)}`);
    return result.value;
  };
  /** Runs a command on real dice: each answer is a face, or a list of faces. */
  const withDice = (name, input, ...rolls) =>
    run(name, input, {
      hands: { player: true, gm: true },
      answers: rolls.map((faces) => ({ kind: 'faces', faces: [faces].flat() })),
    });
  /** The log's headlines, oldest first. */
  const log = () =>
    run('log.recent', { limit: 100_000 })
      .entries.map((entry) => plain(entry.text))
      .reverse();
  const rows = (table) => campaign.db.sqlite.prepare(`SELECT * FROM ${table} ORDER BY id`).all();
  /** Every row that undo answers for. */
  const snapshot = () =>
    Object.fromEntries(trackedTables(campaign).map((table) => [table, rows(table)]));
  /** Makes a call that must be refused and change nothing, and returns the refusal. */
  const refused = (name, input, options) => {
    const before = [snapshot(), rows('history')];
    const result = call(name, input, options);
    expect(result.kind).toBe('refused');
    expect([snapshot(), rows('history')]).toEqual(before);
    return result;
  };
  const enter = (name, details) => run('character.enter', sheet(name, details));
  const sheetOf = (characterId) => run('character.sheet', { characterId });
  return { campaign, call, run, withDice, log, rows, snapshot, refused, enter, sheetOf };
}

const blank = Campaign.create(IN_MEMORY, 'Test').db.sqlite.serialize();

/** Copied, because making each one afresh would be much of the work of a test. */
export function newCampaign(seed = 'test') {
  const db = openBytes(blank);
  diceRow.update(db, 1, { seed });
  return drive(new Campaign(db));
}

/** Drives one fight, naming its combatants as the GM sees them. */
export function tracker({ run, withDice }, fightId) {
  const view = () => run('fight.view', { fightId });
  const members = () => view().sides.flatMap((side) => side.units.flatMap((unit) => unit.members));
  const who = (name) => members().find((member) => member.name === name);
  const send = (verb, input = {}, ...rolls) =>
    withDice(`fight.${verb}`, { fightId, ...input }, ...rolls);
  return {
    fightId,
    view,
    members,
    who,
    /** Any roll that the command makes must be among `rolls`. */
    send,
    act: (name, ...rolls) => send('act', { id: who(name).id }, ...rolls),
    affect: (name, effects, ...rolls) =>
      withDice('creatures.affect', { subjects: [who(name).subject], effects }, ...rolls),
    report: (name, outcome) => send('act', { id: who(name).id, outcome }),
    endPhase: (...rolls) => send('endPhase', {}, ...rolls),
    adjust: (name, change) => send('adjust', { ids: [who(name).id], ...change }),
  };
}

/** Begins a fight between the active characters and foes typed as the GM would. */
export function startFight(game, ...foes) {
  const fightId = game.run('fight.create');
  for (const text of foes) game.run('fight.addFoes', { fightId, text });
  game.run('fight.begin', { fightId });
  return tracker(game, fightId);
}

/** A prepared fight against foes with these abilities. */
export function prepareFoes(game, text, abilities) {
  const fightId = game.run('fight.create');
  game.run('fight.addFoes', { fightId, text });
  const fight = tracker(game, fightId);
  const { groupId, block } = fight.view().sides[1].units[0].monsters;
  game.run('monsters.updateBlock', { groupId, block: { ...block, abilities } });
  return fight;
}
