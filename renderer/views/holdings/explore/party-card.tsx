import type { Explorer } from '#shared/contract/exploring';
import { number } from '#shared/words';
import { HitsBar, Pill } from '../../../ui/badges';
import { classes } from '../../../ui/classes';
import { useInView } from '../../../ui/use-in-view';
import { ConditionPills } from '../../../widgets/effects/conditions';
import { choose } from './chosen';
import styles from './party-card.module.css';
import { RankMenu } from './rank';

export function PartyCard({ member, chosen }: { member: Explorer; chosen: boolean }) {
  const { id, name, hits, maxHits, conditions, tags } = member;
  return (
    <article
      ref={useInView<HTMLElement>(chosen)}
      className={classes('card', styles.explorer, chosen && 'chosen')}
      aria-label={name}
    >
      <button
        type="button"
        className={classes('row baseline', styles.who)}
        aria-pressed={chosen}
        title={name}
        onClick={() => choose(chosen ? null : id)}
      >
        <span className="name clip grow">{name}</span>
        <span className={classes('nowrap small', styles.hits)}>
          <b className={hits <= 0 ? 'bad' : undefined}>{number(hits)}</b>
          <span className="dim">/{maxHits}</span>
        </span>
      </button>
      <div className={styles.bar}>
        <HitsBar hits={hits} maxHits={maxHits} />
      </div>
      <div className={classes('row', styles.tags)}>
        <RankMenu member={member} />
        <ConditionPills brief of={{ type: 'character', id }} conditions={conditions} />
        {tags.map(({ text, tone, note }) => (
          <Pill key={text} tone={tone} title={note ?? text}>
            {text}
          </Pill>
        ))}
      </div>
    </article>
  );
}
