import './clock.css';
import { Moon, Sun } from 'lucide-react';
import { momentOf } from '#shared/calendar';
import { DAY, HOUR } from '#shared/clock';
import type { Overview } from '#shared/contract/campaign';
import { runAction } from '../../actions/keys';
import { useCalendar } from '../../data/calendar';

export function ClockButton({ overview: { minute, torch } }: { overview: Overview }) {
  const calendar = useCalendar();
  const hour = (minute % DAY) / HOUR;
  const Sky = hour >= 6 && hour < 19 ? Sun : Moon;
  return (
    <button type="button" className="card clock" onClick={() => runAction('clock.open')}>
      <b className="clock-moment">
        <Sky size={15} aria-hidden />
        {momentOf(calendar, minute)}
      </b>
      <span className="dim small">
        {torch > 0 ? `Torch: ${torch} min left` : 'Pass time or rest'}
      </span>
    </button>
  );
}
