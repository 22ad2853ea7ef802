import { aimScenarioOf, holdingScenarioOf } from '#features/holding-forecast/scenarios';
import { scenarioOf } from '#features/lab/scenario';
import type { QueryContext } from '#play/context';
import type { Gathered, Task } from '#play/jobs';
import { isIn, type JobName, type Parsed } from '#shared/contract/index';
import type { Campaign } from '../campaign';
import { queryContext } from '../dispatch';
import { parseInput } from '../results';

const GATHERERS: {
  [Name in keyof Gathered]: (ctx: QueryContext, input: Parsed<Name>) => Gathered[Name];
} = {
  'forecast.run': scenarioOf,
  'forecast.holding': holdingScenarioOf,
  'forecast.aim': aimScenarioOf,
};

const gather = <Name extends keyof Gathered>(campaign: Campaign, name: Name, input: unknown) =>
  GATHERERS[name](queryContext(campaign), parseInput(name, input));

/** Gathers all that a worker needs for a job, and names the tables that it came from. */
export function prepareJob(
  campaign: Campaign,
  name: JobName,
  input: unknown,
): { task: Task; tables: string[] } {
  const [given, tables] = campaign.db.reading(() =>
    isIn(GATHERERS, name) ? gather(campaign, name, input) : parseInput(name, input),
  );
  return { task: { name, given }, tables };
}
