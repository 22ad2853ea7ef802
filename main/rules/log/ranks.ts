// Where everyone stands in a fight.
import { z } from 'zod';
import { event } from './define';
import { group, listGroups } from './fights';
import { flag, int, text } from './parts';
import { say, strong } from './words';

export const RANK_EVENTS = {
  rankChanged: event(
    'fight',
    { groups: z.array(group), rank: z.enum(['front', 'rear']) },
    ({ groups, rank }) => [say`To the ${rank}: ${strong(listGroups(groups))}`],
  ),

  frontageSet: event('fight', { frontage: int }, ({ frontage }) => [
    frontage > 0
      ? say`There is room for ${strong(`${frontage}`)} on each side to fight`
      : say`There is room for everyone to fight`,
  ]),

  approachSet: event('fight', { side: text, fromBehind: flag }, ({ side, fromBehind }) => [
    say`${strong(side)}: ${fromBehind ? 'an attack from behind' : 'no longer behind the enemy'}`,
  ]),
};
