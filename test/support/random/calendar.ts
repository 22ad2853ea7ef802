export function calendarInputs({ int, none }) {
  return {
    commands: {
      'clock.pass': () => ({ minutes: int(1, 9999) }),
      'clock.rest': none,
      'clock.set': () => ({ day: int(1, 60), time: '21:40' }),
    },
    queries: { 'calendar.get': none },
  };
}
