import type { Scenario } from '#rules/forecast/forecast';
import type { AimScenario } from '#rules/forecast/holding/aim';
import type { HoldingScenario } from '#rules/forecast/holding/scenario';
import type { JobName, Output, Parsed } from '#shared/contract/index';

/** What main gathers from the campaign for the jobs that need more than their input. */
export interface Gathered {
  'forecast.run': Scenario;
  'forecast.holding': HoldingScenario;
  'forecast.aim': AimScenario;
}

type Given<Name extends JobName> = Name extends keyof Gathered ? Gathered[Name] : Parsed<Name>;

export interface Task<Name extends JobName = JobName> {
  name: Name;
  given: Given<Name>;
}

/** Each yields a better answer than its last, and should do so every few milliseconds. */
export type Work<Names extends JobName> = {
  [Name in Names]: (given: Given<Name>) => Iterable<Output<Name>>;
};
