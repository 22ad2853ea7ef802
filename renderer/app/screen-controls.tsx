import { Image, Maximize, Monitor, X } from 'lucide-react';
import { pictureUrl } from '#shared/contract/channels';
import type { ScreenSettings } from '#shared/contract/screen';
import { act, remove } from '../data/commands';
import { useData } from '../data/queries';
import { Button, IconButton } from '../ui/button';
import { Check, Segments } from '../ui/choices';
import { classes } from '../ui/classes';
import { Dialog } from '../ui/dialog';
import { choosePicture } from '../ui/picture-files';
import styles from './screen-controls.module.css';

const SHOWS = [
  ['auto', 'Follow play'],
  ['map', 'The map'],
  ['fight', 'The fight'],
  ['handout', 'A handout'],
] as const;

const set = (change: Partial<ScreenSettings>) => act('screen.set', change);

export default function ScreenControls() {
  const open = useData('app.state', {}).data?.screenOpen;
  const { data: settings } = useData('screen.settings', {});
  const { data: status } = useData('screen.status', {});
  if (!settings) return null;
  const { show, blank, exactHits, handouts, handoutId } = settings;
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
      <p className="dim" role="status">
        {status}
      </p>
      <Check value={blank} onChange={(on) => set({ blank: on })}>
        Blank <kbd aria-hidden>B</kbd>
      </Check>
      <Check value={exactHits} onChange={(on) => set({ exactHits: on })}>
        Give foes’ Hits as numbers rather than words
      </Check>
      <ul className={styles.handouts}>
        {handouts.map(({ id, name, picture }) => (
          <li
            key={id}
            className={classes('card', show === 'handout' && id === handoutId && 'chosen')}
          >
            <button
              type="button"
              aria-label={`Show ${name}`}
              onClick={() => act('handout.show', { id })}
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
        <span className="dim small">
          {handouts.length > 0 ? 'Click a handout to show it.' : 'A handout is any picture.'}
        </span>
      </div>
    </Dialog>
  );
}
