import { gearCommands } from './gear-commands';
import { ledgerCommands, ledgerQueries } from './ledger';
import { offerQueries } from './offers';
import { whereaboutsQueries } from './whereabouts';

export const queries = { ...ledgerQueries, ...offerQueries, ...whereaboutsQueries };
export const commands = { ...gearCommands, ...ledgerCommands };
