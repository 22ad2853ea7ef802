import './log.css';
import { Redo2, RefreshCw, Undo2 } from 'lucide-react';
import { memo, useEffect, useRef, useState } from 'react';
import { momentOf } from '#shared/calendar';
import type { Overview } from '#shared/contract/campaign';
import type { LogEntry } from '#shared/domain/log';
import { runAction } from '../actions/keys';
import { useCalendar } from '../data/calendar';
import { useData } from '../data/queries';
import { Button, IconButton } from '../ui/button';
import { Line } from '../ui/log-line';

const PAGE = 40;

// A line never changes once it is written, and its id is never reused.
const Entry = memo(
  ({ entry, when }: { entry: LogEntry; when: string }) => (
    <li title={`Game night ${entry.night} · ${when}`}>
      <Line line={entry} linked />
    </li>
  ),
  (a, b) => a.entry.id === b.entry.id && a.when === b.when,
);

export function Log({ overview: { undo, redo, canReroll } }: { overview: Overview }) {
  const [limit, setLimit] = useState(PAGE);
  const { data } = useData('log.recent', { limit });
  const calendar = useCalendar();
  const list = useRef<HTMLDivElement>(null);
  const newest = data?.entries[0]?.id;

  // Scrolling forces a layout, even when there is nowhere to go.
  const isScrolled = useRef(false);

  useEffect(() => {
    if (newest && isScrolled.current) list.current?.scrollTo({ top: 0 });
  }, [newest]);

  return (
    <section className="log" aria-label="Log">
      <header className="row">
        <h2 className="caption grow">Log</h2>
        {canReroll && (
          <IconButton
            icon={RefreshCw}
            label={`Reroll ${undo}`}
            onClick={() => runAction('reroll')}
          />
        )}
        {redo && (
          <IconButton icon={Redo2} label={`Redo ${redo}`} onClick={() => runAction('redo')} />
        )}
        {undo && (
          <IconButton icon={Undo2} label={`Undo ${undo}`} onClick={() => runAction('undo')} />
        )}
      </header>
      <div
        className="log-lines"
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
          <p>
            <Button compact onClick={() => setLimit(limit * 3)}>
              Show earlier lines
            </Button>
          </p>
        )}
      </div>
    </section>
  );
}
