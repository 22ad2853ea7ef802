import { Swords } from 'lucide-react';
import type { FrontView } from '#shared/contract/exploring';
import type { HoldingView, RoomView } from '#shared/contract/holdings';
import { listOf } from '#shared/words';
import { runAction } from '../../../actions/keys';
import { Section } from '../../../ui/view';
import { RoomForecast } from '../../../widgets/forecast/forecasts';
import { whoLives } from '../who-lives';
import { DoorInFront } from './door';
import { Spoils } from './spoils';
import { Step } from './step';
import { isArmed, TrapInFront } from './trap';
import { attempt } from './tries';

function ResidentsHere({ room }: { room: RoomView }) {
  return (
    <Section title="Who is here" className="panel">
      <b>{listOf(room.residents.flatMap((group) => whoLives(group) ?? []))}</b>
      {room.living > 0 && <RoomForecast roomId={room.id} />}
      <div className="row wrap">
        <Step
          kind="residents"
          icon={Swords}
          action="room.fight"
          run={() => runAction('room.fight')}
        >
          {room.fightId ? 'Open fight' : 'Start fight'}
        </Step>
      </div>
    </Section>
  );
}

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
      {trapsThat(false)}
      {door && <DoorInFront {...{ door, rooms, search }} where={onward?.where ?? 'on'} />}
      {trapsThat(true)}
      {room?.canFight && <ResidentsHere room={room} />}
      <Spoils holdingId={holdingId} />
    </>
  );
}
