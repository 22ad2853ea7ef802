import { type Figure, type GuestOdds, standing } from '../domain/guests';
import { query, returns } from './define';
import { which } from './guests';

export const guestJobs = {
  'guests.odds': query(() => which.extend({ standing }), returns<GuestOdds>()),
  'guests.figures': query(() => which.pick({ guest: true }), returns<Figure[]>()),
};
