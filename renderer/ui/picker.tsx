import {
  type KeyboardEvent,
  type ReactNode,
  useEffect,
  useLayoutEffect,
  useRef,
  useState,
} from 'react';
import { Autocomplete, Input, Menu, MenuItem, TextField } from 'react-aria-components';
import { fold } from '#shared/folding';
import { isBusy, onceSettled } from '../data/bridge';
import { Dialog, useClose } from './dialog';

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

/** Whole words of the label count most, and then their beginnings. */
export function ranked(choices: Choice[], query: string): Choice[] {
  const words = wordsOf(query);
  const rank = ({ label }: Choice) => {
    const parts = fold(label).split(/[\s#]+/);
    return (
      words.filter((word) => parts.includes(word)).length +
      words.filter((word) => parts.some((p) => p.startsWith(word))).length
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

/** A list that opens under a resting pointer has not been pointed at. */
function useNoHoverUntilMoved(): void {
  useEffect(() => {
    const resting = new AbortController();
    const options = { capture: true, signal: resting.signal };
    // React derives an entering from either of these.
    for (const type of ['pointerover', 'pointerout'])
      window.addEventListener(type, (event) => event.stopPropagation(), options);
    window.addEventListener('pointermove', () => resting.abort(), options);
    return () => resting.abort();
  }, []);
}

interface ListProps {
  title: string;
  placeholder: string;
  query: string;
  onQuery(query: string): void;
  shown: Choice[];
  wide?: boolean;
}

/** A field over a list that its caller narrows. Enter takes the first, or the one moved to. */
export function PickList({ title, placeholder, query, onQuery, shown, wide }: ListProps) {
  const close = useClose();
  const latest = useRef(shown);
  // The list's own focus trails the typing, so it counts only once the GM has moved it.
  const moved = useRef(false);
  const taken = useRef(false);
  useNoHoverUntilMoved();
  useLayoutEffect(() => {
    latest.current = shown;
  });

  function take(place: number) {
    const choice = latest.current[place];
    if (!choice || taken.current) return;
    taken.current = true;
    close();
    choice.run();
  }

  function onKey(event: KeyboardEvent<HTMLInputElement>) {
    if (event.key === 'Escape') close();
    if (/^(Arrow|Page)(Up|Down)$/.test(event.key)) moved.current = true;
    if (event.key !== 'Enter' || event.nativeEvent.isComposing) return;
    event.preventDefault();
    event.stopPropagation();
    const focused = event.currentTarget
      .closest('[role=dialog]')
      ?.querySelector('[role=menuitem][data-focused]');
    const place = moved.current ? Number(focused?.getAttribute('data-key') ?? 0) : 0;
    // The list may still be waiting for its answer to the last letter.
    if (isBusy()) onceSettled(() => take(place));
    else take(place);
  }

  return (
    <Dialog title={title} light wide={wide}>
      <Autocomplete
        inputValue={query}
        onInputChange={(typed) => {
          moved.current = false;
          onQuery(typed);
        }}
      >
        <TextField aria-label={title} autoFocus>
          <Input className="input" placeholder={placeholder} onKeyDownCapture={onKey} />
        </TextField>
        <Menu
          className="menu picker"
          autoFocus="first"
          aria-label={title}
          onPointerMove={() => (moved.current = true)}
          renderEmptyState={() => <p className="menu-item dim">Nothing matches.</p>}
        >
          {shown.map((choice, place) => (
            <MenuItem
              // biome-ignore lint/suspicious/noArrayIndexKey: the focus keeps its place when a late answer reorders the list
              key={place}
              id={place}
              className="menu-item"
              textValue={choice.label}
              onAction={() => take(place)}
            >
              {choice.content ?? (
                <>
                  <span className="clip">{choice.label}</span>
                  <span className="dim small push clip">{choice.note}</span>
                </>
              )}
            </MenuItem>
          ))}
        </Menu>
      </Autocomplete>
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
  return <PickList {...{ title, placeholder, query, shown }} onQuery={setQuery} />;
}
