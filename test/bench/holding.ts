// Both measures are in processor time, and compare work that is done turn about.
import { prepareJob } from '#campaign/jobs/prepare';
import { answersTo } from '#campaign/jobs/work';
import { editHolding, lookupsFor } from '#records/whole-holding';
import { samplingDice } from '#rules/dice/sampling';
import { seededDice } from '#rules/dice/seeded';
import { Expedition } from '#rules/forecast/holding/expedition';
import { undertake } from '#rules/forecast/holding/forecast';
import { rollMap } from '#rules/holdings/new-map';
import { privateCopy } from '#rules/odds/fight-copies';
import { unwatched } from '#rules/outcomes';
import { cpuTime, median, ms, report } from './report';

const TRIES = 9;
const ROOMS = 20;
const EXPEDITIONS = 1000;
const CONDUCT = { everyRoom: true, turnsBackBelow: 1 / 3, resolve: 'half', usesItems: false };

/** The median time of each. The first tries only warm the code. */
function compare(...works) {
  const tries = Array.from({ length: TRIES + 2 }, () => works.map(cpuTime)).slice(2);
  return works.map((_, which) => median(tries.map((times) => times[which])));
}

/** Generated and stocked as any other, but for its number of rooms. */
function twentyRooms({ campaign, run }) {
  const holdingId = run('holding.create', { name: 'Bench', level: 3, stock: false });
  const { tables } = lookupsFor(campaign.db, { holdingId, fightId: null });
  const recipe = { style: 'crypt', seed: 'bench', fewestRooms: ROOMS };
  campaign.history.record(null, () => {
    editHolding(campaign.db, holdingId, (holding) =>
      rollMap(seededDice('bench'), tables, holding, recipe),
    );
    return { label: 'map', request: null };
  });
  run('holding.stock', { id: holdingId });
  return () => prepareJob(campaign, 'forecast.holding', { holdingId, conduct: CONDUCT }).task;
}

const firstFigureOf = (prepare) => () =>
  answersTo(structuredClone(prepare()))[Symbol.iterator]().next();

function expeditions(plan) {
  const play = unwatched(plan.setting, samplingDice('bench'));
  for (let run = 0; run < EXPEDITIONS; run++) new Expedition(play, plan).run();
}

/** Each as it stood before its first blow. */
function fightsOf(plan) {
  const fights = [];
  function fightOut(play, fight) {
    fights.push(privateCopy(fight));
    return plan.fightOut(play, fight);
  }
  expeditions({ ...plan, fightOut });
  return fights;
}

export function benchHolding(party, prepareFight) {
  const prepare = twentyRooms(party);
  const { given } = prepare();
  const [first, fight] = compare(firstFigureOf(prepare), firstFigureOf(prepareFight));
  report(
    `First figure for a Holding of ${given.holding.rooms.length} rooms and ${given.residents.length} residents`,
    `${ms(first)}, ${(first / fight).toFixed(2)} × that of 5 against 30 (3 allowed)`,
    given.holding.rooms.length >= ROOMS && first <= 3 * fight,
  );

  const plan = undertake(given);
  const fights = fightsOf(plan);
  const play = unwatched(plan.setting, samplingDice('bench'));
  const [whole, alone] = compare(
    () => expeditions(plan),
    () => {
      for (const start of fights) plan.fightOut(play, privateCopy(start));
    },
  );
  report(
    `${EXPEDITIONS} expeditions through it, with ${fights.length} fights`,
    `${ms(whole)}, ${(whole / alone).toFixed(2)} × their fights alone (1.3 allowed)`,
    whole <= 1.3 * alone,
  );
}
