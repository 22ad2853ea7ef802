import type { ComponentProps } from 'react';
import { classes } from '../../ui/classes';
import styles from './map.module.css';

/** The paper, which holds a `MapFrame` and whatever floats over it. */
export function MapSheet({ className, ...props }: ComponentProps<'div'>) {
  return <div className={classes(styles.map, className)} {...props} />;
}

export function MapFrame(props: ComponentProps<'div'>) {
  return (
    <div
      className={styles.mapFrame}
      role="application"
      onContextMenu={(event) => event.preventDefault()}
      {...props}
    />
  );
}

export function MapHint(props: ComponentProps<'div'>) {
  return <div className={classes('row wrap small', styles.onMap, styles.toolHint)} {...props} />;
}
