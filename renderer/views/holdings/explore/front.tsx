import type { FrontView } from '#shared/contract/exploring';
import type { HoldingView, RoomView } from '#shared/contract/holdings';
import { DoorInFront } from './door';
import { Fallen } from './fallen';
import { Helpless } from './groups';
import { Meeting } from './meeting';
import { Spoils } from './spoils';
import { isArmed, TrapInFront } from './trap';
import { attempt } from './tries';

interface Props {
  front: FrontView;
  holding: HoldingView;
  /** The room that the party stands in. */
  room: RoomView | undefined;
}

/** What is in front of the party, the most pressing first. Each part offers a `Step`. */
export function Front({ holding, front, room }: Props) {
  const { id: holdingId, rooms } = holding;
  const { door, traps, onward } = front;
  const search = front.search && {
    ...front.search,
    run: () => attempt('explore.search', { holdingId }),
  };
  const keyed = traps.find((trap) => isArmed(trap) && !trap.isLockedIn) ?? traps.find(isArmed);
  const trapsThat = (lockedIn: boolean) =>
    traps
      .filter(({ isLockedIn }) => isLockedIn === lockedIn)
      .map((trap) => (
        <TrapInFront key={trap.id} {...{ trap, holdingId }} hasKeys={trap === keyed} />
      ));
  return (
    <>
      <Helpless />
      {trapsThat(false)}
      {door && <DoorInFront {...{ door, rooms, search }} where={onward?.where ?? 'on'} />}
      {trapsThat(true)}
      {room?.canFight && <Meeting room={room} />}
      <Fallen />
      <Spoils holdingId={holdingId} />
    </>
  );
}
