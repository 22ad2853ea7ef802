import type { Queries } from '#play/context';
import { refugesFrom } from '#play/flight';
import { roomRows } from '#records/holdings';
import { meetingCommands } from './meeting';
import { restockingCommands, restockingQueries } from './restocking';

export const queries: Queries<'flight.refuges' | 'holding.restocking'> = {
  ...restockingQueries,
  'flight.refuges': ({ db }, { roomId, ofParty }) =>
    refugesFrom(db, roomId, ofParty).map((id) => {
      const room = roomRows.find(db, id);
      return { roomId: id, label: room ? `${room.key} ${room.name}` : 'Out of the Holding' };
    }),
};

export const commands = { ...meetingCommands, ...restockingCommands };
