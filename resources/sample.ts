import type { Input } from '#shared/contract/index';

const MONTHS =
  'Rime Thaw Elver Sedge Cuckoo Haysel Samphire Reedcut Eelrun Goosefall Fogs Candles'.split(' ');

const dayIn = (month: string, day: number) => ({ day, month: MONTHS.indexOf(month) + 1, year: 60 });

const calendar: Input<'calendar.set'> = {
  months: MONTHS.map((name) => ({ name, days: 30 })),
  era: '',
  today: dayIn('Eelrun', 9),
};

const reminders: Input<'reminder.save'>[] = [
  { text: 'The tide turns: one hour to leave the Belfry', ...dayIn('Eelrun', 26), time: '22:30' },
  {
    text: 'Pay night at the Toll House: half the guard is drunk',
    ...dayIn('Eelrun', 28),
    everyDays: 7,
  },
  {
    text: 'Spring tide: the Baron’s barge comes for the bell',
    ...dayIn('Eelrun', 30),
    time: '23:00',
  },
  { text: 'The Toll Baron’s man comes for his tenth', ...dayIn('Goosefall', 9), everyDays: 30 },
];

/** The setting. Its people, Holdings and journal are in `eel-weir/`. */
export const SAMPLE = {
  name: 'The Bell Under Eel Weir',
  seed: 'eel weir',
  calendar,
  reminders,
};
