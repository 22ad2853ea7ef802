import type { JobName, Parsed } from '#shared/contract/index';
import type { QueryContext } from '../context';
import { scenarioOf } from '../lab/scenario';
import type { Given } from './work';

const asGiven = <Input>(_: QueryContext, input: Input): Input => input;

/** The part of each job that reads the campaign. */
export const jobPreparers: {
  [Name in JobName]: (ctx: QueryContext, input: Parsed<Name>) => Given<Name>;
} = {
  'forecast.run': scenarioOf,
  'lab.dice': asGiven,
};
