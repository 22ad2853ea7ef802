import type { ReactNode } from 'react';
import { classes } from '../../../ui/classes';
import { DeathBanner } from '../../../widgets/characters/death-banner';
import { PartyCards } from './party-cards';
import styles from './party-strip.module.css';

/** What lies under a map: the party's buttons, and then its cards. */
export function Strip({ children }: { children: ReactNode }) {
  return (
    <section className={classes('stack', styles.strip)} aria-label="The party">
      <DeathBanner fightId={null} />
      {children}
      <PartyCards />
    </section>
  );
}

export function StripStatus({ children }: { children: ReactNode }) {
  return <p className={classes('row wrap dim small', styles.status)}>{children}</p>;
}
