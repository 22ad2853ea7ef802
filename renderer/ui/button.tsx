import type { LucideIcon } from 'lucide-react';
import { type ComponentProps, memo } from 'react';
import type { ActionId } from '#shared/actions';
import { keyName, useKey } from '../actions/keymap';
import { runAction } from '../actions/keys';
import styles from './button.module.css';
import { classes } from './classes';

export function Key({ of }: { of: string | undefined }) {
  return of ? <kbd aria-hidden>{keyName(of)}</kbd> : null;
}

export const ActionKey = ({ of }: { of: ActionId }) => <Key of={useKey(of)} />;

/** An icon is rebuilt from its description whenever it is rendered. */
export const MemoIcon = memo(({ of: Icon, size }: { of: LucideIcon; size: number }) => (
  <Icon size={size} aria-hidden />
));

interface Props extends ComponentProps<'button'> {
  gold?: boolean;
  compact?: boolean;
  icon?: LucideIcon;
  /** The action that it runs, whose key it shows. */
  action?: ActionId;
  /** A key to show, for a button that is not an action. */
  hint?: string;
}

// Those that only name an action are the same from one render to the next.
export const Button = memo(
  ({ gold, compact, icon, action, hint, className, children, ...props }: Props) => {
    const bound = useKey(action);
    const key = hint ?? bound;
    // A button has no room for a key with Shift or Ctrl.
    const isLong = key !== undefined && /\b\+/.test(key);
    return (
      <button
        type="button"
        className={classes(
          styles.button,
          gold && styles.gold,
          compact && styles.compact,
          className,
        )}
        title={isLong ? keyName(key) : undefined}
        data-gold={gold || undefined}
        onClick={action && (() => runAction(action))}
        {...props}
      >
        {icon && <MemoIcon of={icon} size={compact ? 13 : 15} />}
        <span className="clip">{children}</span>
        {!isLong && <Key of={key} />}
      </button>
    );
  },
);

interface IconProps extends Pick<Props, 'action'>, ComponentProps<'button'> {
  icon: LucideIcon;
  label: string;
}

export function IconButton({ icon, label, action, className, ...props }: IconProps) {
  return (
    <button
      type="button"
      className={classes(styles.iconButton, className)}
      aria-label={label}
      title={label}
      onClick={action && (() => runAction(action))}
      {...props}
    >
      <MemoIcon of={icon} size={15} />
    </button>
  );
}

/** For a menu's trigger, which must look like a button. */
export const BUTTON_CLASSES = {
  icon: styles.iconButton,
  plain: styles.button,
  compact: classes(styles.button, styles.compact),
};

/** Goes under a list that has more than it shows. */
export function MoreButton(props: Props) {
  return (
    <div>
      <Button compact {...props} />
    </div>
  );
}
