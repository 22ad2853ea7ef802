import { useAction } from '../../actions/bindings';
import { act } from '../../data/commands';
import { openJournal } from '../../data/position';
import { useData } from '../../data/queries';
import { showDialog } from '../../ui/dialog';
import { onDemand } from '../../ui/on-demand';
import { NewNote } from '../../widgets/journal/new-note';
import { WhosePlan } from '../../widgets/plots/plan-dialog';
import { RumourDialog } from '../../widgets/plots/rumour-dialog';

const StartNight = onDemand(() => import('./start-night'));

async function endNight() {
  const done = await act('night.end', {});
  if (done) openJournal('night', done.value);
}

async function openLastNight(current: number) {
  const index = await act('journal.index', { words: '', kind: null, nights: 2, notes: 1 });
  openJournal('night', index?.value.nights.find(({ id }) => id < current)?.id ?? current);
}

export function useJournalActions(): void {
  const { data: overview } = useData('campaign.overview', {});
  useAction('night.next', overview && (() => showDialog(<StartNight overview={overview} />)));
  useAction('night.end', endNight);
  useAction('night.last', overview && (() => openLastNight(overview.night)));
  useAction('note.new', () => showDialog(<NewNote />));
  useAction('rumour.new', () => showDialog(<RumourDialog />));
  useAction('factionPlan.new', () => showDialog(<WhosePlan />));
  useAction('go.prep', () => openJournal('prep', null));
}
