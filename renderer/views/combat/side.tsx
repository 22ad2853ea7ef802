import { holds } from './focus';
import { Group, Single } from './unit-cards';
import './side.css';
import type { SideView } from '#shared/contract/combat';
import { act } from '../../data/commands';
import { showDialog } from '../../ui/dialog';
import { Menu } from '../../ui/menu';
import { type Tracking, targetsFor } from './focus';
import { WithdrawDialog } from './withdraw-dialog';

export function Side({ side, tracking }: { side: SideView; tracking: Tracking }) {
  const { fight } = tracking;
  const ids = { fightId: fight.id, sideId: side.id };
  const aims = fight.turn && fight.turn.targets !== 'none';
  const aimable = new Set(aims ? targetsFor(fight).foes.map(({ id }) => id) : []);
  const running = fight.status === 'running';
  return (
    <section className="stack side" aria-label={side.name}>
      <header className="row">
        <h2 className="caption grow clip">{side.name}</h2>
        <span className="caption nowrap">
          {side.hits} of {side.maxHits} Hits
        </span>
        <Menu
          label={`More for ${side.name}`}
          items={[
            ['Grant them a surprise round', () => act('fight.surprise', ids)],
            running && [`Outmatched: roll Morale${holds(side)}`, () => act('fight.morale', ids)],
            running && [
              'Withdraw…',
              () => showDialog(<WithdrawDialog fight={fight} sideId={side.id} />),
            ],
            running && ['Surrender', () => act('fight.surrender', ids)],
          ]}
        />
      </header>
      {side.units.map((unit) => {
        const [first, second] = unit.members;
        const props = { unit, foe: side.camp !== 0, tracking, aimable };
        return (
          first &&
          (second ? (
            <Group key={first.id} {...props} />
          ) : (
            <Single key={first.id} c={first} {...props} />
          ))
        );
      })}
    </section>
  );
}
