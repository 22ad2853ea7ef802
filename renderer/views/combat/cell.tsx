import { Flag, Footprints, Skull } from 'lucide-react';
import { memo } from 'react';
import type { CombatantView } from '#shared/contract/combat';
import { listOf, number } from '#shared/words';
import { MemoIcon } from '../../ui/button';
import { classes } from '../../ui/classes';
import styles from './cell.module.css';

const FATES = { down: Skull, fled: Footprints, surrendered: Flag, removed: Skull };

const describe = (c: CombatantView): string =>
  [
    `${c.name}: ${number(c.hits)} of ${c.maxHits} Hits`,
    c.intent,
    c.engagedWith.length > 0 && `engaged with ${listOf(c.engagedWith.map(({ name }) => name))}`,
    ...[...c.tags, ...c.uses].map((tag) => tag.text),
  ]
    .filter(Boolean)
    .join(', ');

interface Props {
  c: CombatantView;
  /** With whoever is acting. */
  engaged: boolean;
  targeted: boolean;
  chosen: boolean;
  onPick(id: number): void;
  onMore(id: number): void;
}

/** One of a group. A turn changes few of them, and only those are drawn again. */
export const Cell = memo(({ c, engaged, targeted, chosen, onPick, onMore }: Props) => {
  const Fate = c.standing === 'up' ? null : FATES[c.standing];
  const description = describe(c);
  return (
    <button
      type="button"
      tabIndex={-1}
      title={description}
      aria-label={description}
      aria-current={chosen || undefined}
      className={classes(
        styles.cell,
        c.label !== '' && styles.labelled,
        Fate && styles.out,
        !Fate && !c.inLine && styles.behind,
        !Fate && c.acted && styles.acted,
        engaged && styles.engaged,
        !Fate && c.conditions.length > 0 && styles.marked,
        targeted && styles.targeted,
        chosen && styles.chosen,
      )}
      onClick={() => onPick(c.id)}
      onContextMenu={() => onMore(c.id)}
    >
      <small>{c.number}</small>
      {Fate ? (
        <MemoIcon of={Fate} size={13} />
      ) : (
        <span className={c.hits <= 0 ? 'bad' : undefined}>{number(c.hits)}</span>
      )}
    </button>
  );
});
