import { create } from 'zustand';
import type { Pane, PlayersView } from '#shared/contract/screen';
import { act } from './commands';
import { notify } from './notices';

/** What the players' window was last sent. */
export const useScreenCopy = create<{ copy: { view: PlayersView; pane: Pane } | null }>(() => ({
  copy: null,
}));

export const followPlay = () => act('screen.set', { show: 'auto', blank: false });

export const turnMap = (turns: number) => act('screen.setMap', { turns: (turns + 1) % 4 });

export async function showHandout(id: number): Promise<void> {
  if (!(await act('handout.show', { id }))) return;
  const open = { label: 'Open it', run: () => act('app.playersScreen', { do: 'open' }) };
  notify(
    useScreenCopy.getState().copy
      ? { text: 'The players see the handout.', offer: { label: 'Take it down', run: followPlay } }
      : { text: 'The handout is ready, but the players’ screen is closed.', offer: open },
  );
}
