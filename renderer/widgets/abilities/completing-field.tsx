import {
  type ComponentProps,
  type KeyboardEvent,
  type ReactNode,
  useEffect,
  useId,
  useRef,
  useState,
} from 'react';
import { Key } from '../../ui/button';
import { Field } from '../../ui/form';
import styles from './completing-field.module.css';

export interface Completions {
  /** Where the word that they replace begins. */
  from: number;
  options: string[];
}

interface Props extends Omit<ComponentProps<typeof Field>, 'children'> {
  /** Is given the text before the caret. */
  complete: (typed: string) => Completions;
  /** How the line is understood. */
  children: ReactNode;
}

const STEPS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1 };
const MARK_NAMES: Record<string, string> = {
  ':': 'then what happens',
  ',': 'then a limit or save',
};

/** Typed over the field's own text, so that its undo still works. */
function typeOver(field: HTMLInputElement, from: number, to: number, text: string): void {
  field.setSelectionRange(from, to);
  document.execCommand('insertText', false, text);
}

/**
 * Offers what may come next. Tab finishes a word that has been begun, and Enter takes only one
 * that the arrows have chosen, so that a GM who ignores the list is never caught by it.
 */
export function CompletingField({ complete, children, onKeyDown, onBlur, ...props }: Props) {
  const id = useId();
  const list = useRef<HTMLDivElement>(null);
  const [open, setOpen] = useState<{ field: HTMLInputElement; typed: string } | null>(null);
  const [chosen, choose] = useState<number | null>(null);

  const found = open ? complete(open.typed) : { from: 0, options: [] };
  const begun = open?.typed.slice(found.from).toLowerCase() ?? '';
  const options = found.options.filter((option) => option.toLowerCase() !== begun);
  const isUnfinished = /\p{L}/u.test(begun) && options.length === found.options.length;
  const active = chosen ?? (isUnfinished && options.length > 0 ? 0 : null);

  useEffect(() => {
    list.current?.children[active ?? 0]?.scrollIntoView({ block: 'nearest' });
  }, [active]);

  function offer(field: HTMLInputElement | null) {
    setOpen(field && { field, typed: field.value.slice(0, field.selectionStart ?? 0) });
    choose(null);
  }

  function take(option: string | undefined) {
    if (!open || !option) return;
    const { field, typed } = open;
    const from = Object.hasOwn(MARK_NAMES, option) ? typed.trimEnd().length : found.from;
    const [rest = ''] = /^\p{L}* ?/u.exec(field.value.slice(typed.length)) ?? [];
    typeOver(field, from, typed.length + (begun ? rest.length : 0), `${option} `);
    offer(field);
  }

  /** False if the key is not the list's. */
  function press({ key, ctrlKey, shiftKey, currentTarget }: KeyboardEvent<HTMLInputElement>) {
    const step = STEPS[key];
    if (key === ' ' && ctrlKey) offer(currentTarget);
    else if (!open || options.length === 0) return false;
    else if (step)
      choose(((active ?? Math.min(0, -step)) + step + options.length) % options.length);
    else if (key === 'Escape') offer(null);
    else if (key === 'Tab' && !shiftKey && active !== null) take(options[active]);
    else if (key === 'Enter' && chosen !== null) take(options[chosen]);
    else if (key in MARK_NAMES && open.typed.endsWith(' ') && options.includes(key)) take(key);
    else return false;
    return true;
  }

  return (
    <div className={styles.completing}>
      <Field
        {...props}
        role="combobox"
        spellCheck={false}
        aria-autocomplete="list"
        aria-expanded={options.length > 0}
        aria-controls={id}
        aria-activedescendant={active === null ? undefined : `${id}-${active}`}
        aria-describedby={`${id}-meaning`}
        onInput={({ currentTarget: field }) => offer(field.value.trim() ? field : null)}
        onPointerDown={() => offer(null)}
        onBlur={(event) => {
          offer(null);
          onBlur?.(event);
        }}
        onKeyDown={(event) => {
          if (event.nativeEvent.isComposing) return;
          if (press(event)) {
            event.preventDefault();
            event.stopPropagation();
            return;
          }
          if (/^(Arrow|Home|End|Enter)/.test(event.key)) offer(null);
          onKeyDown?.(event);
        }}
      />
      <p id={`${id}-meaning`} className="dim small">
        {children}
      </p>
      <div
        ref={list}
        id={id}
        role="listbox"
        tabIndex={-1}
        aria-label="Next word"
        className={styles.options}
        hidden={options.length === 0}
        onPointerDown={(event) => event.preventDefault()}
      >
        {options.map((option, place) => (
          // biome-ignore lint/a11y/useKeyWithClickEvents: the field keeps the focus, and hears the keys
          <div
            key={option}
            id={`${id}-${place}`}
            role="option"
            tabIndex={-1}
            aria-selected={place === active}
            onClick={() => take(option)}
          >
            <span className="grow">
              {option} <span className="dim small">{MARK_NAMES[option]}</span>
            </span>
            {place === active && <Key of="Tab" />}
          </div>
        ))}
      </div>
    </div>
  );
}
