import { useState } from 'react';
import type { CombatantView, FightView, SideView } from '#shared/contract/combat';
import { send } from '../../data/commands';
import { complain } from '../../data/notices';
import { Segments, Select } from '../../ui/choices';
import { Dialog, useClose } from '../../ui/dialog';
import { Form } from '../../ui/form';
import { type Flight, FlightFields } from './flight-fields';
import { membersOfSide } from './focus';

function whoLeaves(able: CombatantView[]): string {
  if (able.length > 1) return `All ${able.length} who can still move leave the fight at once.`;
  return able[0] ? `${able[0].name} leaves the fight at once.` : 'None of them can still move.';
}

function WithdrawForm({ fight, side }: { fight: FightView; side: SideView }) {
  const { walkerIds, ...usual } = side.withdrawal;
  const members = membersOfSide(side);
  const able = members.filter(({ id }) => walkerIds.includes(id));
  const [carriers, setCarriers] = useState(
    () => new Map(usual.fallen.map(({ id, carrierId }) => [id, carrierId])),
  );
  const fallen = members.filter(({ id }) => carriers.has(id));
  const [troveCarrierId, setTroveCarrier] = useState(usual.troveCarrierId);
  const [flight, setFlight] = useState<Flight>({ chased: true, dropped: null });
  const close = useClose();
  const options = [
    [null, 'Nobody: left behind'] as const,
    ...able.map((c) => [c.id, c.name] as const),
  ];
  const carried = [...carriers].flatMap(([id, carrierId]) => (carrierId ? { id, carrierId } : []));
  return (
    <Form
      submit={() =>
        send('fight.withdraw', {
          fightId: fight.id,
          sideId: side.id,
          fallen: carried,
          troveCarrierId,
          ...flight,
        })
      }
      onDone={(away) => {
        close();
        if (!away) complain('They are caught, and lose their turn.');
      }}
      action="Withdraw"
      focusAction
    >
      <p className="dim">{whoLeaves(able)}</p>
      {fight.hasFlight && <FlightFields {...{ fight, side, flight, setFlight }} />}
      {fallen.map((c) => (
        <Select<number | null>
          key={c.id}
          label={`Who carries ${c.name}?`}
          options={options}
          value={carriers.get(c.id) ?? null}
          onChange={(id) => setCarriers(new Map(carriers).set(c.id, id))}
        />
      ))}
      {fight.trove && flight.dropped !== 'treasure' && (
        <Select<number | null>
          label="Who carries the Trove?"
          options={options}
          value={troveCarrierId}
          onChange={setTroveCarrier}
        />
      )}
    </Form>
  );
}

export function WithdrawDialog({ fight, sideId }: { fight: FightView; sideId?: number }) {
  const sides = fight.sides.filter((side) => side.units.length > 0);
  const [side, setSide] = useState(sides.find(({ id }) => id === sideId) ?? sides[0]);
  return (
    side && (
      <Dialog title="Withdraw">
        <Segments
          bare
          label="Side"
          options={sides.map((each) => [each.id, each.name] as const)}
          value={side.id}
          onChange={(id) => setSide(sides.find((each) => each.id === id))}
        />
        <WithdrawForm key={side.id} fight={fight} side={side} />
      </Dialog>
    )
  );
}
