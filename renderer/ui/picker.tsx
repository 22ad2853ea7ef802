import { type KeyboardEvent, type ReactNode, useId, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { fold } from '#shared/folding';
import { isBusy, onceSettled } from '../data/bridge';
import { useSteady } from '../hooks/use-steady';
import { classes } from './classes';
import { Dialog, useClose } from './dialog';
import { TextInput } from './input';
import styles from './menu.module.css';

export interface Choice {
  id: string | number;
  label: string;
  /** Shown at the right, and searched too when it is text. */
  note?: ReactNode;
  /** Searched, but not shown. */
  also?: string | undefined;
  /** Drawn in place of the label and the note. */
  content?: ReactNode;
  run(): unknown;
}

const wordsOf = (query: string) => fold(query).split(/\s+/).filter(Boolean);

/** Whole words of the label count most, then their beginnings, then being its first word. */
export function ranked(choices: Choice[], query: string): Choice[] {
  const words = wordsOf(query);
  const rank = ({ label }: Choice) => {
    const parts = fold(label).split(/[\s#]+/);
    return (
      words.filter((word) => parts.includes(word)).length +
      words.filter((word) => parts.some((p) => p.startsWith(word))).length +
      (words[0] && parts[0]?.startsWith(words[0]) ? 0.5 : 0)
    );
  };
  return choices.toSorted((a, b) => rank(b) - rank(a));
}

export function matching(choices: Choice[], query: string): Choice[] {
  const words = wordsOf(query);
  return choices.filter(({ label, note, also = '' }) => {
    const text = fold(typeof note === 'string' ? `${label} ${note}` : label);
    return words.every((word) => text.includes(word) || ` ${also}`.includes(` ${word}`));
  });
}

interface ListProps {
  title: string;
  placeholder: string;
  onQuery(query: string): void;
  shown: Choice[];
  wide?: boolean;
}

const STEPS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1, PageDown: 8, PageUp: -8 };

/** Just overfills the tallest list. The rest are drawn once the GM moves in it. */
const DRAWN_AT_FIRST = 17;

/**
 * A field over a list that its caller narrows. Enter takes the first, or the one moved to.
 * React Aria's list takes two frames to fill, which is too long to spend on every letter.
 */
export function PickList({ title, placeholder, onQuery, shown, wide }: ListProps) {
  const id = useId();
  const close = useClose();
  const [moved, moveTo] = useState(0);
  const active = Math.min(moved, shown.length - 1);
  const [isBrowsed, setBrowsed] = useState(false);
  const list = useRef<HTMLDivElement>(null);
  const taken = useRef(false);

  const take = useSteady((place: number) => {
    const choice = shown[place];
    if (!choice || taken.current) return;
    taken.current = true;
    close();
    choice.run();
  });

  function onKey(event: KeyboardEvent<HTMLInputElement>) {
    const step = STEPS[event.key];
    if (event.nativeEvent.isComposing || (!step && event.key !== 'Enter')) return;
    event.preventDefault();
    event.stopPropagation();
    if (step) {
      const place = Math.max(0, Math.min(shown.length - 1, active + step));
      flushSync(() => {
        moveTo(place);
        setBrowsed(true);
      });
      list.current?.children[place]?.scrollIntoView({ block: 'nearest' });
    } else if (isBusy()) {
      // The list is still waiting for its answer to the last letter.
      onceSettled(() => take(Math.max(0, active)));
    } else take(active);
  }

  const listClasses = classes(styles.menu, styles.picker, wide && styles.tall);
  return (
    <Dialog title={title} light wide={wide}>
      <TextInput
        role="combobox"
        aria-label={title}
        aria-autocomplete="list"
        aria-expanded={shown.length > 0}
        aria-controls={id}
        aria-activedescendant={active < 0 ? undefined : `${id}-${active}`}
        autoComplete="off"
        autoFocus
        placeholder={placeholder}
        onKeyDown={onKey}
        onChange={(event) => {
          if (isBrowsed) list.current?.scrollTo({ top: 0 });
          setBrowsed(false);
          moveTo(0);
          onQuery(event.target.value);
        }}
      />
      {shown.length === 0 && (
        <div className={listClasses}>
          <p className={classes('dim', styles.menuItem)}>Nothing matches.</p>
        </div>
      )}
      <div
        ref={list}
        id={id}
        role="listbox"
        aria-label={title}
        className={listClasses}
        hidden={shown.length === 0}
        onScroll={({ currentTarget }) => currentTarget.scrollTop > 0 && setBrowsed(true)}
      >
        {(isBrowsed ? shown : shown.slice(0, DRAWN_AT_FIRST)).map((choice, place) => (
          // biome-ignore lint/a11y/useKeyWithClickEvents: the field keeps the focus, and hears the keys
          <div
            // biome-ignore lint/suspicious/noArrayIndexKey: rows are refilled in place as the typing goes on
            key={place}
            id={`${id}-${place}`}
            role="option"
            tabIndex={-1}
            aria-selected={place === active}
            aria-posinset={place + 1}
            aria-setsize={shown.length}
            className={styles.menuItem}
            onPointerMove={() => moveTo(place)}
            onPointerDown={(event) => event.preventDefault()}
            onClick={() => take(place)}
          >
            {choice.content ?? (
              <>
                <span className="clip">{choice.label}</span>
                <span className={classes('dim small clip', styles.note)}>{choice.note}</span>
              </>
            )}
          </div>
        ))}
      </div>
    </Dialog>
  );
}

interface Props {
  title: string;
  choices: Choice[];
  /** A further choice made from the typing itself. */
  fromQuery?: (query: string) => Choice | null;
  placeholder?: string;
}

const MAX_SHOWN = 80;

/** Type a few letters and press Enter, or use the arrows, or click. */
export function Picker({
  title,
  choices,
  fromQuery,
  placeholder = 'Type to narrow the list',
}: Props) {
  const [query, setQuery] = useState('');
  const extra = fromQuery?.(query.trim());
  const best = ranked(matching(choices, query), query).slice(0, MAX_SHOWN);
  const shown = extra ? [...best, extra] : best;
  return <PickList {...{ title, placeholder, shown }} onQuery={setQuery} />;
}
