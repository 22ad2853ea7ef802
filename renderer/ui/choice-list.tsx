import type { ComponentProps, ReactNode } from 'react';
import styles from './choice-list.module.css';
import { classes } from './classes';

export function ChoiceList({ className, ...props }: ComponentProps<'ul'>) {
  return <ul className={classes(styles.choices, className)} {...props} />;
}

export function ChoiceButton({
  note,
  beside,
  children,
  ...props
}: ComponentProps<'button'> & { note: string; beside?: ReactNode }) {
  return (
    <li className="row">
      <button type="button" {...props}>
        {children}
        <span className="dim small">{note}</span>
      </button>
      {beside}
    </li>
  );
}
