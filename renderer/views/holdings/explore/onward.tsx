import type { FrontView } from '#shared/contract/exploring';
import { isShut } from '#shared/map/features';
import { openRoad } from '../../../data/position';
import { useData } from '../../../data/queries';
import { classes } from '../../../ui/classes';
import { showDialog } from '../../../ui/dialog';
import PlunderDialog from '../../../widgets/plunder/plunder-dialog';
import { moveParty } from '../move-party';
import { TryButton } from './door';
import styles from './front.module.css';
import { Step } from './step';
import { isArmed } from './trap';

interface Props {
  holdingId: number;
  front: FrontView;
  /** The GM has picked a room that the party is not in. */
  isChosen: boolean;
  isInside: boolean;
}

/** The step that is left when nothing is in the party's way. */
export function Onward({ holdingId, front, isChosen, isInside }: Props) {
  const { onward, door, traps, doorAhead, carriedOutId } = front;
  const listening = doorAhead?.tries.find(({ how }) => how === 'listen');
  const troveId = isChosen ? null : carriedOutId;
  const road = useData('travel.view', isInside || isChosen ? null : {}).data;
  const isAfield = road && !road.isInTown;
  if ((door && isShut(door)) || traps.some(isArmed) || !(onward || troveId || road)) return null;
  return (
    <div className={classes('panel row wrap', styles.onward)}>
      {troveId && isAfield && (
        <Step kind="onward" run={openRoad}>
          Carry it home
        </Step>
      )}
      {troveId && (
        <Step
          kind={isAfield ? null : 'onward'}
          run={() => showDialog(<PlunderDialog troveId={troveId} />)}
        >
          Bring the Trove to safety…
        </Step>
      )}
      {onward && !troveId && (
        <Step
          kind={isChosen ? 'chosen' : 'onward'}
          run={() => moveParty('explore.goOn', { holdingId, goal: onward.goal })}
        >
          {isChosen || !isInside ? 'The party enters' : `Go ${onward.where}`}
        </Step>
      )}
      {road && !troveId && (
        <Step kind={onward ? null : 'onward'} run={openRoad}>
          Travel on
        </Step>
      )}
      {doorAhead && listening && !troveId && (
        <TryButton door={doorAhead} tried={listening} said={listening.name} />
      )}
    </div>
  );
}
