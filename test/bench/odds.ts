import { join } from 'node:path';
import { Campaign } from '#campaign/campaign';
import { prepareJob } from '#campaign/jobs/prepare';
import { JobRunner } from '#campaign/jobs/runner';
import { lines } from '#resources/conditions';
import { seededDice } from '#rules/dice/seeded';
import { spreadOf } from '#rules/dice/spread';
import { playOut } from '#rules/forecast/play-out';
import { privateCopy } from '#rules/odds/fight-copies';
import { unwatched } from '#rules/outcomes';
import { IN_MEMORY } from '#store/file';
import { sheet } from '../support/sheet';
import { ABILITIES, giveFoes } from './abilities';
import { benchHolding } from './holding';
import { median, ms, report, timed } from './report';

const TRIES = 3;

async function dice() {
  // Each is worked out once, cold, since the answer is then remembered.
  for (const expression of ['1000d6', '100d100', '100d20kh10']) {
    let spread = null;
    const time = await timed(() => {
      spread = spreadOf(expression);
    });
    report(
      `Exact odds of ${expression}`,
      `${ms(time)}, ${(time / 100).toFixed(2)} × the 100 ms allowed`,
      spread && time < 100,
    );
  }
}

function fiveFighters(party = '') {
  const campaign = Campaign.create(IN_MEMORY, 'Bench', 'bench');
  const run = (name, input = {}) => campaign.call({ name, input }).value;
  for (const name of ['Ada', 'Bo', 'Cy', 'Di', 'Ed']) {
    const characterId = run(
      'character.enter',
      sheet(name, {
        ways: { steel: 5 },
        maxHits: 16,
        gear: 'magic sword, plate armour, shield',
        tasks: ['Melee', 'Climbing', 'Riding'].map((task) => ({
          name: task,
          letters: 3,
          master: false,
        })),
      }),
    );
    run('character.update', { characterId, abilities: lines(party) });
  }
  return { campaign, run };
}

function fiveAgainstThirty({ party = '', foes = '' } = {}) {
  const { campaign, run } = fiveFighters(party);
  const fightId = run('fight.create');
  run('fight.addFoes', { fightId, text: '30 ruffians level 1 sword' });
  giveFoes(run, fightId, foes);
  run('forecast.set', { resolve: 'never' });
  return () => prepareJob(campaign, 'forecast.run', { of: { fightId } }).task;
}

function actionsPerRun({ setting, fight, resolve }) {
  const seeded = seededDice('count');
  let attacks = 0;
  const roll = (expression, ask) => {
    if (ask.why.startsWith('Melee')) attacks++;
    return seeded.roll(expression, ask);
  };
  for (let run = 0; run < 100; run++)
    playOut(unwatched(setting, { ...seeded, roll }), privateCopy(fight), resolve);
  return Math.round(attacks / 100);
}

async function timeForecast(runner, task) {
  // Another minute makes it another job, or the worker would answer from memory.
  task.given.setting.now++;
  const start = performance.now();
  const ticket = runner.submit(task);
  let progress = await runner.advance(ticket);
  const first = performance.now() - start;
  while (!progress.finished) progress = await runner.advance(ticket);
  return { first, all: performance.now() - start, runs: progress.answer.runs };
}

async function forecasts() {
  const [task, able] = [fiveAgainstThirty()(), fiveAgainstThirty(ABILITIES)()];
  const runner = new JobRunner(join(import.meta.dirname, 'worker.js'));
  const tries = [];
  for (let attempt = 0; attempt <= TRIES; attempt++)
    tries.push([await timeForecast(runner, task), await timeForecast(runner, able)]);
  runner.stop();

  // The first try only warms the code.
  const [times, ableTimes] = [0, 1].map((which) => tries.slice(1).map((pair) => pair[which]));
  const [first, all] = ['first', 'all'].map((key) => median(times.map((time) => time[key])));
  const ableAll = median(ableTimes.map((time) => time.all));
  const [{ runs }] = times;
  const fight = `5 against 30 (${actionsPerRun(task.given)} actions a run)`;
  report(
    `First forecast figure, ${fight}`,
    `${ms(first)}, ${(first / 200).toFixed(2)} × the 200 ms allowed`,
    first <= 200,
  );
  report(
    `Forecast of ${runs} runs, ${fight}`,
    `${ms(all)}, ${(all / 4000).toFixed(2)} × the 4 s allowed`,
    runs === 10_000 && all <= 4000,
  );
  report(
    `The same with abilities on both sides (${actionsPerRun(able.given)} actions a run)`,
    `${ms(ableAll)}, ${(ableAll / all).toFixed(2)} × the fight without them (1.5 allowed)`,
    ableTimes[0].runs === 10_000 && ableAll <= 1.5 * all,
  );
}

export async function benchOdds() {
  await dice();
  await forecasts();
  benchHolding(fiveFighters(), fiveAgainstThirty());
}
