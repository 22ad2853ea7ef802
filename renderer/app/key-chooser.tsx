import { RotateCcw, X } from 'lucide-react';
import { type KeyboardEvent, useRef, useState } from 'react';
import type { ActionId } from '#shared/actions';
import { holdersOf, keptFor, withKey } from '#shared/key-conflicts';
import { keyPressed, keysOf } from '#shared/keymap';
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
  const button = useRef<HTMLButtonElement>(null);
  const [key] = keysOf(chosen, id);
  const [usual] = keysOf({}, id);

  function give(next: string | null): void {
    setListening(null);
    void act('app.setKeys', { keys: withKey(chosen, id, next) });
  }

  function offer(next: string | null): void {
    const kept = next && keptFor(id, next);
    const holders = next ? holdersOf(chosen, id, next) : [];
    if (!next) setListening({ problem: 'That key cannot be a shortcut.' });
    else if (kept) setListening({ problem: `${keyName(next)} is kept for this: ${kept}.` });
    else if (holders.length === 0 || listening?.contested === next) give(next);
    else {
      const others = listOf(holders.map((holder) => `“${labelOf(holder)}”`));
      const problem = `${keyName(next)} belongs to ${others}. Press it now to take it.`;
      setListening({ problem, contested: next });
    }
  }

  function restore(usual: string): void {
    button.current?.focus();
    offer(usual);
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
          ref={button}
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
            <kbd className={classes(key !== usual && styles.own)}>{keyName(key)}</kbd>
          )}
        </button>
        {usual && key !== usual && (
          <IconButton
            icon={RotateCcw}
            label={`Give ${keyName(usual)} back to ${labelOf(id)}`}
            onClick={() => restore(usual)}
          />
        )}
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
