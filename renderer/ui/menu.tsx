import { Ellipsis } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { Menu as AriaMenu, MenuItem, Popover } from 'react-aria-components';
import { flushSync } from 'react-dom';
import { Glyph } from './button';

type Item = readonly [label: string, run: () => unknown];

interface Props {
  label: string;
  items: (Item | false | null | undefined)[];
  /** The trigger's content and class; three dots by default. */
  children?: ReactNode;
  className?: string;
}

const OPENING_KEYS = ['Enter', ' ', 'ArrowDown'];

/** A plain button until it is pressed, since React Aria's trigger is slow to render and views have many. */
export function Menu({ label, items, children, className = 'icon-button' }: Props) {
  const trigger = useRef<HTMLButtonElement>(null);
  const [opened, setOpened] = useState<'pointer' | 'keyboard' | null>(null);
  const close = () => setOpened(null);
  function take(run: Item[1]): void {
    // First, so that a dialog which it opens has somewhere to give the focus back to.
    flushSync(close);
    trigger.current?.focus();
    run();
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
        onClick={() => setOpened('pointer')}
        onKeyDown={(event) => {
          if (!OPENING_KEYS.includes(event.key)) return;
          // React Aria takes a key's click for a screen reader's, and would focus no item.
          event.preventDefault();
          setOpened('keyboard');
        }}
      >
        {children ?? <Glyph of={Ellipsis} size={16} />}
      </button>
      {opened && (
        <Popover
          isOpen
          onOpenChange={close}
          triggerRef={trigger}
          aria-label={label}
          className="popover"
          placement="bottom end"
          offset={4}
        >
          <AriaMenu
            className="menu"
            aria-label={label}
            autoFocus={opened === 'keyboard' ? 'first' : true}
            items={offered}
          >
            {({ text, run }) => (
              <MenuItem className="menu-item" onAction={() => take(run)}>
                {text}
              </MenuItem>
            )}
          </AriaMenu>
        </Popover>
      )}
    </>
  );
}
