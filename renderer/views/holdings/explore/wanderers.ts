import { complain } from '../../../data/notices';
import { go } from '../../../data/position';

/** After anything that may have brought them, given the room to which they came. */
export function showWanderers(roomId: number | null | undefined): void {
  if (!roomId) return;
  go({ roomId });
  complain('Wanderers have come upon the party.');
}
