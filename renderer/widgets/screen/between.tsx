// What the screen has to say while nobody is fighting.
import type { Member } from '#shared/contract/players-screen';
import { count } from '#shared/words';
import { classes } from '../../ui/classes';
import styles from './between.module.css';

const PROSPECTS_AT_FULL_SIZE = 5;

/** The newest first, so that the oldest are those that do not fit. */
export function Deeds({ deeds, large }: { deeds: string[]; large?: boolean }) {
  return (
    <section aria-label="Last deeds" className={classes(styles.deeds, large && styles.large)}>
      <h2 className={styles.heading}>Last deeds</h2>
      <ol>
        {[...deeds.toReversed().entries()].map(([at, deed]) => (
          <li key={at}>{deed}</li>
        ))}
        {deeds.length === 0 && <li>The tale is yet to be told.</li>}
      </ol>
    </section>
  );
}

export function Prospects({ party }: { party: Member[] }) {
  const rising = party.filter(({ next }) => next.full);
  return (
    rising.length > 0 && (
      <section aria-label="The way up">
        <h2 className={styles.heading}>The way up</h2>
        <ul style={{ fontSize: `${Math.min(1, PROSPECTS_AT_FULL_SIZE / rising.length)}em` }}>
          {[...rising.entries()].map(([at, { name, title, next, nextTier }]) => (
            <li key={at} className={styles.prospect}>
              <p className="clip">
                <span className="name">{name}</span> <span className="dim">{title}</span>
              </p>
              <p className="dim">
                {next.full}.{' '}
                {nextTier && `Tier ${nextTier.tier} is ${count(nextTier.levelsOff, 'level')} off.`}
              </p>
            </li>
          ))}
        </ul>
      </section>
    )
  );
}
