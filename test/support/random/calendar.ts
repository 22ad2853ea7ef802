export function calendarInputs({ int, any, flip, maybe, idOf, one, name, none }) {
  const days = () => ({
    days: any([1, 7, 30]),
    spent: any(['downtime', 'downtime', 'travel']),
    work: [{ characterId: idOf('characters WHERE NOT dead'), task: 'Theft', stat: maybe('craft') }],
    upkeep: any([0, 3]),
    paidBy: any(['each', 'party']),
  });
  return {
    commands: {
      'clock.pass': () => ({ minutes: int(1, 9999) }),
      'clock.dawn': none,
      'clock.rest': none,
      'clock.shortRest': none,
      'clock.days': days,
      'clock.goOn': () => ({ through: flip() }),
      'clock.stop': none,
      'clock.set': () => ({ day: int(1, 60), time: '21:40' }),
      'calendar.set': () => ({
        months: [
          { name: name(), days: 30 },
          { name: 'Feast', days: 1 },
        ].slice(0, int(0, 2)),
        era: any(['', 'AR']),
        today: { year: int(-2, 1300), month: 1, day: int(1, 30) },
      }),
      'reminder.save': () => ({
        id: int(0, 3) === 0 ? idOf('reminders') : null,
        text: name(),
        day: int(200, 400),
        everyDays: maybe(7),
      }),
      'reminder.setDone': () => ({ ...one('reminders'), done: flip() }),
      'reminder.remove': () => one('reminders'),
    },
    queries: {
      'reminder.onDays': () => ({ first: int(0, 400), days: 30 }),
      'calendar.get': none,
      'clock.halted': none,
      'clock.plan': none,
      'clock.preview': days,
      'reminder.list': () => ({ done: flip() }),
    },
  };
}
