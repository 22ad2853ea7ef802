import { z } from 'zod';
import type { Calendar } from '../calendar';
import { whole } from '../domain/fields';
import { command, nothing, query, returns } from './define';

export const calendarQueries = { 'calendar.get': query(nothing, returns<Calendar>()) };

export const calendarCommands = {
  'clock.pass': command('passing time', z.object({ minutes: whole('The time', 1, 5_256_000) })),
  'clock.rest': command('night’s rest', nothing),
  'clock.set': command(
    'setting the clock',
    z.object({
      day: whole('The day', 1, 9_999_999),
      time: z
        .string()
        .trim()
        .regex(/^([01]?\d|2[0-3])[:.][0-5]\d$/, 'Give the time as 21:40.'),
    }),
  ),
};
