// What the screen has to say while nobody is fighting.
import type { Member } from '#shared/contract/players-screen';
import { count, number } from '#shared/words';
import { classes } from '../../ui/classes';
import styles from './between.module.css';

const PROSPECTS_AT_FULL_SIZE = 5;
const WARES_AT_FULL_SIZE = 42;

interface TidingsProps {
  title: string;
  /** The newest first, so that the oldest are those that do not fit. */
  lines: string[];
  large?: boolean;
}

export function Tidings({ title, lines, large }: TidingsProps) {
  return (
    <section
      aria-label={title}
      className={classes(styles.tidings, large && styles.paper, large && styles.large)}
    >
      <h2 className={styles.heading}>{title}</h2>
      <ol>
        {[...lines.entries()].map(([at, line]) => (
          <li key={at}>{line}</li>
        ))}
      </ol>
    </section>
  );
}

export function Market({ wares }: { wares: { name: string; price: number }[] }) {
  const size = Math.min(1, Math.sqrt(WARES_AT_FULL_SIZE / wares.length));
  const columns = Math.ceil(3 / size - 0.25);
  const rows = Math.ceil(wares.length / columns);
  return (
    <section aria-label="The market" className={classes(styles.paper, styles.market)}>
      <h2 className={styles.heading}>The market, in thalers</h2>
      <ul
        style={{
          fontSize: `${size}em`,
          gridTemplate: `repeat(${rows}, minmax(0, 2em)) / repeat(${columns}, minmax(0, 1fr))`,
        }}
      >
        {[...wares.entries()].map(([at, { name, price }]) => (
          <li key={at}>
            <span className="clip">{name}</span>
            <b>{number(price)}</b>
          </li>
        ))}
        {wares.length === 0 && <li>Nothing is for sale.</li>}
      </ul>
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
