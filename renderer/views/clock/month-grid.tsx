import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useState } from 'react';
import { type Calendar, dateAt, dateOf, startOf, yearName } from '#shared/calendar';
import { DAY, dayOf } from '#shared/clock';
import { useData } from '../../data/queries';
import { IconButton } from '../../ui/button';
import { classes } from '../../ui/classes';
import { showDialog } from '../../ui/dialog';
import { ReminderDialog } from '../../widgets/calendar/reminder-dialog';
import styles from './month-grid.module.css';

export function MonthGrid({ calendar, now }: { calendar: Calendar; now: number }) {
  const [shown, show] = useState(now);
  const date = dateAt(calendar, shown);
  const month = calendar.months[date.month - 1];
  const start = startOf(calendar, { ...date, day: 1 });
  const { data: reminders = [] } = useData('reminder.onDays', {
    first: dayOf(start),
    days: month?.days ?? 0,
  });
  if (!month) return null;
  const days = Array.from({ length: month.days }, (_, index) => start + index * DAY);

  return (
    <section className="card stack tight" aria-label="Month">
      <div className="row">
        <h3 className="name grow" aria-live="polite">
          {month.name} {yearName(calendar, date.year)}
        </h3>
        <IconButton icon={ChevronLeft} label="Earlier month" onClick={() => show(start - DAY)} />
        <IconButton
          icon={ChevronRight}
          label="Later month"
          onClick={() => show(start + month.days * DAY)}
        />
      </div>
      <div className={styles.month}>
        {days.map((minute, index) => {
          const texts = reminders
            .filter(({ day }) => day === dayOf(minute))
            .map(({ text }) => text);
          const label = [dateOf(calendar, minute), ...texts].join(': ');
          return (
            // The keyboard's way is "New reminder", rather than a tab stop for every day.
            <button
              key={minute}
              type="button"
              tabIndex={-1}
              className={classes(texts.length > 0 && styles.marked)}
              aria-label={label}
              title={label}
              aria-current={dayOf(minute) === dayOf(now) ? 'date' : undefined}
              disabled={dayOf(minute) < dayOf(now)}
              onClick={() => showDialog(<ReminderDialog now={now} on={minute} />)}
            >
              {index + 1}
            </button>
          );
        })}
      </div>
    </section>
  );
}
