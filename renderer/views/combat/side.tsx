import type { SideView } from '#shared/contract/combat';
import { isPartySide } from '#shared/domain/fight';
import { act } from '../../data/commands';
import { showDialog } from '../../ui/dialog';
import { Menu } from '../../ui/menu';
import { useCardActions } from './card-actions';
import { reveal } from './fight-commands';
import { aimableIn, dueGroupId, membersOfSide, moraleOdds, type Tracking } from './focus';
import styles from './side.module.css';
import { Group, Single } from './unit-cards';
import { WithdrawDialog } from './withdraw-dialog';

interface Props {
  side: SideView;
  tracking: Tracking;
}

const NOBODY: number[] = [];

function Cards({ side, tracking }: Props) {
  const actions = useCardActions(tracking);
  const { fight } = tracking;
  const { actorId = null, targetIds = NOBODY } = fight.turn ?? {};
  const [aimable, keyedId] = [aimableIn(fight), dueGroupId(fight)];
  return side.units.map((unit) => {
    const { members, dueId } = unit;
    const [first, second] = members;
    if (!first) return null;
    const targeted = members.some(({ id }) => targetIds.includes(id));
    if (!second) {
      const marks = { targeted, acting: first.id === actorId, aimable: aimable.has(first.id) };
      return (
        <Single
          key={first.id}
          c={first}
          foe={!isPartySide(side)}
          {...{ unit, actions }}
          {...marks}
        />
      );
    }
    const meetsActor = members.some((c) => [c, ...c.engagedWith].some(({ id }) => id === actorId));
    return (
      <Group
        key={first.id}
        {...{ unit, actions }}
        actorId={meetsActor ? actorId : null}
        targetIds={targeted ? targetIds : NOBODY}
        keyed={dueId !== null && dueId === keyedId}
      />
    );
  });
}

export function Side({ side, tracking }: Props) {
  const { fight } = tracking;
  const ids = { fightId: fight.id, sideId: side.id };
  const hidden = membersOfSide(side).filter((c) => c.hidden && c.standing === 'up');
  const running = fight.status === 'running';
  return (
    <section className={styles.side} aria-label={side.name}>
      <header className="row">
        <h2 className="caption grow clip">
          {side.name}
          {side.fromBehind && ', from behind'}
        </h2>
        {hidden.length > 0 && (
          <button
            type="button"
            className="link small nowrap"
            onClick={() =>
              reveal(
                fight.id,
                hidden.map(({ id }) => id),
              )
            }
          >
            Reveal {hidden.length} hidden
          </button>
        )}
        <span className="caption nowrap">
          {side.hits} of {side.maxHits} Hits
        </span>
        <Menu
          label={`More for ${side.name}`}
          items={[
            ['Grant them a surprise round', () => act('fight.surprise', ids)],
            [
              side.fromBehind ? 'They are no longer behind' : 'They come from behind',
              () => act('fight.setFromBehind', { ...ids, fromBehind: !side.fromBehind }),
            ],
            running && [
              `Outmatched: roll Morale${moraleOdds(side)}`,
              () => act('fight.morale', ids),
            ],
            running && [
              'Withdraw…',
              () => showDialog(<WithdrawDialog fight={fight} sideId={side.id} />),
            ],
            running && ['Surrender', () => act('fight.surrender', ids)],
          ]}
        />
      </header>
      <Cards side={side} tracking={tracking} />
    </section>
  );
}
