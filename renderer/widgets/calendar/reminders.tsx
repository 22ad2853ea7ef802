import { Check } from 'lucide-react';
import { dateOf } from '#shared/calendar';
import { dayOf, timeOf } from '#shared/clock';
import type { Reminder } from '#shared/contract/calendar';
import { count } from '#shared/words';
import { useCalendar } from '../../data/calendar';
import { act, remove } from '../../data/commands';
import { useData } from '../../data/queries';
import { Pill } from '../../ui/badges';
import { IconButton } from '../../ui/button';
import { classes } from '../../ui/classes';
import { showDialog } from '../../ui/dialog';
import { Menu } from '../../ui/menu';
import { ReminderDialog } from './reminder-dialog';
import styles from './reminders.module.css';

export const setDone = ({ id }: Reminder, done: boolean) => act('reminder.setDone', { id, done });

function howSoon({ dueAt }: Reminder, now: number): string {
  const days = dayOf(dueAt) - dayOf(now);
  return days === 0 ? `today at ${timeOf(dueAt)}` : `in ${count(days, 'day')}`;
}

function Row({ reminder, now, done }: { reminder: Reminder; now: number; done: boolean }) {
  const calendar = useCalendar();
  const { id, text, dueAt, everyDays, due } = reminder;
  const notes = [
    dateOf(calendar, dueAt),
    !done && due === 0 && howSoon(reminder, now),
    everyDays && `every ${count(everyDays, 'day')}`,
  ];
  return (
    <li className={classes('row top', styles.reminder)}>
      <div className="grow">
        <p>{text}</p>
        <p className="dim small">{notes.filter(Boolean).join(' · ')}</p>
      </div>
      {due > 0 && (
        <>
          <Pill tone="gold">{due > 1 ? `Due ${due} times` : 'Due'}</Pill>
          <IconButton
            icon={Check}
            label={`Dealt with: ${text}`}
            onClick={() => setDone(reminder, true)}
          />
        </>
      )}
      <Menu
        label={`More for ${text}`}
        items={[
          done
            ? ['Open it again', () => setDone(reminder, false)]
            : [
                everyDays && due === 0 ? 'Skip the next one' : 'Dealt with',
                () => setDone(reminder, true),
              ],
          ['Change…', () => showDialog(<ReminderDialog now={now} reminder={reminder} />)],
          ['Delete', () => remove('the reminder', 'reminder.remove', { id })],
        ]}
      />
    </li>
  );
}

/** Those still open, or else those lately dealt with. */
export function ReminderList({ done = false }: { done?: boolean }) {
  const { data: reminders } = useData('reminder.list', { done });
  const now = useData('campaign.overview', {}).data?.minute;
  if (!reminders || now === undefined) return null;
  if (reminders.length === 0)
    return (
      <p className="dim small">
        {done ? 'None yet.' : 'Set a reminder for a feast, a debt or a villain’s next move.'}
      </p>
    );
  return (
    <ul>
      {reminders.map((reminder) => (
        <Row key={reminder.id} reminder={reminder} now={now} done={done} />
      ))}
    </ul>
  );
}
