import { useEffect, useLayoutEffect } from 'react';
import { offeredActions, useAction, useBindings } from '../actions/bindings';
import { useKeymap } from '../actions/keymap';
import { act } from '../data/commands';
import { Opened, useData } from '../data/queries';
import { closeDialogs, Dialogs, showDialog } from '../ui/dialog';
import { showManual } from '../views/help';
import { ImportActions } from '../views/import';
import { Safety } from '../views/safety';
import { CampaignWindow } from './campaign-window';
import { DiceQuestion } from './dice-question';
import { Notices } from './notices';
import { Palette } from './palette';
import { Shortcuts } from './shortcuts';
import { NewCampaign, Welcome } from './welcome';

/** A component of its own, so that a change in the actions on offer draws nothing again. */
function NativeMenu() {
  const offered = useBindings(({ bindings }) => offeredActions(bindings).join(' '));
  useEffect(() => {
    // Straight to the bridge: the keyboard need not wait for the menu.
    void window.trovekeeper.invoke({
      name: 'app.offerActions',
      input: { ids: offered.split(' ') },
    });
  }, [offered]);
  return null;
}

export function App() {
  const { data: state } = useData('app.state', {});
  const opened = state?.opened ?? null;
  const theme = state?.theme;
  const keys = state?.keys;

  useAction('palette', () => showDialog(<Palette />));
  useAction('shortcuts', () => showDialog(<Shortcuts />));
  useAction('manual', showManual);
  useAction('theme', () => act('app.setTheme', { theme: theme === 'light' ? 'dark' : 'light' }));
  useAction('text.larger', () => act('app.sizeText', { to: 'larger' }));
  useAction('text.smaller', () => act('app.sizeText', { to: 'smaller' }));
  useAction('text.usual', () => act('app.sizeText', { to: 'usual' }));
  useAction('campaign.new', () => showDialog(<NewCampaign />));
  useAction('campaign.open', () => act('app.open', {}));
  useAction('campaign.close', opened !== null && (() => act('app.close', {})));

  useLayoutEffect(() => {
    if (theme) document.documentElement.dataset.theme = theme;
  }, [theme]);
  useLayoutEffect(() => useKeymap.setState(keys ?? {}, true), [keys]);
  useEffect(() => {
    if (opened === null) document.title = 'Trovekeeper';
    return closeDialogs;
  }, [opened]);

  if (!state) return null;
  return (
    <Opened value={opened ?? 0}>
      <Safety state={state} />
      {opened !== null && <CampaignWindow key={opened} />}
      {opened === null && state.trouble?.kind !== 'checking' && <Welcome state={state} />}
      <ImportActions hasCampaign={opened !== null} />
      <Dialogs />
      <DiceQuestion />
      <Notices />
      <NativeMenu />
    </Opened>
  );
}
