import { ATTITUDES, type Attitude } from '#shared/domain/meeting';
import { optionsOf } from '../../ui/choices';

export const ATTITUDE_NAMES: Record<Attitude, string> = {
  attacks: 'Attacks on sight',
  hostile: 'Hostile',
  wary: 'Wary',
  civil: 'Civil',
  friendly: 'Friendly',
};

export const ATTITUDE_OPTIONS = [
  [null, 'No attitude'],
  ...optionsOf(ATTITUDES, ATTITUDE_NAMES),
] as const;
