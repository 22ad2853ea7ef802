import {
  Award,
  Gem,
  HeartPulse,
  type LucideIcon,
  Skull,
  SpellCheck,
  Swords,
  TrendingUp,
  User,
} from 'lucide-react';
import { type Calendar, dateOf } from '#shared/calendar';
import type { LogEntry } from '#shared/domain/log';
import { useCalendar } from '../../data/calendar';
import { openJournal, openLogLine } from '../../data/position';
import { classes } from '../../ui/classes';
import { Line } from '../../ui/log-line';
import styles from './events.module.css';

const ICONS: Partial<Record<LogEntry['kind'], LucideIcon>> = {
  fight: Swords,
  trove: Gem,
  level: TrendingUp,
  letter: SpellCheck,
  wound: HeartPulse,
  death: Skull,
  accomplishment: Award,
};

interface EventsProps {
  events: LogEntry[];
  /** Each leads to its game night, rather than to its place in the log. */
  nights?: boolean;
  /** Today's, if none is given. */
  calendar?: Calendar;
}

export function Events({ events, nights, calendar }: EventsProps) {
  const todays = useCalendar();
  return (
    <ol className={styles.events}>
      {events.map((event) => {
        const { id, kind, night, minute } = event;
        const Icon = ICONS[kind] ?? User;
        return (
          <li key={id} className="row top">
            <Icon size={15} aria-hidden />
            <div className="grow">
              <Line line={event} linked />
            </div>
            <button
              type="button"
              className={classes('small', styles.when)}
              title={nights ? 'Open the game night' : 'Show it in the log'}
              onClick={() => (nights ? openJournal('night', night) : openLogLine(night, id))}
            >
              {nights && <span className="link">Game night {night}</span>}
              <span className="dim">
                {nights && ' · '}
                {dateOf(calendar ?? todays, minute)}
              </span>
            </button>
          </li>
        );
      })}
    </ol>
  );
}
