import { Sparkles } from 'lucide-react';
import { useAction } from '../../actions/bindings';
import { act } from '../../data/commands';
import { notify } from '../../data/notices';
import { usePosition } from '../../data/position';
import { useData } from '../../data/queries';
import { Button } from '../../ui/button';
import { classes } from '../../ui/classes';
import { showDialog } from '../../ui/dialog';
import { onDemand } from '../../ui/on-demand';
import styles from './index.module.css';

const RenewalDialog = onDemand(() => import('./renewal-dialog'));

function open() {
  showDialog(<RenewalDialog />);
  return act('renewal.seen', {});
}

async function putOff() {
  if (await act('renewal.seen', {}))
    notify({ text: 'The update will wait in the Library’s ⋯ menu.' });
}

/** It stays until it has been answered once. It takes no key, and no room from a fight. */
export function RenewalOffer() {
  const { data: status = 'none' } = useData('renewal.status', {});
  const isFighting = usePosition(({ view }) => view === 'combat');
  useAction('library.renew', status !== 'none' && open);
  if (status !== 'unseen' || isFighting) return null;
  return (
    <section className={classes('card row', styles.offer)} aria-label="Update on offer">
      <Sparkles size={16} aria-hidden />
      <p className="grow">
        <b>Monsters, spells and items can now run their own powers.</b>
      </p>
      <Button compact onClick={open}>
        Preview the update…
      </Button>
      <Button compact onClick={putOff}>
        Not now
      </Button>
    </section>
  );
}
