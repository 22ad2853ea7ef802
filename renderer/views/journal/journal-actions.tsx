import { useAction } from '../../actions/bindings';
import { act } from '../../data/commands';

export function useJournalActions(): void {
  useAction('night.next', () => act('campaign.nextNight', {}));
}
