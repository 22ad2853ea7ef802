import { guestForms } from '#rules/guests/index';

const GAMES = guestForms().flatMap(({ name, games }) =>
  games.map((form) => ({ guest: name, game: form.name, form })),
);
const POOL = { guest: 'dice-pool', game: 'fight' };

export function guestsInputs({ int, any, flip, none }) {
  const valueFor = ({ kind, min, max, options }) => {
    if (kind === 'whole') return int(min, max);
    return kind === 'choice' ? any(options)[0] : flip();
  };
  const which = () => {
    const { guest, game } = any(GAMES);
    return { guest, game };
  };
  return {
    commands: {
      'guests.set'() {
        const { form, ...game } = any(GAMES);
        const seat = flip() ? 0 : null;
        const fields = seat === null ? form.rules : form.fighter;
        return {
          ...game,
          seat,
          values: Object.fromEntries(fields.map((f) => [f.key, valueFor(f)])),
        };
      },
      'guests.setGauge': () => ({ ...POOL, seat: int(0, 1), left: int(0, 9) }),
      'guests.add': () => POOL,
      'guests.remove': () => ({ ...POOL, seat: 2 }),
      'guests.act': () => ({
        guest: 'fighting-fantasy',
        game: 'fight',
        seat: int(0, 1),
        action: any(['Roll a hero', 'Test your Luck']),
      }),
      'guests.round': which,
      'guests.restart': () => POOL,
      'guests.takeBack': () => POOL,
    },
    queries: { 'guests.list': none, 'guests.bout': which },
  };
}
