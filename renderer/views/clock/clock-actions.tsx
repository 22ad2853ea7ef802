import type { Overview } from '#shared/contract/campaign';
import { useAction } from '../../actions/bindings';
import { act } from '../../data/commands';
import { showDialog } from '../../ui/dialog';
import { ClockDialog } from './clock-dialog';

export function useClockActions(overview: Overview | undefined): void {
  useAction('clock.open', overview && (() => showDialog(<ClockDialog minute={overview.minute} />)));
  useAction('clock.rest', () => act('clock.rest', {}));
}
