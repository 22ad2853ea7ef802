import { Crosshair, EyeOff, Swords } from 'lucide-react';
import { memo } from 'react';
import { listAbilities } from '#shared/abilities/write';
import type { CombatantView, UnitView } from '#shared/contract/combat';
import { Count, HitsBar, HitsCount, Pill } from '../../ui/badges';
import { Button, IconButton } from '../../ui/button';
import { classes } from '../../ui/classes';
import { useInView } from '../../ui/use-in-view';
import type { CardActions } from './card-actions';
import { Cell } from './cell';
import styles from './unit-cards.module.css';

/** A turn changes few cards, so each is given only what it shows, and is otherwise left alone. */
interface CardProps {
  unit: UnitView;
  actions: CardActions;
}

interface SingleProps extends CardProps {
  c: CombatantView;
  foe: boolean;
  acting: boolean;
  targeted: boolean;
  /** A click can make it the actor's target. */
  aimable: boolean;
}

export const Single = memo(({ unit, actions, c, foe, acting, targeted, aimable }: SingleProps) => {
  const out = c.standing !== 'up';
  return (
    <article
      ref={useInView(acting)}
      aria-label={c.name}
      className={classes(
        'card',
        styles.unit,
        acting && 'chosen',
        targeted && styles.targeted,
        out && (foe || c.hits > 0 ? styles.out : styles.fallen),
      )}
      onContextMenu={() => actions.details(c.id)}
    >
      <div className="row">
        <button
          type="button"
          className="name clip"
          onClick={() => actions.focus({ id: c.id, alone: true })}
        >
          {c.name}
        </button>
        <span className="dim small clip">{unit.title}</span>
        <span className={classes('dim small clip wide-only', styles.aim)} title={c.intent}>
          {c.intent}
        </span>
        {aimable && (
          <IconButton
            className={styles.target}
            icon={Crosshair}
            label={`Target ${c.name}`}
            onClick={() => actions.aim(c.id)}
          />
        )}
        <HitsCount {...c} className={styles.health} />
      </div>
      <HitsBar {...c} foe={foe} />
      <div className="row wrap">
        <span className={classes('dim small clip', styles.detail)} title={unit.detail}>
          {unit.detail}
        </span>
        {c.engagedWith.length > 0 && (
          <span className="dim small row nowrap" title={unit.engagement}>
            <Swords size={13} role="img" aria-label={unit.engagement} />
            {c.engagedWith.length > 1 ? c.engagedWith.length : c.engagedWith[0]?.name}
          </span>
        )}
        {c.tags.map((tag) => (
          <Pill key={tag.text} tone={tag.tone}>
            {tag.text}
          </Pill>
        ))}
      </div>
      {!out && unit.monsters && unit.monsters.block.abilities.length > 0 && (
        <p className="dim small">{listAbilities(unit.monsters.block.abilities)}</p>
      )}
    </article>
  );
});

interface GroupProps extends CardProps {
  /** Whoever is acting, if they are of this group or engaged with it. */
  actorId: number | null;
  /** The actor's targets, if any is of this group. */
  targetIds: number[];
  /** The key for a whole group would resolve this one. */
  keyed: boolean;
}

export const Group = memo(({ unit, actions, actorId, targetIds, keyed }: GroupProps) => {
  const { members, dueId } = unit;
  const up = members.filter((c) => c.standing === 'up');
  const acting = members.some(({ id }) => id === actorId);
  const targeted = targetIds.length > 0;
  const leadId = dueId ?? (up[0] ?? members[0])?.id;
  const hidden = up.filter((c) => c.hidden).map(({ id }) => id);
  const abilities = listAbilities(unit.monsters?.block.abilities ?? []);
  return (
    <article
      ref={useInView(acting || targeted)}
      aria-label={unit.name}
      className={classes('card', styles.unit, acting && 'chosen', up.length === 0 && styles.out)}
    >
      <div className="row">
        <button
          type="button"
          className="name clip"
          onClick={() => leadId && actions.focus({ id: leadId, alone: false })}
        >
          {unit.name}
        </button>
        <span className="dim small grow clip" title={unit.detail}>
          {unit.title} · {unit.detail}
        </span>
        <Count value={unit.upCount} unit={`of ${members.length} up`} className={styles.health} />
      </div>
      {(up.length > 0 || members.some((c) => c.inReach) || acting) && (
        <div className={classes(styles.cells, members.length > 8 && styles.dense)}>
          {members.map((c) => (
            <Cell
              key={c.id}
              c={c}
              engaged={c.engagedWith.some(({ id }) => id === actorId)}
              targeted={targetIds.includes(c.id)}
              chosen={c.id === actorId}
              onPick={actions.pick}
              onMore={actions.details}
            />
          ))}
        </div>
      )}
      {up.length > 0 && abilities && <p className="dim small">{abilities}</p>}
      {up.length > 0 && unit.engagement && (
        <p className="dim small clamp" title={unit.engagement}>
          {unit.engagement}
        </p>
      )}
      {up.length > 0 && (
        <div className={classes('row wrap', styles.groupFoot)}>
          {unit.sharedTags.map(({ text, tone, count }) => (
            <Pill key={text} tone={tone}>
              {text}
              {count < up.length && ` ×${count}`}
            </Pill>
          ))}
          {hidden.length > 0 && (
            <Button compact icon={EyeOff} onClick={() => actions.reveal(hidden)}>
              Reveal
            </Button>
          )}
          {dueId && (
            <Button compact hint={keyed ? 'A' : undefined} onClick={() => actions.resolve(dueId)}>
              Resolve all
            </Button>
          )}
        </div>
      )}
    </article>
  );
});
