import { useEffect } from 'react';
import type { Mask } from '#shared/map/mask';
import { useAction } from '../actions/bindings';
import { act } from '../data/commands';
import { useData } from '../data/queries';
import { followPlay, turnMap, useScreenCopy } from '../data/screen';
import { cutPicture } from '../map/pictures';
import { showDialog } from '../ui/dialog';
import { onDemand } from '../ui/on-demand';
import { bytesOf } from '../ui/picture-files';

const Controls = onDemand(() => import('./screen-controls'));

/** Main cannot decode a picture, so this window cuts out the squares that main says may show. */
function useRevealedPixels(open: boolean): void {
  const { data: mask } = useData('screen.mask', open ? {} : null);
  useEffect(() => {
    let wanted = true;
    async function cut(order: Mask) {
      const bytes = await bytesOf(
        await (await cutPicture(order)).convertToBlob({ type: 'image/webp', quality: 0.92 }),
      );
      if (wanted) await act('app.supplyPixels', { mask: JSON.stringify(order), bytes });
    }
    if (mask) void cut(mask);
    return () => {
      wanted = false;
    };
  }, [mask]);
}

/** Binds the screen's actions, and returns a word for how it stands. */
export function usePlayersScreen(): 'On' | 'Pinned' | 'Locked' | 'Handout' | 'Blank' | null {
  const open = useData('app.state', {}).data?.screenOpen ?? false;
  const { blank, show, handoutId, locked, turns = 0 } = useData('screen.settings', {}).data ?? {};
  const showsMap = useScreenCopy(({ copy }) => copy?.view.kind === 'map');
  useRevealedPixels(open);
  useAction('screen.controls', () => showDialog(<Controls />));
  useAction('screen.blank', open && (() => act('screen.set', { blank: !blank })));
  useAction('screen.follow', open && followPlay);
  useAction('screen.lock', open && (() => act('screen.lock', { locked: !locked })));
  useAction('screen.turn', open && (() => turnMap(turns)));
  useAction('screen.fullScreen', open && (() => act('app.playersScreen', { do: 'fullScreen' })));
  useAction('screen.close', open && (() => act('app.playersScreen', { do: 'close' })));
  if (!open) return null;
  if (blank) return 'Blank';
  if (handoutId) return 'Handout';
  if (locked && showsMap) return 'Locked';
  return show === 'auto' || show === 'handout' ? 'On' : 'Pinned';
}
