import { Moon, Sun } from 'lucide-react';
import { DAY, dateOf, HOUR } from '#shared/clock';
import type { Overview } from '#shared/contract/campaign';
import { runAction } from '../../actions/keys';

export function ClockButton({ overview: { minute, torch } }: { overview: Overview }) {
  const hour = (minute % DAY) / HOUR;
  const Sky = hour >= 6 && hour < 19 ? Sun : Moon;
  return (
    <button type="button" className="card clock" onClick={() => runAction('clock.open')}>
      <span className="row">
        <Sky size={15} aria-hidden />
        <b>{dateOf(minute)}</b>
      </span>
      <span className="dim small">
        {torch > 0 ? `Torch: ${torch} min left` : 'Pass time or rest'}
      </span>
    </button>
  );
}
