import { type RolledScore, scoreWorking } from '../../log/characters';
import { say, strong } from '../../log/words';
import type { Table } from '../table';

/** Logged as each is made, so that the player sees it before the next choice. */
export function recorded(table: Table, slot: string, score: RolledScore): number {
  table.log?.('roll', say`${slot} ${strong(score.value)}`, scoreWorking(score));
  return score.value;
}
