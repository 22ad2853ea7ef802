import { memo, useEffect, useRef, useState } from 'react';
import { momentOf } from '#shared/calendar';
import type { LogEntry } from '#shared/domain/log';
import { useCalendar } from '../data/calendar';
import { useData } from '../data/queries';
import { Line } from '../ui/log-line';
import { MoreInSight } from '../ui/more-in-sight';
import styles from './log.module.css';
import { UndoButtons } from './undo-buttons';

/** A little more than fills the column, since one key can replace them all. */
const AT_FIRST = 14;

// A line never changes once it is written, and its id is never reused.
const Entry = memo(
  ({ entry, when }: { entry: LogEntry; when: string }) => (
    <li
      className={entry.kind === 'reminder' ? styles.reminder : undefined}
      title={`Game night ${entry.night} · ${when}`}
    >
      <Line line={entry} linked />
    </li>
  ),
  (a, b) => a.entry.id === b.entry.id && a.when === b.when,
);

function Entries() {
  const [limit, setLimit] = useState(AT_FIRST);
  const { data } = useData('log.recent', { limit });
  const calendar = useCalendar();
  const list = useRef<HTMLDivElement>(null);
  const newest = data?.entries[0]?.id;

  // Scrolling forces a layout, even when there is nowhere to go.
  const isScrolled = useRef(false);

  useEffect(() => {
    if (!newest || !isScrolled.current) return;
    list.current?.scrollTo({ top: 0 });
    setLimit(AT_FIRST);
  }, [newest]);

  return (
    <div
      className={styles.logLines}
      role="log"
      aria-label="Log lines"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
      tabIndex={0}
      ref={list}
      onScroll={(event) => (isScrolled.current = event.currentTarget.scrollTop > 0)}
    >
      {data?.entries.length === 0 && (
        <p className="dim">Every roll will be written here, with its working.</p>
      )}
      <ol>
        {data?.entries.map((entry) => (
          <Entry key={entry.id} entry={entry} when={momentOf(calendar, entry.minute)} />
        ))}
      </ol>
      {data?.more && (
        <MoreInSight key={data.entries.length} onWanted={() => setLimit(limit * 2)}>
          Show earlier lines
        </MoreInSight>
      )}
    </div>
  );
}

export function Log() {
  return (
    <section className={styles.log} aria-label="Log">
      <header className="row">
        <h2 className="caption grow">Log</h2>
        <UndoButtons />
      </header>
      <Entries />
    </section>
  );
}
