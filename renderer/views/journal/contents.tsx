import { ClipboardList, FileInput, Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Overview } from '#shared/contract/campaign';
import type { NoteKind } from '#shared/terms';
import { runAction } from '../../actions/keys';
import { type JournalPlace, openJournal } from '../../data/position';
import { useData } from '../../data/queries';
import { Pill } from '../../ui/badges';
import { IconButton } from '../../ui/button';
import { Select } from '../../ui/choices';
import { classes } from '../../ui/classes';
import { Field } from '../../ui/form';
import styles from './contents.module.css';

const KINDS: [NoteKind | null, string][] = [
  [null, 'All notes'],
  ['person', 'People'],
  ['faction', 'Factions'],
  ['plot', 'Plots'],
  ['other', 'Other notes'],
];

interface EntryProps {
  current?: boolean;
  open(): void;
  children: ReactNode;
}

function Entry({ current, open, children }: EntryProps) {
  return (
    <li>
      <button
        type="button"
        className={classes('row hoverable', styles.entry)}
        aria-current={current ? 'page' : undefined}
        onClick={open}
      >
        {children}
      </button>
    </li>
  );
}

const More = ({ show, children }: { show(): void; children: string }) => (
  <Entry open={show}>
    <span className="link small">{children}</span>
  </Entry>
);

export function Contents({ place, overview }: { place: JournalPlace; overview: Overview }) {
  const [words, setWords] = useState('');
  const [kind, setKind] = useState<NoteKind | null>(null);
  const [nights, setNights] = useState(6);
  const [notes, setNotes] = useState(60);
  const { data } = useData('journal.index', { words, kind, nights, notes });
  const page = place.page === 'log' ? 'night' : place.page;
  return (
    <nav className="stack" aria-label="Journal">
      <Field
        bare
        label="Narrow by title"
        name="words"
        placeholder="Narrow by title"
        maxLength={100}
        value={words}
        onChange={setWords}
      />
      <div className="scrolls">
        <ul>
          <Entry current={page === 'prep'} open={() => runAction('go.prep')}>
            <ClipboardList size={15} aria-hidden /> What is open
          </Entry>
        </ul>
        <div className={classes('row caption', styles.contentsHead)}>Game nights</div>
        <ul aria-label="Game nights">
          {data?.nights.map(({ id, title }) => (
            <Entry
              key={id}
              current={page === 'night' && place.id === id}
              open={() => openJournal('night', id)}
            >
              <span className={classes('grow clamp', styles.entryTitle)} title={title}>
                {title ? `${id} · ${title}` : `Night ${id}`}{' '}
                {id === overview.night &&
                  (overview.playing ? (
                    <Pill inline tone="green">
                      Now
                    </Pill>
                  ) : (
                    <Pill inline>Next</Pill>
                  ))}
              </span>
            </Entry>
          ))}
          {data?.moreNights && <More show={() => setNights(nights * 6)}>Earlier nights</More>}
        </ul>
        <div className={classes('row', styles.contentsHead)}>
          <Select
            bare
            quiet
            className="grow"
            label="Kind of note"
            options={KINDS}
            value={kind}
            onChange={setKind}
          />
          <IconButton icon={Plus} label="New note" action="note.new" />
        </div>
        <ul aria-label="Notes">
          {data?.notes.map(({ id, title }) => (
            <Entry
              key={id}
              current={page === 'note' && place.id === id}
              open={() => openJournal('note', id)}
            >
              <span className={classes('clamp', styles.entryTitle)} title={title}>
                {title}
              </span>
            </Entry>
          ))}
          {data?.moreNotes && <More show={() => setNotes(notes * 4)}>More notes</More>}
        </ul>
        {data?.notes.length === 0 && (
          <p className={classes('dim small', styles.contentsHead)}>
            {words ? 'No title matches.' : 'Press + to write of a person, a faction or a plot.'}
          </p>
        )}
        <ul>
          <Entry open={() => runAction('notes.import')}>
            <FileInput size={15} aria-hidden /> <span className="dim small">Import notes…</span>
          </Entry>
        </ul>
      </div>
    </nav>
  );
}
