import { ChevronLeft } from 'lucide-react';
import { useEffect, useRef } from 'react';
import { COUNTED_DAYS, momentOf } from '#shared/calendar';
import { type LogEntry, wordsOf } from '#shared/domain/log';
import { openJournal, openLogLine } from '../../data/position';
import { useData } from '../../data/queries';
import { Button, MoreButton } from '../../ui/button';
import { Line } from '../../ui/log-line';
import { Empty, View } from '../../ui/view';
import styles from './night-log.module.css';

export function NightLog({ night, lineId }: { night: number; lineId: number | null }) {
  const { data } = useData('night.log', { id: night, lineId });
  const calendar = data?.calendar ?? COUNTED_DAYS;
  const marked = useRef<HTMLLIElement>(null);
  const entries = data?.entries ?? [];
  const shownId = entries.find(({ id }) => id === lineId)?.id;
  useEffect(() => {
    if (shownId) marked.current?.scrollIntoView({ block: 'center' });
  }, [shownId]);

  const datesItself = ({ working, minute }: LogEntry) =>
    working.some((row) => wordsOf(row) === momentOf(calendar, minute));
  const turn = (to: number | null | undefined, label: string) =>
    to && <MoreButton onClick={() => openLogLine(night, to)}>{label}</MoreButton>;
  return (
    <View
      title={`Log of game night ${night}`}
      subtitle="Every roll and ruling, first to last"
      tools={
        <Button gold icon={ChevronLeft} onClick={() => openJournal('night', night)}>
          Recap
        </Button>
      }
    >
      {data && entries.length === 0 && (
        <Empty title="Nothing yet" text="No die has been rolled on this night." />
      )}
      {turn(data?.earlierId, 'Earlier lines')}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <ol className={styles.nightLog} aria-label="The night’s log" tabIndex={0}>
        {entries.map((entry, i) => (
          <li
            key={entry.id}
            ref={entry.id === lineId ? marked : null}
            className="row top"
            aria-current={entry.id === lineId}
          >
            <div className="grow">
              <Line line={entry} linked />
            </div>
            {entry.minute !== entries[i - 1]?.minute && !datesItself(entry) && (
              <span className="dim small nowrap">{momentOf(calendar, entry.minute)}</span>
            )}
          </li>
        ))}
      </ol>
      {turn(data?.laterId, 'Later lines')}
    </View>
  );
}
