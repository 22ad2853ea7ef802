import { ATTITUDES, BAITS, MEETING_SIDES } from '#shared/domain/meeting';

export function meetingsInputs({ any, flip, maybe, row, idOf }) {
  const met = () => ({ roomId: row('meetings').id ?? maybe(idOf('rooms')) });
  const speaker = () => ({ speakerId: maybe(idOf('characters')) });
  return {
    commands: {
      'meeting.roll': () => ({
        roomId: row('monsters WHERE roomId AND NOT dead').roomId ?? idOf('rooms'),
        ...speaker(),
      }),
      'meeting.set': () => ({
        ...met(),
        ...any([
          { surprised: maybe(any(MEETING_SIDES)) },
          { feet: 70 },
          { attitude: any(ATTITUDES) },
        ]),
      }),
      'meeting.talk': met,
      'meeting.react': () => ({ ...met(), ...speaker() }),
      'meeting.withdraw': () => ({ ...met(), chased: flip(), dropped: maybe(any(BAITS)) }),
      'holding.restock': () => ({ id: idOf('holdings') }),
    },
    queries: {
      'flight.refuges': () => ({ roomId: idOf('rooms'), ofParty: flip() }),
      'holding.restocking': () => ({ id: idOf('holdings') }),
    },
  };
}
