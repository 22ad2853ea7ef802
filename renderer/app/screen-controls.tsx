import { Maximize, Monitor } from 'lucide-react';
import type { ScreenSettings } from '#shared/contract/screen';
import { act } from '../data/commands';
import { useData } from '../data/queries';
import { ActionKey, Button } from '../ui/button';
import { Check, Segments } from '../ui/choices';
import { Dialog } from '../ui/dialog';
import styles from './screen-controls.module.css';
import { Miniature } from './screen-copy';
import { Handouts } from './screen-handouts';
import { MapControls } from './screen-map-controls';

const SHOWS = [
  ['auto', 'Follow play'],
  ['party', 'Party'],
  ['region', 'Region'],
  ['town', 'Town'],
  ['map', 'Map'],
  ['fight', 'Fight'],
  ['handout', 'Handout'],
] as const;

const set = (change: Partial<ScreenSettings>) => act('screen.set', change);

function WindowButtons({ open }: { open: boolean }) {
  return (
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
      <span className="dim small grow">Drag it to the television; F11 there fills the screen.</span>
    </div>
  );
}

export default function ScreenControls() {
  const open = useData('app.state', {}).data?.screenOpen ?? false;
  const { data: settings } = useData('screen.settings', {});
  const { data: status } = useData('screen.status', {});
  if (!settings) return null;
  const { show, blank, exactHits, handouts, handoutId } = settings;
  return (
    <Dialog title="Players’ screen" light wide>
      <WindowButtons open={open} />
      <Segments
        label="It shows"
        options={SHOWS}
        value={show}
        onChange={(next) => set({ show: next })}
      />
      <div className={styles.copyAndControls}>
        <div className="stack tight">
          {open && <Miniature />}
          <p className="dim" role="status">
            {open ? status : 'The window is closed, so the players see nothing yet.'}
          </p>
        </div>
        <div className="stack">
          <div className="stack tight">
            <Check value={blank} onChange={(on) => set({ blank: on })}>
              Blank <ActionKey of="screen.blank" />
            </Check>
            <Check value={exactHits} onChange={(on) => set({ exactHits: on })}>
              Give foes’ Hits as numbers rather than words
            </Check>
          </div>
          <MapControls {...settings} />
        </div>
      </div>
      <Handouts handouts={handouts} shownId={handoutId} />
    </Dialog>
  );
}
