import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Campaign } from '#campaign/campaign';
import { queryContext } from '#campaign/dispatch';
import { createSample } from '#campaign/sample/index';
import { fightAtHand } from '#play/fights/editing';
import { checkSoundness } from '#records/soundness';
import { StoredFight } from '#records/stored-fight';
import { commands, queries } from '#shared/contract/index';
import { IN_MEMORY } from '#store/file';
import { png } from '../maps/drafting';
import { drive, sheet } from '../support/campaign';
import { keepTown } from '../support/every-town';
import { scratchFolder } from '../support/folder';
import { MISSING, randomInputs } from '../support/random-calls';

const COMMANDS = Object.keys(commands);
const QUERIES = Object.keys(queries);
const HISTORY = ['history.undo', 'history.redo', 'history.reroll'];
const TURNS = ['fight.act', 'fight.act', 'fight.actGroup', 'fight.endPhase', 'fight.declare'];

const step = fc.record({
  name: fc.oneof(
    { weight: 12, arbitrary: fc.noBias(fc.constantFrom(...COMMANDS)) },
    { weight: 6, arbitrary: fc.constantFrom(...TURNS) },
    { weight: 1, arbitrary: fc.constantFrom(...HISTORY) },
  ),
  query: fc.noBias(fc.constantFrom(...QUERIES)),
  seed: fc.noBias(fc.nat()),
  overrule: fc.boolean(),
  gesture: fc.constantFrom(undefined, undefined, undefined, 'drag'),
});

/** Every command gets a few tries on a fresh campaign, so that none is left to luck. */
const FIRST_TRIES = Object.values(Object.groupBy(COMMANDS, (_, i) => i % 16)).map((names) => [
  [...names, 'dice.roll', ...HISTORY].flatMap((name) =>
    [1, 2, 3].map((seed) => ({ name, query: 'campaign.overview', seed, overrule: true })),
  ),
]);

/** The sample in mid-fight, with what the rarer commands need in order to succeed. */
function makeBusyCampaign(path) {
  const game = drive(createSample(path));
  const tasks = [...'ABCDEF'].map((name) => ({ name, letters: 6, master: false }));
  game.run('character.begin', { ...sheet('Novice'), way: 'arts', level: 3 });
  game.run('character.update', { characterId: game.enter('Late', { tasks }), status: 'dead' });
  const linkId = game.run('holding.create', { name: 'Below', level: 1, stock: false });
  game.run('map.updateFeature', { id: game.rows('mapFeatures')[0].id, linkId });
  game.run('fight.begin', { fightId: game.rows('fights').at(-1).id });
  const picture = { width: 600, height: 400, bytes: png() };
  game.run('map.setPicture', { holdingId: game.rows('holdings').at(-1).id, picture });
  game.run('handout.add', { name: 'Letter', bytes: png() });
  game.run('guests.add', { guest: 'dice-pool', game: 'fight' });
  game.run('reminder.save', { id: null, text: 'Rent', day: 300, everyDays: null });
  keepTown(game, null);
  while (!game.run('travel.view').encounter) game.run('travel.encounter');
  game.run('meeting.roll', { roomId: null });
  // Lost, without the march that would take the party out of its Holding and its fight.
  game.campaign.db.sqlite.exec(`
    UPDATE visits SET leftAt = arrivedAt WHERE leftAt IS NULL;
    UPDATE journey SET astray = json_object('believed', json(spot), 'sighted', json_array(0))`);
  game.campaign.history.forget();
  game.campaign.close();
}

/** A copy is far quicker to make than the sample, and nothing in it need reach the disk. */
function openCopy(path) {
  copyFileSync(path, `${path}.copy`);
  const campaign = Campaign.open(`${path}.copy`);
  campaign.db.sqlite.exec('PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF');
  return drive(campaign);
}

/** Answers each question as a GM might, until the command is done or refused. */
function callToTheEnd(game, name, input, options) {
  const answers = [];
  for (;;) {
    const result = game.call(name, input, { ...options, answers });
    if (result.kind !== 'needs-dice') return result;
    const { question } = result;
    answers.push(
      question.kind === 'choice'
        ? { kind: 'choice', index: answers.length % question.options.length }
        : { kind: answers.length < 2 ? 'roll' : 'roll-rest' },
    );
  }
}

function ask(game, name, seed) {
  const input = randomInputs(game, seed).queries[name]();
  if (JSON.stringify(input).includes(MISSING)) return;
  const result = game.call(name, input);
  expect({ name, input, ...result }).toMatchObject({ kind: 'done' });
  // Answers reach the window as JSON.
  JSON.stringify(result, (key, value) => {
    const isLost =
      typeof value === 'number' ? !Number.isFinite(value) : value?.[Symbol.toStringTag];
    if (isLost) throw new Error(`${name} gives ${key} as ${value}, which JSON cannot hold`);
    return value;
  });
}

function expectFightAsStored({ campaign, rows }, { fightId }) {
  if (!rows('fights').some(({ id }) => id === fightId)) return;
  const ctx = queryContext(campaign);
  expect(fightAtHand(ctx, fightId).fight).toEqual(new StoredFight(ctx, fightId).fight);
}

test('any run of commands, undone, restores every table, and redone, restores the end', async () => {
  const succeeded = new Set();
  const path = join(scratchFolder(), 'Busy.trove');
  makeBusyCampaign(path);

  async function playAndRewind(steps) {
    const game = openCopy(path);
    const { history, db } = game.campaign;
    const tables = () => JSON.stringify(game.snapshot());
    const position = () => history.lastDone()?.id ?? 0;
    const states = new Map([[0, tables()]]);
    const expectAsItWas = (what) => expect(tables() === states.get(position()), what).toBe(true);

    for (const { name, query, seed, ...options } of steps) {
      const input = randomInputs(game, seed).commands[name]?.();
      const result = callToTheEnd(game, name, input, options);
      expect(result.kind, `${name} ${JSON.stringify(input)}`).not.toBe('failed');
      if (result.kind === 'done') succeeded.add(name);
      const travels = name === 'history.undo' || name === 'history.redo';
      if (result.kind === 'done' && !travels) states.set(position(), tables());
      else expectAsItWas(`after ${name} was ${result.kind}`);
      for (const asked of [query, 'fight.view']) ask(game, asked, seed);
      if (name.startsWith('fight.') && result.kind === 'done') expectFightAsStored(game, input);
      expect(() => game.campaign.showing()).not.toThrow();
    }
    for (const query of QUERIES) ask(game, query, 0);
    expectAsItWas('after the queries');

    let undone = 0;
    for (; position() > 0; undone++) expectAsItWas(`after undoing ${game.run('history.undo')}`);
    for (; undone > 0; undone--) expectAsItWas(`after redoing ${game.run('history.redo')}`);
    await checkSoundness(db, 'The campaign');
    game.campaign.close();
  }

  await fc.assert(
    fc.asyncProperty(fc.array(step, { maxLength: 100, size: 'max' }), playAndRewind),
    {
      seed: 2,
      numRuns: 20 + FIRST_TRIES.length,
      endOnFailure: true,
      examples: FIRST_TRIES,
    },
  );
  expect([...COMMANDS, ...HISTORY].filter((name) => !succeeded.has(name))).toEqual([]);
});

test('there is a maker of random input for every command and query in the contract', () => {
  const makers = randomInputs(drive(createSample(IN_MEMORY)), 0);
  expect(new Set(Object.keys(makers.commands))).toEqual(new Set(COMMANDS));
  expect(new Set(Object.keys(makers.queries))).toEqual(new Set(QUERIES));
});
