import { Crosshair, EyeOff, Hand, Sword, Swords } from 'lucide-react';
import { memo } from 'react';
import { listAbilities } from '#shared/abilities/write';
import type { CombatantView, Tag, UnitView } from '#shared/contract/combat';
import { Count, HitsBar, HitsCount, Pill } from '../../ui/badges';
import { Button, IconButton } from '../../ui/button';
import { classes } from '../../ui/classes';
import { AbilityList } from '../../widgets/abilities/ability-list';
import type { CardActions } from './card-actions';
import { Cell } from './cell';
import styles from './unit-cards.module.css';

function Tags({ tags }: { tags: Tag[] }) {
  return [...new Map(tags.map((tag) => [tag.text, tag])).values()].map(({ text, tone, note }) => (
    <Pill key={text} tone={tone} title={note}>
      {text}
    </Pill>
  ));
}

/** As much as there is room for. A click gives them all, with a monster's description. */
function Abilities({ unit: { abilities }, onClick }: { unit: UnitView; onClick(): void }) {
  return (
    <button
      type="button"
      className="dim small grow"
      tabIndex={-1}
      title={listAbilities(abilities)}
      onClick={onClick}
    >
      <AbilityList compact className="clamp" abilities={abilities} />
    </button>
  );
}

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
      aria-label={c.name}
      aria-current={acting || undefined}
      data-targeted={targeted || undefined}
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
          title={unit.monsters?.block.description}
          onClick={() => actions.focus({ id: c.id, alone: true })}
        >
          {c.name}
        </button>
        <span className="dim small clip">{unit.title}</span>
        <span className={classes('dim small clip wide-only', styles.aim)} title={c.intent}>
          {c.intent}
        </span>
        {!out && foe && c.disarmed !== null && (
          <IconButton
            className={styles.target}
            icon={c.disarmed ? Sword : Hand}
            label={`${c.disarmed ? 'Rearm' : 'Disarm'} ${c.name}`}
            tabIndex={-1}
            onClick={() => actions.disarm(c.id, !c.disarmed)}
          />
        )}
        {!out && c.hidden && (
          <IconButton
            className={styles.target}
            icon={EyeOff}
            label={`Reveal ${c.name}`}
            onClick={() => actions.reveal([c.id])}
          />
        )}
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
      <div className={styles.bar}>
        <HitsBar {...c} foe={foe} />
      </div>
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
        <Tags tags={c.tags} />
        {!out && unit.abilities.length > 0 && (
          <div className={classes('row', styles.abilities)}>
            <Abilities unit={unit} onClick={() => actions.details(c.id)} />
            <Tags tags={c.uses} />
          </div>
        )}
      </div>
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
  const isInHiding = up.length > 0 && hidden.length === up.length && !acting && !targeted;
  const tags = unit.sharedTags.map(({ count, ...tag }) => ({
    ...tag,
    text: count < up.length ? `${tag.text} ×${count}` : tag.text,
  }));
  const details = () => leadId && actions.detailsOfGroup(leadId);
  const revealing = hidden.length > 0 && (
    <Button compact icon={EyeOff} onClick={() => actions.reveal(hidden)}>
      Reveal
    </Button>
  );
  return (
    <article
      aria-label={unit.name}
      aria-current={acting || undefined}
      data-targeted={targeted || undefined}
      className={classes('card', styles.unit, acting && 'chosen', up.length === 0 && styles.out)}
    >
      <div className="row">
        <button
          type="button"
          className="name clip"
          title={unit.monsters?.block.description}
          onClick={() => leadId && actions.focus({ id: leadId, alone: false })}
          onContextMenu={details}
        >
          {unit.name}
        </button>
        <span className="dim small grow clip" title={unit.detail}>
          {unit.title} · {unit.detail}
        </span>
        {isInHiding && revealing}
        <Count
          value={unit.upCount}
          unit={isInHiding ? 'hidden' : `of ${members.length} up`}
          className={styles.health}
        />
      </div>
      {!isInHiding && (up.length > 0 || members.some((c) => c.inReach) || acting) && (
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
      {!isInHiding && up.length > 0 && (
        <div className={classes('row wrap', styles.groupFoot)}>
          {unit.abilities.length > 0 && (
            <div className={classes('row', styles.abilities)}>
              <Abilities unit={unit} onClick={details} />
            </div>
          )}
          {unit.engagement && (
            <p className={classes('dim small clamp', styles.engagement)} title={unit.engagement}>
              {unit.engagement}
            </p>
          )}
          <Tags tags={tags} />
          {revealing}
          {dueId && (
            <Button
              compact
              action={keyed ? 'fight.group' : undefined}
              onClick={() => actions.resolve(dueId)}
            >
              Resolve all
            </Button>
          )}
        </div>
      )}
    </article>
  );
});
