import type { Overview } from '#shared/contract/campaign';
import { useAction } from '../actions/bindings';
import { act } from '../data/commands';
import { notify } from '../data/notices';
import { go, openFight, openPlace, usePosition } from '../data/position';
import { showDialog } from '../ui/dialog';
import { onDemand } from '../ui/on-demand';
import { useClockActions } from '../views/clock';
import { useExportActions } from '../views/export';
import { generateHolding, NewHolding, NewWorld } from '../views/holdings';
import { useJournalActions } from '../views/journal';
import { useLibraryActions } from '../views/library';
import { EnterCharacter, GuidedCreation } from '../views/party';
import { useEffectActions } from '../widgets/effects/actions';
import { CampaignDetails } from './campaign-details';

const RecurringDialog = onDemand(() => import('../widgets/town/recurring-dialog'));
const PlunderDialog = onDemand(() => import('../widgets/plunder/plunder-dialog'));

async function rollSomeone(hireling: boolean) {
  if (await act('character.random', { hireling })) go({ view: 'party', sheetId: null });
}

async function openTown() {
  const found = await act('town.latest', {});
  if (found?.value) openPlace(found.value);
  else if (found) notify({ text: 'There is no town yet. Open a place, and tick Town.' });
}

/** It comes back to the page that was left, and from there goes up to the region. */
function openHoldings() {
  if (usePosition.getState().view === 'holdings') openPlace(null);
  else go({ view: 'holdings' });
}

async function prepareFight() {
  const done = await act('fight.create', {});
  if (done) openFight(done.value);
}

/** The actions that work from any view. */
export function useCampaignActions(overview: Overview | undefined): void {
  useAction('go.party', () => go({ view: 'party', sheetId: null }));
  useAction('go.advancement', () => go({ view: 'advancement' }));
  useAction('go.holdings', openHoldings);
  useAction('go.combat', () => go({ view: 'combat' }));
  useAction('go.journal', () => go({ view: 'journal' }));
  useAction('go.treasury', () => go({ view: 'treasury' }));
  useAction('go.library', () => go({ view: 'library' }));
  useAction('go.lab', () => go({ view: 'lab' }));
  useAction('go.rules', () => go({ view: 'rules' }));

  useAction(
    'campaign.details',
    overview && (() => showDialog(<CampaignDetails overview={overview} />)),
  );
  useClockActions(overview);
  useEffectActions();
  useJournalActions();
  useLibraryActions();
  useExportActions();
  useAction('scene.new', () => act('campaign.newScene', {}));

  useAction('dice.app', () => act('dice.setMode', { mode: 'app' }));
  useAction('dice.players', () => act('dice.setMode', { mode: 'players' }));
  useAction('dice.everyone', () => act('dice.setMode', { mode: 'everyone' }));

  useAction('character.new', () => showDialog(<GuidedCreation />));
  useAction('character.enter', () => showDialog(<EnterCharacter />));
  useAction('character.random', () => rollSomeone(false));
  useAction('character.hireling', () => rollSomeone(true));
  useAction('plunder.bring', () => showDialog(<PlunderDialog />));
  useAction('go.town', openTown);
  useAction('recurring.new', () => showDialog(<RecurringDialog />));
  useAction('world.new', () => showDialog(<NewWorld />));
  useAction('holding.new', () => showDialog(<NewHolding />));
  useAction('holding.generate', generateHolding);
  useAction('fight.new', prepareFight);
}
