import { handCommands } from './by-hand';
import { foragingCommands } from './foraging';
import { goingCommands } from './going';

export { queries } from './queries';

export const commands = { ...goingCommands, ...foragingCommands, ...handCommands };
