import { Image, X } from 'lucide-react';
import { pictureUrl } from '#shared/contract/channels';
import type { Handout } from '#shared/contract/screen';
import { act, remove, send } from '../data/commands';
import { Button, IconButton } from '../ui/button';
import { Check } from '../ui/choices';
import { classes } from '../ui/classes';
import { Inline } from '../ui/inline';
import { choosePicture } from '../ui/picture-files';
import styles from './screen-controls.module.css';

export function Handouts({ handouts, shownId }: { handouts: Handout[]; shownId: number | null }) {
  return (
    <section className="stack" aria-label="Handouts">
      <div className="row">
        <Button
          icon={Image}
          onClick={() => choosePicture(({ bytes }, name) => act('handout.add', { name, bytes }))}
        >
          Add a handout…
        </Button>
        <span className="dim small">
          {handouts.length > 0
            ? 'Click a handout to show it, here or wherever you link to it with [[its name]].'
            : 'A handout is any picture.'}
        </span>
      </div>
      <ul className={styles.handouts}>
        {handouts.map(({ id, name, picture, shownNight }) => (
          <li key={id} className={classes('card small', id === shownId && 'chosen')}>
            <button
              type="button"
              aria-label={`Show ${name}`}
              onClick={() => act('handout.show', { id })}
            >
              <img src={pictureUrl(picture)} alt="" loading="lazy" />
            </button>
            <Inline
              full
              label="Handout’s name"
              value={name}
              save={(text) => send('handout.update', { id, name: text })}
            />
            <div className="row">
              <Check
                className="grow"
                value={shownNight !== null}
                onChange={(seen) => act('handout.update', { id, seen })}
              >
                {shownNight === null ? 'Seen' : `Seen on night ${shownNight}`}
              </Check>
              <IconButton
                icon={X}
                label={`Delete ${name}`}
                onClick={() => remove(name, 'handout.remove', { id })}
              />
            </div>
          </li>
        ))}
      </ul>
    </section>
  );
}
