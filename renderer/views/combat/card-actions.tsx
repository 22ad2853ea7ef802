import { useState } from 'react';
import { useLatest } from '../../hooks/use-steady';
import { showDialog } from '../../ui/dialog';
import { CombatantDialog } from './combatant-dialog';
import { aimAt, resolveGroup, reveal, setDisarmed } from './fight-commands';
import { aimableIn, type Tracking } from './focus';

export type CardActions = ReturnType<typeof useCardActions>;

/** What a click on a card can do. It is the same object from turn to turn. */
export function useCardActions(tracking: Tracking) {
  const latest = useLatest(tracking);
  const [actions] = useState(() => {
    const { fight, setFocus } = tracking;
    const aim = (id: number) => aimAt(latest.current, [id]);
    return {
      aim,
      focus: setFocus,
      pick: (id: number) =>
        aimableIn(latest.current.fight).has(id) ? aim(id) : setFocus({ id, alone: true }),
      details: (id: number) => showDialog(<CombatantDialog fightId={fight.id} id={id} />),
      reveal: (ids: number[]) => reveal(fight.id, ids),
      disarm: (id: number, disarmed: boolean) => setDisarmed(fight.id, [id], disarmed),
      detailsOfGroup: (id: number) =>
        showDialog(<CombatantDialog fightId={fight.id} id={id} whole />),
      resolve: (id: number) => resolveGroup(latest.current, id),
    };
  });
  return actions;
}
