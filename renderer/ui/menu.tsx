import { Ellipsis } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { Menu as AriaMenu, Button, MenuItem, MenuTrigger, Popover } from 'react-aria-components';
import { useSteady } from './use-steady';

type Item = readonly [label: string, run: () => unknown];

interface Props {
  label: string;
  items: (Item | false | null | undefined)[];
  /** The trigger's content and class; three dots by default. */
  children?: ReactNode;
  className?: string;
}

interface DrawnProps extends Omit<Props, 'items'> {
  texts: string[];
  run(place: number): void;
}

// Even closed, a menu is slow to render, and the tracker's are asked to on every turn.
const Drawn = memo(
  ({ label, texts, run, children, className = 'icon-button' }: DrawnProps) => (
    <MenuTrigger>
      <Button className={className} aria-label={label}>
        {children ?? <Ellipsis size={16} aria-hidden />}
      </Button>
      <Popover className="popover" placement="bottom end" offset={4}>
        <AriaMenu className="menu" items={texts.map((text, id) => ({ id, text }))}>
          {({ id, text }) => (
            <MenuItem className="menu-item" onAction={() => run(id)}>
              {text}
            </MenuItem>
          )}
        </AriaMenu>
      </Popover>
    </MenuTrigger>
  ),
  (a, b) =>
    a.label === b.label &&
    a.children === b.children &&
    a.className === b.className &&
    a.texts.join('\n') === b.texts.join('\n'),
);

export function Menu({ items, ...props }: Props) {
  const offered = items.flatMap((item) => (item ? [item] : []));
  const run = useSteady((place: number) => offered[place]?.[1]());
  return <Drawn {...props} texts={offered.map(([text]) => text)} run={run} />;
}
