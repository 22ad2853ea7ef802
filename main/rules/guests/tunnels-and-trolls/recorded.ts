import { type RolledScore, scoreWorking } from '../../log/characters';
import { say, strong } from '../../log/words';
import type { GuestPlay } from '../play';

/** Logged as each is made, so that the player sees it before the next choice. */
export function recorded(play: GuestPlay, slot: string, score: RolledScore): number {
  play.log?.('roll', say`${slot} ${strong(score.value)}`, scoreWorking(score));
  return score.value;
}
