import { calendarCommands, calendarQueries } from './calendar';
import { daysCommands, daysQueries } from './days';
import { haltCommands, haltQueries } from './going-on';
import { hourCommands } from './hours';
import { reminderCommands, reminderQueries } from './reminders';

export const queries = { ...calendarQueries, ...daysQueries, ...haltQueries, ...reminderQueries };
export const commands = {
  ...calendarCommands,
  ...hourCommands,
  ...daysCommands,
  ...haltCommands,
  ...reminderCommands,
};
