import { Bell, X } from 'lucide-react';
import { useState } from 'react';
import type { FightView } from '#shared/contract/combat';
import { IconButton, MemoIcon } from '../../ui/button';
import { classes } from '../../ui/classes';
import { Line } from '../../ui/log-line';
import styles from './reminders.module.css';

/** Each stands above the log until it is put away, or until the next round is over. */
export function Reminders({ reminders }: Pick<FightView, 'reminders'>) {
  const [seen, setSeen] = useState<number[]>([]);
  return (
    <div role="status" aria-label="Reminders">
      {reminders
        .filter(({ id }) => !seen.includes(id))
        .map((line) => {
          const times = 1 + line.earlierIds.filter((id) => !seen.includes(id)).length;
          return (
            <div key={line.id} className={classes('row top', styles.reminder)}>
              <MemoIcon of={Bell} size={15} />
              <div className="grow">
                <Line line={line} />
                {times > 1 && <p className="small">It has come up {times} times.</p>}
              </div>
              <IconButton
                icon={X}
                label="Put this reminder away"
                onClick={() => setSeen([...seen, line.id, ...line.earlierIds])}
              />
            </div>
          );
        })}
    </div>
  );
}
