import fc from 'fast-check';
import { expect, test } from 'vitest';
import { queryContext } from '#campaign/dispatch';
import { createSample } from '#campaign/sample/index';
import { fightAtHand } from '#play/fights/editing';
import { checkSoundness } from '#records/soundness';
import { StoredFight } from '#records/stored-fight';
import { commands, queries } from '#shared/contract/index';
import { IN_MEMORY } from '#store/file';
import { afterAMishap, openCopy, startingPoints } from '../support/busy-campaign';
import { drive } from '../support/campaign';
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

const triesOf = (name, length) =>
  Array.from({ length }, (_, seed) => ({ name, query: 'campaign.overview', seed, overrule: true }));

/** Every command gets a few tries on a fresh campaign, so that none is left to luck. */
const FIRST_TRIES = Object.values(Object.groupBy(COMMANDS, (_, i) => i % 16)).map((names) =>
  [...names, 'dice.roll', ...HISTORY].flatMap((name) => triesOf(name, 3)),
);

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
  expect(result.kind, `${name} ${JSON.stringify(input)}: ${result.sentence}`).toBe('done');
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

test('any run of commands, undone, restores every table, and redone, restores the end', {
  timeout: 1_200_000,
}, async () => {
  const succeeded = new Set();
  const starts = startingPoints(scratchFolder());

  async function playAndRewind(path, steps) {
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
    fc.asyncProperty(
      fc.constantFrom(...starts),
      fc.array(step, { maxLength: 100, size: 'max' }),
      playAndRewind,
    ),
    {
      seed: 2,
      numRuns: 20 + FIRST_TRIES.length,
      endOnFailure: true,
      examples: FIRST_TRIES.map((steps) => [starts[0], steps]),
    },
  );
  const lastResorts = [...starts, afterAMishap(scratchFolder())];
  for (const name of COMMANDS)
    for (const path of lastResorts)
      if (!succeeded.has(name)) await playAndRewind(path, triesOf(name, 12));
  expect([...COMMANDS, ...HISTORY].filter((name) => !succeeded.has(name))).toEqual([]);
});

test('there is a maker of random input for every command and query in the contract', () => {
  const makers = randomInputs(drive(createSample(IN_MEMORY)), 0);
  expect(new Set(Object.keys(makers.commands))).toEqual(new Set(COMMANDS));
  expect(new Set(Object.keys(makers.queries))).toEqual(new Set(QUERIES));
});
