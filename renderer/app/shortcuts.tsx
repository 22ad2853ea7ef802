import { BookOpen, Pencil } from 'lucide-react';
import { useRef, useState } from 'react';
import { fold } from '#shared/folding';
import { type Keymap, keysOf } from '#shared/keymap';
import { labelOf, rowsOf, SHORTCUTS } from '#shared/shortcuts';
import { keyName, useKeymap } from '../actions/keymap';
import { act } from '../data/commands';
import { notify } from '../data/notices';
import { usePosition } from '../data/position';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { TextInput } from '../ui/input';
import { showManual } from '../views/help';
import { KeyChooser } from './key-chooser';
import styles from './shortcuts.module.css';

async function restoreAll(keys: Keymap): Promise<void> {
  const offer = { label: 'Undo', run: () => act('app.setKeys', { keys }) };
  if (await act('app.setKeys', { keys: {} })) notify({ text: 'The usual keys are back', offer });
}

/** One character is taken for a key, since nearly every label has it. */
function isFound(text: string, label: string, key = ''): boolean {
  const wanted = fold(text).trim().replace(/\b\+/g, ' ');
  const keys = fold(keyName(key));
  if (wanted.length === 1) return keys.split(' ').includes(wanted);
  return keys === wanted || wanted.split(/\s+/).every((word) => fold(label).includes(word));
}

/** The keys of the view that is open come first. */
export function Shortcuts() {
  const open = usePosition((position) => position.view);
  const chosen = useKeymap();
  const [changing, setChanging] = useState(false);
  const [text, setText] = useState('');
  // By the keys as they were at the search, so that a row stays while its key is changed.
  const [searched, setSearched] = useState(chosen);
  const search = useRef<HTMLInputElement>(null);
  function toggleChanging() {
    setChanging(!changing);
    search.current?.focus();
  }
  const groups = SHORTCUTS.toSorted((a, b) => Number(b.view === open) - Number(a.view === open))
    .map((group) => ({
      title: group.title,
      rows: changing
        ? group.actions
            .filter((id) => isFound(text, `${group.title} ${labelOf(id)}`, keysOf(searched, id)[0]))
            .map((id) => <KeyChooser key={id} id={id} />)
        : rowsOf(group, chosen)
            .filter(({ label, key }) => isFound(text, `${group.title} ${label}`, key))
            .map(({ label, key }) => (
              <li key={label} className="row">
                <span className="grow">{label}</span>
                <kbd>{keyName(key)}</kbd>
              </li>
            )),
    }))
    .filter(({ rows }) => rows.length > 0);
  return (
    <Dialog title="Keyboard shortcuts" wide light>
      <div className="row">
        <TextInput
          autoFocus
          ref={search}
          className="grow"
          aria-label="Find an action or a key"
          placeholder="Find an action or a key"
          value={text}
          onChange={({ target }) => {
            setText(target.value);
            setSearched(chosen);
          }}
        />
        <Button icon={BookOpen} onClick={showManual}>
          Open the manual
        </Button>
        <Button icon={Pencil} gold={changing} onClick={toggleChanging}>
          {changing ? 'Done' : 'Change keys'}
        </Button>
        {changing && Object.keys(chosen).length > 0 && (
          <Button onClick={() => restoreAll(chosen)}>Restore all</Button>
        )}
      </div>
      {changing && <p className="dim small">Click an action, and press its new key.</p>}
      {groups.length === 0 && (
        <p className="dim">
          {changing
            ? 'Nothing matches.'
            : 'No key matches. Change keys also lists the actions that have none.'}
        </p>
      )}
      {groups.map((group) => (
        <section key={group.title} className="stack tight">
          <h3 className="caption">{group.title}</h3>
          <ul className={styles.shortcuts}>{group.rows}</ul>
        </section>
      ))}
    </Dialog>
  );
}
