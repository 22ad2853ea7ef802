import { bearerCommands } from './bearers';
import { lootCommands } from './loot';
import { splittingCommands } from './splitting';

export { queries } from './queries';

export const commands = { ...splittingCommands, ...bearerCommands, ...lootCommands };
