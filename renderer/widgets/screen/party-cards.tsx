import type { Member } from '#shared/contract/players-screen';
import { count, number } from '#shared/words';
import { classes } from '../../ui/classes';
import styles from './party-cards.module.css';

/** So many cards fit at full size. More are smaller, and then take two rows. */
const AT_FULL_SIZE = 5;
const IN_ONE_ROW = 6;
const FEWEST_COLUMNS = 3;
const LEVELS_IN_A_TIER = [3, 2, 1];

function TierPips({ tier, levelsOff }: NonNullable<Member['nextTier']>) {
  return (
    <span
      className={styles.pips}
      role="img"
      aria-label={`Tier ${tier} in ${count(levelsOff, 'level')}`}
    >
      {LEVELS_IN_A_TIER.map((off) => (
        <i key={off} className={classes(off >= levelsOff && styles.reached)} />
      ))}
      <span>to Tier {tier}</span>
    </span>
  );
}

function Card({ member }: { member: Member }) {
  const { name, hits, maxHits, acting, troubles, notes, level, next, nextTier } = member;
  const share = Math.min(1, Math.max(0, hits / maxHits));
  // Several troubles take the line that the level would have.
  const isBeset = troubles.length > 1;
  return (
    <li className={classes(styles.member, acting && styles.acting)} aria-current={acting}>
      <p className={styles.ends}>
        <span className="name clip">{name}</span>
        <b className="nowrap">
          {number(hits)}
          <span className="dim">/{maxHits}</span>
        </b>
      </p>
      <div className={classes(styles.bar, share <= 0.5 && styles.low)}>
        <div style={{ width: `${share * 100}%` }} />
      </div>
      <p className={classes(isBeset ? 'clamp' : 'clip', 'dim', styles.tags)}>
        <span className={styles.trouble}>{troubles.join(', ')}</span>
        {troubles.length > 0 && notes.length > 0 && ' · '}
        {notes.join(' · ')}
      </p>
      {!isBeset && (
        <p className={classes('dim', styles.ends, styles.progress)}>
          <span className="nowrap">
            Level {level}
            {next.brief && ` · ${next.brief}`}
          </span>
          {nextTier && <TierPips {...nextTier} />}
        </p>
      )}
    </li>
  );
}

export const takesTwoRows = (party: Member[]): boolean => party.length > IN_ONE_ROW;

export function PartyCards({ party, isDeep }: { party: Member[]; isDeep: boolean }) {
  const rows = takesTwoRows(party) ? 2 : 1;
  const columns = Math.max(FEWEST_COLUMNS, Math.ceil(party.length / rows));
  const inTwoRows = isDeep ? 0.92 : 0.68;
  const fontSize = `${Math.min(rows === 1 ? 1 : inTwoRows, AT_FULL_SIZE / columns)}em`;
  return (
    <ul
      aria-label="The party"
      className={classes(styles.party, rows > 1 && styles.crowded)}
      style={{ fontSize, gridTemplateColumns: `repeat(${columns}, minmax(0, 1fr))` }}
    >
      {[...party.entries()].map(([at, member]) => (
        <Card key={at} member={member} />
      ))}
    </ul>
  );
}
