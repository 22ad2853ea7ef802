import { marketCommands } from './buying';
import { hirelingCommands, hirelingQueries } from './hirelings';
import { marketQueries } from './market';
import { placeCommands, placeQueries } from './places';
import { recurringCommands, recurringQueries } from './recurring';

export const queries = {
  ...placeQueries,
  ...marketQueries,
  ...hirelingQueries,
  ...recurringQueries,
};

export const commands = {
  ...placeCommands,
  ...marketCommands,
  ...hirelingCommands,
  ...recurringCommands,
};
