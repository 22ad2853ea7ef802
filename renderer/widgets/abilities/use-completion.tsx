import { type KeyboardEvent, type SyntheticEvent, useId, useState } from 'react';
import { Key } from '../../ui/button';
import styles from './completion.module.css';

/** Is given the text before the caret. `from` is where the word that the options replace begins. */
export type Complete = (typed: string) => { from: number; options: string[] };

type TextBox = HTMLInputElement | HTMLTextAreaElement;

const STEPS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1 };
const MARKS = new Map([
  [':', 'what happens'],
  [',', 'a limit or a save'],
]);

/** Typed over the field's own text, so that its undo still works. */
function typeOver(field: TextBox, from: number, to: number, text: string): void {
  field.setSelectionRange(from, to);
  document.execCommand('insertText', false, text);
}

/**
 * Offers what may come next. Tab finishes a word that has been begun, and Enter takes only one
 * that the arrows have chosen, so that a GM who ignores the list is never caught by it.
 */
export function useCompletion(
  complete: Complete,
  onOtherKey?: (event: KeyboardEvent<TextBox>) => void,
) {
  const id = useId();
  const [open, setOpen] = useState<{ field: TextBox; typed: string } | null>(null);
  const [chosen, choose] = useState<number | null>(null);

  const found = open ? complete(open.typed) : { from: 0, options: [] };
  const begun = open?.typed.slice(found.from).toLowerCase() ?? '';
  const options = found.options.filter((option) => option.toLowerCase() !== begun);
  const isUnfinished = /\p{L}/u.test(begun) && options.length === found.options.length;
  const active = chosen ?? (isUnfinished && options.length > 0 ? 0 : null);

  function offer(field: TextBox | null) {
    setOpen(field && { field, typed: field.value.slice(0, field.selectionStart ?? 0) });
    choose(null);
  }

  function take(option: string | undefined) {
    if (!open || !option) return;
    const { field, typed } = open;
    const from = MARKS.has(option) ? typed.trimEnd().length : found.from;
    const [rest = ''] = /^\p{L}* ?/u.exec(field.value.slice(typed.length)) ?? [];
    typeOver(field, from, typed.length + (begun ? rest.length : 0), `${option} `);
    offer(field);
  }

  /** False if the key is not the list's. */
  function press({ key, ctrlKey, shiftKey, currentTarget }: KeyboardEvent<TextBox>) {
    const [step, { length }] = [STEPS[key], options];
    if (key === ' ' && ctrlKey) offer(currentTarget);
    else if (!open || length === 0) return false;
    else if (step) choose(((active ?? Math.min(0, -step)) + step + length) % length);
    else if (key === 'Escape') offer(null);
    else if (key === 'Tab' && !shiftKey && active !== null) take(options[active]);
    else if (key === 'Enter' && chosen !== null) take(options[chosen]);
    else return false;
    return true;
  }

  const fieldProps = {
    spellCheck: false,
    'aria-autocomplete': 'list' as const,
    'aria-controls': id,
    'aria-activedescendant': active === null ? undefined : `${id}-${active}`,
    onInput: ({ currentTarget: field }: SyntheticEvent<TextBox>) =>
      offer(field.value.trim() ? field : null),
    onPointerDown: () => offer(null),
    onBlur: () => offer(null),
    onKeyDown(event: KeyboardEvent<TextBox>) {
      const { key, currentTarget: field } = event;
      if (event.nativeEvent.isComposing) return;
      if (press(event)) {
        event.preventDefault();
        event.stopPropagation();
        return;
      }
      // A mark takes the place of the space that came with the word before it.
      if (open?.typed.length === field.selectionStart && MARKS.has(key))
        field.setSelectionRange(open.typed.trimEnd().length, field.selectionEnd);
      if (/^(Arrow|Home|End|Enter)/.test(key)) offer(null);
      onOtherKey?.(event);
    },
  };

  const list = (
    <div
      id={id}
      role="listbox"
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
          {option}
          {MARKS.has(option) && <span className="dim">{MARKS.get(option)}</span>}
          {place === active && <Key of="Tab" />}
        </div>
      ))}
    </div>
  );

  return { fieldProps, list, isOpen: options.length > 0 };
}
