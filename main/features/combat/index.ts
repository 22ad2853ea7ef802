import { combatantCommands } from './combatant-commands';
import { fightCommands } from './fight-commands';
import { fightQueries } from './queries';
import { turnCommands } from './turn-commands';
import { withdrawalCommands } from './withdrawal';

export const queries = fightQueries;
export const commands = {
  ...combatantCommands,
  ...fightCommands,
  ...turnCommands,
  ...withdrawalCommands,
};
