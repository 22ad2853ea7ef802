import { type ReactNode, useState } from 'react';
import { Autocomplete, Input, Menu, MenuItem, TextField } from 'react-aria-components';
import { Dialog, useClose } from './dialog';

export interface Choice {
  id: string | number;
  label: string;
  /** Shown at the right, and searched too when it is text. */
  note?: ReactNode;
  run(): unknown;
}

const fold = (text: string) => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

function matching(choices: Choice[], query: string): Choice[] {
  const words = fold(query).split(/\s+/).filter(Boolean);
  const text = ({ label, note }: Choice) =>
    fold(typeof note === 'string' ? `${label} ${note}` : label);
  const rank = ({ label }: Choice) => {
    const parts = fold(label).split(/[\s#]+/);
    return (
      words.filter((word) => parts.includes(word)).length +
      words.filter((word) => parts.some((p) => p.startsWith(word))).length
    );
  };
  return choices
    .filter((choice) => words.every((word) => text(choice).includes(word)))
    .sort((a, b) => rank(b) - rank(a));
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
  const close = useClose();
  const [query, setQuery] = useState('');
  const extra = fromQuery?.(query.trim());
  const shown = [...matching(choices, query).slice(0, MAX_SHOWN), ...(extra ? [extra] : [])];
  const take = (choice: Choice | undefined) => {
    if (!choice) return;
    close();
    choice.run();
  };
  return (
    <Dialog title={title} light>
      <Autocomplete inputValue={query} onInputChange={setQuery}>
        <TextField aria-label={title} autoFocus>
          <Input
            className="input"
            placeholder={placeholder}
            onKeyDownCapture={(event) => {
              if (event.key === 'Escape') close();
              if (event.key !== 'Enter') return;
              // The list's own focus trails the typing, so Enter reads it from the page instead.
              event.preventDefault();
              event.stopPropagation();
              const focused = event.currentTarget
                .closest('[role=dialog]')
                ?.querySelector('[role=menuitem][data-focused]');
              take(
                shown.find(({ id }) => String(id) === focused?.getAttribute('data-key')) ??
                  shown[0],
              );
            }}
          />
        </TextField>
        <Menu
          className="menu picker"
          autoFocus="first"
          aria-label={title}
          renderEmptyState={() => <p className="menu-item dim">Nothing matches.</p>}
        >
          {shown.map((choice) => (
            <MenuItem
              key={choice.id}
              id={choice.id}
              className="menu-item"
              textValue={choice.label}
              onAction={() => take(choice)}
            >
              <span className="clip">{choice.label}</span>
              <span className="dim small push clip">{choice.note}</span>
            </MenuItem>
          ))}
        </Menu>
      </Autocomplete>
    </Dialog>
  );
}
