import { useEffect, useState } from 'react';
import { FIRST_POSITION } from '#shared/blanks';
import { ask, onceSettled } from '../data/bridge';
import { go, usePosition } from '../data/position';
import { useData } from '../data/queries';
import { PanelPlace } from '../ui/view';
import { AdvancementView } from '../views/advancement';
import { CombatView } from '../views/combat';
import { HoldingsView } from '../views/holdings';
import { JournalView } from '../views/journal';
import { LabView } from '../views/lab';
import { LibraryView } from '../views/library';
import { PartyView } from '../views/party';
import { RenewalOffer } from '../views/renewal';
import { RulesView } from '../views/rules';
import { TreasuryView } from '../views/treasury';
import { DueReminders } from '../widgets/calendar/due-reminders';
import { useCampaignActions } from './campaign-actions';
import styles from './campaign-window.module.css';
import { DiceBox } from './dice-box';
import { ErrorBoundary } from './error-boundary';
import { LoadFailure } from './load-failure';
import { Log } from './log';
import { Sidebar } from './sidebar';

const VIEWS = {
  party: PartyView,
  advancement: AdvancementView,
  holdings: HoldingsView,
  combat: CombatView,
  journal: JournalView,
  treasury: TreasuryView,
  library: LibraryView,
  lab: LabView,
  rules: RulesView,
};

function tidyAfterView(): void {
  // Straight to the bridge, since no key need wait for it.
  void window.trovekeeper.invoke({ name: 'app.dismissJobs', input: {} });
  // Or the view that has gone is collected in the middle of a key in the next.
  onceSettled(() => requestIdleCallback(() => window.gc?.()));
}

export function CampaignWindow() {
  const { data: overview } = useData('campaign.overview', {});
  const view = usePosition((position) => position.view);
  const [placed, setPlaced] = useState(false);
  const [panelPlace, setPanelPlace] = useState<HTMLElement | null>(null);
  const name = overview?.name;
  useCampaignActions(overview);

  useEffect(() => {
    void ask('campaign.position', {}).then((result) => {
      if (result.kind === 'done') usePosition.setState(result.value);
      setPlaced(true);
    });
  }, []);
  useEffect(() => {
    if (name) document.title = `${name} — Trovekeeper`;
  }, [name]);
  // biome-ignore lint/correctness/useExhaustiveDependencies: it is done on leaving each view
  useEffect(() => tidyAfterView, [view]);

  if (!overview || !placed) return <LoadFailure />;
  const Current = VIEWS[view];
  return (
    <div className={styles.window}>
      <Sidebar overview={overview} />
      <main>
        <LoadFailure />
        <DueReminders now={overview.minute} />
        <RenewalOffer />
        <PanelPlace value={panelPlace}>
          <ErrorBoundary
            key={view}
            leave={['Close this page', () => go({ ...FIRST_POSITION, view })]}
          >
            <Current />
          </ErrorBoundary>
        </PanelPlace>
      </main>
      <aside className={styles.aside}>
        <div className={styles.panelPlace} ref={setPanelPlace} />
        <Log />
        <DiceBox mode={overview.diceMode} />
      </aside>
    </div>
  );
}
