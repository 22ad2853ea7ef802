import type { FightView, SideView } from '#shared/contract/combat';
import { isPartySide } from '#shared/domain/fight';
import { BAITS, type Bait } from '#shared/domain/meeting';
import { percent } from '#shared/words';
import { useData } from '../../data/queries';
import { Check, optionsOf, Segments, Select } from '../../ui/choices';

export interface Flight {
  chased: boolean;
  dropped: Bait | null;
  toRoomId?: number | null;
}

interface Props {
  fight: FightView;
  side: SideView;
  flight: Flight;
  setFlight(flight: Flight): void;
}

const DROPS = [[null, 'Nothing'] as const, ...optionsOf(BAITS)];

/** Where a side runs to in a Holding, and how it gets away. */
export function FlightFields({ fight: { roomId }, side, flight, setFlight }: Props) {
  const { chased, dropped, toRoomId } = flight;
  const away = side.withdrawal.escape;
  const from = roomId === null ? null : { roomId, ofParty: isPartySide(side) };
  const refuges = useData('flight.refuges', from).data ?? [];
  return (
    <>
      {away && chased && (
        <>
          <p>
            {away.runner} rolls Physique:{' '}
            <b>{percent(dropped ? away.baitedChance : away.chance)}</b> to get away.
          </p>
          <Segments<Bait | null>
            label="They drop"
            options={DROPS}
            value={dropped}
            onChange={(next) => setFlight({ ...flight, dropped: next })}
          />
        </>
      )}
      {away && (
        <Check
          value={!chased}
          onChange={(on) => setFlight({ ...flight, chased: !on, dropped: null })}
        >
          Nobody gives chase
        </Check>
      )}
      {refuges[0] && (
        <Select
          label="They run to"
          options={refuges.map((refuge) => [refuge.roomId, refuge.label] as const)}
          value={toRoomId === undefined ? refuges[0].roomId : toRoomId}
          onChange={(next) => setFlight({ ...flight, toRoomId: next })}
        />
      )}
    </>
  );
}
