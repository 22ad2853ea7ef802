import { BookOpen, Pencil } from 'lucide-react';
import { useState } from 'react';
import { rowsOf, SHORTCUTS } from '#shared/shortcuts';
import { keyName, useKeymap } from '../actions/keymap';
import { act } from '../data/commands';
import { usePosition } from '../data/position';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { showManual } from '../views/help';
import { KeyChooser } from './key-chooser';
import styles from './shortcuts.module.css';

/** The keys of the view that is open come first. */
export function Shortcuts() {
  const open = usePosition((position) => position.view);
  const chosen = useKeymap();
  const [changing, setChanging] = useState(false);
  const groups = SHORTCUTS.filter(({ actions }) => !changing || actions.length > 0).toSorted(
    (a, b) => Number(b.view === open) - Number(a.view === open),
  );
  return (
    <Dialog title="Keyboard shortcuts" wide light>
      <div className="row">
        <Button icon={BookOpen} onClick={showManual}>
          Open the manual
        </Button>
        <Button icon={Pencil} gold={changing} onClick={() => setChanging(!changing)}>
          {changing ? 'Done' : 'Change keys'}
        </Button>
        {changing && Object.keys(chosen).length > 0 && (
          <Button onClick={() => act('app.setKeys', { keys: {} })}>Restore all</Button>
        )}
        {changing && <span className="dim small">Click an action, and press its new key.</span>}
      </div>
      {groups.map((group) => (
        <section key={group.title} className="stack tight">
          <h3 className="caption">{group.title}</h3>
          <ul className={styles.shortcuts}>
            {changing
              ? group.actions.map((id) => <KeyChooser key={id} id={id} />)
              : rowsOf(group, chosen).map(({ label, key }) => (
                  <li key={label} className="row">
                    <span className="grow">{label}</span>
                    <kbd>{keyName(key)}</kbd>
                  </li>
                ))}
          </ul>
        </section>
      ))}
    </Dialog>
  );
}
