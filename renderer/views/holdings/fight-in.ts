import type { RoomView } from '#shared/contract/holdings';
import { beginFight } from '../../data/begin-fight';
import { openFight } from '../../data/position';

/** A fight that was prepared is only opened, unless a meeting has led up to it. */
export const fightIn = ({ id, fightId, meeting }: RoomView) =>
  fightId && !meeting?.rolled ? openFight(fightId) : beginFight('fight.fromRoom', { roomId: id });
