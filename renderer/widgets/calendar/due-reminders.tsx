import { BellRing, Pause } from 'lucide-react';
import { dateOf, momentOf } from '#shared/calendar';
import { DAY, duration } from '#shared/clock';
import type { Halted, Reminder } from '#shared/contract/calendar';
import { count } from '#shared/words';
import { useAction } from '../../actions/bindings';
import { useCalendar } from '../../data/calendar';
import { act } from '../../data/commands';
import { useData } from '../../data/queries';
import { ActionKey, Button } from '../../ui/button';
import { classes } from '../../ui/classes';
import { showDialog } from '../../ui/dialog';
import { Menu } from '../../ui/menu';
import { ReminderDialog } from './reminder-dialog';
import { setDone } from './reminders';
import styles from './reminders.module.css';

const lastFell = ({ dueAt, everyDays, due }: Reminder) =>
  dueAt + (due - 1) * (everyDays ?? 0) * DAY;

function Due({ reminder, others, now }: { reminder: Reminder; others: number; now: number }) {
  const calendar = useCalendar();
  const { text, dueAt, due } = reminder;
  return (
    <div className="row">
      <BellRing size={16} aria-hidden />
      <p role="alert" className="grow">
        <b>{text}</b>{' '}
        <span className={classes('small', styles.since)}>
          {dateOf(calendar, dueAt)}
          {due > 1 && `, and ${due === 2 ? 'once' : count(due - 1, 'time')} since`}
        </span>
      </p>
      {others > 0 && (
        <Button compact action="calendar.open">
          {others} more
        </Button>
      )}
      <Button
        compact
        onClick={() => showDialog(<ReminderDialog now={now} reminder={reminder} on={now + DAY} />)}
      >
        Put off…
      </Button>
      <Button compact onClick={() => setDone(reminder, true)}>
        Dealt with
      </Button>
    </div>
  );
}

const DOING = { downtime: 'Downtime', travel: 'Travel', rest: 'The rest', waiting: 'Time' };

function Halt({ halted: { doing, endsAt }, now }: { halted: Halted; now: number }) {
  const calendar = useCalendar();
  useAction('clock.goOn', () => act('clock.goOn', {}));
  return (
    <div className="row">
      <Pause size={16} aria-hidden />
      <p className="grow small" title={`Until ${momentOf(calendar, endsAt)}`}>
        {DOING[doing]} has halted, with {duration(endsAt - now)} to go.
      </p>
      <Menu
        label="More ways to go on"
        items={[['Go on without halting again', () => act('clock.goOn', { through: true })]]}
      />
      <Button compact onClick={() => act('clock.stop', {})}>
        Stop here
      </Button>
      <Button compact gold action="clock.goOn">
        Go on <ActionKey of="clock.goOn" />
      </Button>
    </div>
  );
}

/** The latest stays above every view until the GM deals with it. It takes no plain key, so play goes on. */
export function DueReminders({ now }: { now: number }) {
  const { data: reminders = [] } = useData('reminder.list', {});
  const { data: halted } = useData('clock.halted', {});
  const [latest, ...others] = reminders
    .filter(({ due }) => due > 0)
    .sort((a, b) => lastFell(b) - lastFell(a));
  if (!latest && !halted) return null;
  return (
    <section className={classes('card stack tight', styles.due)} aria-label="Reminder due">
      {latest && <Due reminder={latest} others={others.length} now={now} />}
      {halted && <Halt halted={halted} now={now} />}
    </section>
  );
}
