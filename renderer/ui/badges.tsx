// The small things that a glance takes in.

import type { ComponentProps, ReactNode } from 'react';
import { pictureUrl } from '#shared/contract/channels';
import type { Tag } from '#shared/contract/combat';
import { EXPERT } from '#shared/terms';
import { number } from '#shared/words';
import styles from './badges.module.css';
import { classes } from './classes';

interface PillProps {
  tone?: Tag['tone'];
  title?: string;
  /** It stands in a line of text. */
  inline?: boolean;
  children: ReactNode;
}

export function Pill({ tone = 'plain', title, inline, children }: PillProps) {
  return (
    <span className={classes(styles.pill, styles[tone], inline && styles.inText)} title={title}>
      {children}
    </span>
  );
}

interface PillButtonProps extends ComponentProps<'button'> {
  tone?: Tag['tone'];
  /** For one that is on or off. */
  pressed?: boolean;
}

export function PillButton({ pressed, tone = 'plain', className, ...props }: PillButtonProps) {
  return (
    <button
      type="button"
      className={classes(styles.pill, pressed ? styles.gold : styles[tone], className)}
      aria-pressed={pressed}
      {...props}
    />
  );
}

export function Die({ spare, ...props }: ComponentProps<'span'> & { spare?: boolean }) {
  return <span className={classes(styles.die, spare && styles.spare)} {...props} />;
}

interface Hits {
  hits: number;
  maxHits: number;
}

export function HitsBar({ hits, maxHits, foe }: Hits & { foe?: boolean }) {
  return (
    <div className={classes(styles.bar, (foe || hits <= maxHits / 3) && styles.foe)} aria-hidden>
      <div style={{ width: `${Math.max(0, Math.min(100, (hits / maxHits) * 100))}%` }} />
    </div>
  );
}

interface CountProps {
  value: number;
  /** What follows the number. */
  unit: string;
  bad?: boolean;
  className?: string;
}

export function Count({ value, unit, bad, className }: CountProps) {
  return (
    <span className={classes('nowrap', styles.count, className)}>
      <b className={bad ? 'bad' : undefined}>{number(value)}</b> <span className="dim">{unit}</span>
    </span>
  );
}

export function HitsCount({ hits, maxHits, className }: Hits & { className?: string }) {
  return <Count value={hits} unit={`/ ${maxHits}`} bad={hits <= 0} className={className} />;
}

export function Letters({ count }: { count: number }) {
  return (
    <span className={styles.letters} role="img" aria-label={`${count} of 6 letters`}>
      <b>{EXPERT.slice(0, count)}</b>
      {EXPERT.slice(count)}
    </span>
  );
}

interface PortraitProps {
  name: string;
  portrait: string | null;
  className?: string;
}

export function Portrait({ name, portrait, className }: PortraitProps) {
  return (
    <span className={classes(styles.portrait, className)} aria-hidden>
      {portrait ? <img src={pictureUrl(portrait)} alt="" /> : [...name][0]}
    </span>
  );
}
