import { X } from 'lucide-react';
import { type KeyboardEvent, useState } from 'react';
import type { ActionId } from '#shared/actions';
import { holdersOf, keptFor } from '#shared/key-conflicts';
import { keyPressed, keysOf, withKey } from '#shared/keymap';
import { labelOf } from '#shared/shortcuts';
import { listOf } from '#shared/words';
import { isMac, keyName, useKeymap } from '../actions/keymap';
import { meanings } from '../actions/keys';
import { act } from '../data/commands';
import { IconButton } from '../ui/button';
import { classes } from '../ui/classes';
import styles from './shortcuts.module.css';

const HELD = /^(Shift|Control|Alt|AltGraph|Meta|Tab)$/;

interface Listening {
  problem?: string;
  /** A key that another action has, and that a second press will take from it. */
  contested?: string;
}

export function KeyChooser({ id }: { id: ActionId }) {
  const chosen = useKeymap();
  const [listening, setListening] = useState<Listening | null>(null);
  const [key] = keysOf(chosen, id);

  function give(next: string | null, losers: ActionId[] = []): void {
    setListening(null);
    void act('app.setKeys', { keys: withKey(chosen, id, next, losers) });
  }

  function offer(next: string | null): void {
    const kept = next && keptFor(id, next);
    const holders = next ? holdersOf(chosen, id, next) : [];
    if (!next) setListening({ problem: 'That key cannot be a shortcut.' });
    else if (kept) setListening({ problem: `${keyName(next)} is kept for this: ${kept}.` });
    else if (holders.length === 0 || listening?.contested === next) give(next, holders);
    else {
      const others = listOf(holders.map((holder) => `“${labelOf(holder)}”`));
      const problem = `${keyName(next)} belongs to ${others}. Press it again to take it.`;
      setListening({ problem, contested: next });
    }
  }

  function hear(event: KeyboardEvent): void {
    if (!listening || HELD.test(event.key)) return;
    event.preventDefault();
    event.stopPropagation();
    const press = meanings(event.nativeEvent).at(-1);
    if (event.key === 'Escape') setListening(null);
    else if (!event.repeat) offer(press ? keyPressed(press, isMac) : null);
  }

  return (
    <li>
      <div className="row">
        <button
          type="button"
          className={classes('row grow hoverable', styles.chooser)}
          data-takes-keys={listening ? true : undefined}
          onClick={() => setListening({})}
          onBlur={() => setListening(null)}
          onKeyDown={hear}
        >
          <span className="grow">{labelOf(id)}</span>
          {listening && <kbd className={styles.own}>Press a key</kbd>}
          {!listening && key && (
            <kbd className={classes(id in chosen && styles.own)}>{keyName(key)}</kbd>
          )}
        </button>
        <IconButton
          icon={X}
          label={`No key for ${labelOf(id)}`}
          className={classes(!key && styles.absent)}
          onClick={() => give(null)}
        />
      </div>
      {listening?.problem && (
        <p className="problem" role="alert">
          {listening.problem}
        </p>
      )}
    </li>
  );
}
