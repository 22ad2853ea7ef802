import { ChevronDown, Ellipsis } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { Menu as AriaMenu, MenuItem, Popover } from 'react-aria-components';
import { flushSync } from 'react-dom';
import type { ActionId } from '#shared/actions';
import { runAction } from '../actions/keys';
import { ActionKey, BUTTON_CLASSES, MemoIcon } from './button';
import styles from './menu.module.css';

type Item = readonly [label: string, run: ActionId | (() => unknown)];

interface Props {
  label: string;
  items: (Item | false | null | undefined)[];
  /** The trigger's content and class; three dots by default. */
  children?: ReactNode;
  className?: string;
}

const OPENING_KEYS = ['Enter', ' ', 'ArrowDown'];

/** A plain button until it is pressed, since React Aria's trigger is slow to render and views have many. */
export function Menu({ label, items, children, className = BUTTON_CLASSES.icon }: Props) {
  const trigger = useRef<HTMLButtonElement>(null);
  const [opened, setOpened] = useState<'pointer' | 'keyboard' | null>(null);
  function close(keepsFocus: boolean): void {
    flushSync(() => setOpened(null));
    if (keepsFocus) trigger.current?.focus();
  }
  function take(run: Item[1]): void {
    // First, so that a dialog which it opens has somewhere to give the focus back to. But after a
    // choice by mouse, Enter is the view's again.
    close(opened === 'keyboard' || trigger.current?.closest('[role=dialog]') !== null);
    if (typeof run === 'string') runAction(run);
    else run();
  }
  const offered = items.flatMap((item, id) => (item ? { id, text: item[0], run: item[1] } : []));
  return (
    <>
      <button
        ref={trigger}
        type="button"
        className={className}
        aria-label={label}
        aria-haspopup="menu"
        aria-expanded={opened !== null}
        onClick={({ currentTarget, detail }) => {
          // Or React Aria would give it the focus back.
          if (detail > 0) currentTarget.blur();
          setOpened(detail > 0 ? 'pointer' : 'keyboard');
        }}
        onKeyDown={(event) => {
          if (!OPENING_KEYS.includes(event.key)) return;
          // React Aria takes a key's click for a screen reader's, and would focus no item.
          event.preventDefault();
          setOpened('keyboard');
        }}
      >
        {children ?? <MemoIcon of={Ellipsis} size={16} />}
      </button>
      {opened && (
        <Popover
          isOpen
          onOpenChange={() => close(true)}
          triggerRef={trigger}
          aria-label={label}
          className={styles.popover}
          placement="bottom end"
          offset={4}
        >
          <AriaMenu
            className={styles.menu}
            aria-label={label}
            autoFocus={opened === 'keyboard' ? 'first' : true}
            shouldCloseOnSelect={false}
            items={offered}
          >
            {({ text, run }) => (
              <MenuItem className={styles.menuItem} textValue={text} onAction={() => take(run)}>
                <span className="grow">{text}</span>
                {typeof run === 'string' && <ActionKey of={run} />}
              </MenuItem>
            )}
          </AriaMenu>
        </Popover>
      )}
    </>
  );
}

interface ChoiceProps<Value> {
  label: string;
  options: readonly (readonly [value: Value, label: string])[];
  value: Value;
  onChange(value: Value): unknown;
}

/** For a choice made in the midst of play. A `Select` would keep the view's keys for itself. */
export function ChoiceMenu<Value>({ label, options, value, onChange }: ChoiceProps<Value>) {
  const shown = options.find(([option]) => option === value)?.[1];
  return (
    <Menu
      label={`${label}: ${shown}`}
      className={BUTTON_CLASSES.compact}
      items={options.map(([option, text]) => [text, () => onChange(option)] as const)}
    >
      {shown}
      <MemoIcon of={ChevronDown} size={13} />
    </Menu>
  );
}
