import { Image, Maximize, Monitor, X } from 'lucide-react';
import { useEffect } from 'react';
import { pictureUrl } from '#shared/contract/channels';
import type { ScreenSettings } from '#shared/contract/screen';
import type { Mask } from '#shared/map/mask';
import { useAction } from '../actions/bindings';
import { act, remove } from '../data/commands';
import { useData } from '../data/queries';
import { bytesOf, cutPicture } from '../map/pictures';
import { Button, classes, IconButton } from '../ui/button';
import { Check, Segments } from '../ui/choices';
import { choosePicture } from '../ui/choose-picture';
import { Dialog, showDialog } from '../ui/dialog';

const SHOWS = [
  ['auto', 'Follow play'],
  ['map', 'The map'],
  ['fight', 'The fight'],
  ['handout', 'A handout'],
] as const;

const set = (change: Partial<ScreenSettings>) => act('screen.set', change);

function Controls() {
  const open = useData('app.state', {}).data?.screenOpen;
  const { data: settings } = useData('screen.settings', {});
  if (!settings) return null;
  const { show, blank, exactHits, handouts } = settings;
  const handoutId = (handouts.find(({ id }) => id === settings.handoutId) ?? handouts[0])?.id;
  return (
    <Dialog title="Players’ screen" light>
      <div className="row wrap">
        {open ? (
          <>
            <Button icon={Maximize} onClick={() => act('app.playersScreen', { do: 'fullScreen' })}>
              Full screen
            </Button>
            <Button onClick={() => act('app.playersScreen', { do: 'close' })}>
              Close the window
            </Button>
          </>
        ) : (
          <Button
            gold
            autoFocus
            icon={Monitor}
            onClick={() => act('app.playersScreen', { do: 'open' })}
          >
            Open the window
          </Button>
        )}
        <span className="dim small grow">
          Drag it to the television; F11 there fills the screen.
        </span>
      </div>
      <Segments
        label="It shows"
        options={SHOWS}
        value={show}
        onChange={(next) => set({ show: next })}
      />
      <Check value={blank} onChange={(on) => set({ blank: on })}>
        Blank <kbd aria-hidden>B</kbd>
      </Check>
      <Check value={exactHits} onChange={(on) => set({ exactHits: on })}>
        Give foes’ Hits as numbers rather than words
      </Check>
      <ul className="handouts">
        {handouts.map(({ id, name, picture }) => (
          <li
            key={id}
            className={classes('card', show === 'handout' && id === handoutId && 'chosen')}
          >
            <button
              type="button"
              aria-label={`Show ${name}`}
              onClick={() => set({ show: 'handout', handoutId: id, blank: false })}
            >
              <img src={pictureUrl(picture)} alt="" />
            </button>
            <div className="row small">
              <span className="clip grow">{name}</span>
              <IconButton
                icon={X}
                label={`Delete ${name}`}
                onClick={() => remove(name, 'handout.remove', { id })}
              />
            </div>
          </li>
        ))}
      </ul>
      <div className="row">
        <Button
          icon={Image}
          onClick={() => choosePicture(({ bytes }, name) => act('handout.add', { name, bytes }))}
        >
          Add a handout…
        </Button>
      </div>
    </Dialog>
  );
}

/** Main cannot decode a picture, so this window cuts out the squares that main says may show. */
function useCutter(open: boolean): void {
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
export function usePlayersScreen(): 'On' | 'Handout' | 'Blank' | null {
  const open = useData('app.state', {}).data?.screenOpen ?? false;
  const { blank, show } = useData('screen.settings', {}).data ?? {};
  useCutter(open);
  useAction('screen.controls', () => showDialog(<Controls />));
  useAction('screen.blank', open && (() => set({ blank: !blank })));
  useAction('screen.fullScreen', open && (() => act('app.playersScreen', { do: 'fullScreen' })));
  useAction('screen.close', open && (() => act('app.playersScreen', { do: 'close' })));
  if (!open) return null;
  return blank ? 'Blank' : show === 'handout' ? 'Handout' : 'On';
}
