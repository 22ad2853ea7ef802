import { creatureCommands, creatureQueries } from './creatures';
import { powerCommands, powerQueries } from './powers';

export const queries = { ...creatureQueries, ...powerQueries };
export const commands = { ...creatureCommands, ...powerCommands };
