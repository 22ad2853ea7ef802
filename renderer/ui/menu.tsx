import { Ellipsis } from 'lucide-react';
import type { ReactNode } from 'react';
import { Menu as AriaMenu, Button, MenuItem, MenuTrigger, Popover } from 'react-aria-components';

type Item = readonly [label: string, run: () => unknown];

interface Props {
  label: string;
  items: (Item | false | null | undefined)[];
  /** The trigger's content and class; three dots by default. */
  children?: ReactNode;
  className?: string;
}

export function Menu({ label, items, children, className = 'icon-button' }: Props) {
  const offered = items.flatMap((item, id) => (item ? { id, text: item[0], run: item[1] } : []));
  return (
    <MenuTrigger>
      <Button className={className} aria-label={label}>
        {children ?? <Ellipsis size={16} aria-hidden />}
      </Button>
      <Popover className="popover" placement="bottom end" offset={4}>
        <AriaMenu className="menu">
          {offered.map(({ id, text, run }) => (
            <MenuItem key={id} id={id} className="menu-item" onAction={run}>
              {text}
            </MenuItem>
          ))}
        </AriaMenu>
      </Popover>
    </MenuTrigger>
  );
}
