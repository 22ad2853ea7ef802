import { Moon, Sun } from 'lucide-react';
import { dateOf, momentOf } from '#shared/calendar';
import { DAY, HOUR, timeOf } from '#shared/clock';
import type { Overview } from '#shared/contract/campaign';
import { capitalised } from '#shared/words';
import { runAction } from '../../actions/keys';
import { useCalendar } from '../../data/calendar';
import { classes } from '../../ui/classes';
import styles from './clock-button.module.css';

const PURPOSE = 'Pass time or rest';

export function ClockButton({ overview: { minute, torch, light } }: { overview: Overview }) {
  const calendar = useCalendar();
  const hour = (minute % DAY) / HOUR;
  const Sky = hour >= 6 && hour < 19 ? Sun : Moon;
  // A named month is too long to share a line with the time.
  const date = calendar.months.length > 0 && dateOf(calendar, minute);
  const note = torch > 0 ? `${capitalised(light)}: ${torch} min left` : !date && PURPOSE;
  return (
    <button
      type="button"
      className={classes('card hoverable', styles.clock)}
      title={PURPOSE}
      onClick={() => runAction('clock.open')}
    >
      <b className={styles.clockMoment}>
        <Sky size={15} aria-hidden />
        {date ? timeOf(minute) : momentOf(calendar, minute)}
      </b>
      {date && <span className={classes('small', styles.clockDate)}>{date}</span>}
      {note && <span className="dim small">{note}</span>}
    </button>
  );
}
