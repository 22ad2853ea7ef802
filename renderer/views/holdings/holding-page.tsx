import { ChevronLeft, Gem } from 'lucide-react';
import type { HoldingView, ResidentGroup, RoomView } from '#shared/contract/holdings';
import { count, listOf } from '#shared/words';
import { useKeys } from '../../actions/bindings';
import { act, remove, send } from '../../data/commands';
import { go, openHolding, usePosition } from '../../data/position';
import { useData } from '../../data/queries';
import { Button, classes } from '../../ui/button';
import { showDialog } from '../../ui/dialog';
import { numeric } from '../../ui/form';
import { AddLine, Inline, Prose } from '../../ui/inline';
import { Pill } from '../../ui/marks';
import { Menu } from '../../ui/menu';
import { Picker } from '../../ui/picker';
import { useInView } from '../../ui/use-in-view';
import { Section, SidePanel, View } from '../../ui/view';
import { Residents, RoomPanel } from './room-panel';
import { TroveBar } from './trove-bar';

function whoLives(residents: ResidentGroup[]): string {
  return listOf(
    residents.flatMap(({ block, members }) => {
      const living = members.filter((member) => !member.dead);
      return living.length > 1
        ? count(living.length, block.name, block.plural)
        : (living[0]?.name ?? []);
    }),
  );
}

function Room({ room, chosen, hasTrove }: { room: RoomView; chosen: boolean; hasTrove: boolean }) {
  return (
    <li ref={useInView<HTMLLIElement>(chosen)}>
      <button
        type="button"
        className={classes('card room row', chosen && 'chosen')}
        aria-current={chosen}
        onClick={() => go({ roomId: room.id })}
      >
        <span className="name key">{room.key}</span>
        <span className="grow">
          <span className="name clip">{room.name}</span>
          <span className="dim small clip">{room.readAloud}</span>
        </span>
        <span className="who">{whoLives(room.residents)}</span>
        {room.fightId && <Pill tone="gold">Fight unfinished</Pill>}
        {room.living === 0 &&
          (room.residents.length > 0 ? (
            <Pill tone="green">Cleared</Pill>
          ) : (
            <span className="dim">Empty</span>
          ))}
        {hasTrove && <Gem size={18} role="img" aria-label="The Trove is here" />}
      </button>
    </li>
  );
}

function KindPicker({ id }: { id: number }) {
  const bestiary = useData('library.bestiary', {}).data ?? [];
  const choices = bestiary.map((kind) => ({
    id: kind.id,
    label: kind.plural,
    note: kind.detail,
    run: () => act('holding.rollResidents', { id, kindId: kind.id }),
  }));
  return (
    <Picker
      title="Reroll the living residents as"
      choices={[
        { id: 0, label: 'Pick for me', run: () => act('holding.rollResidents', { id }) },
        ...choices,
      ]}
    />
  );
}

function Holding({ holding }: { holding: HoldingView }) {
  const { id, place, rooms, trove } = holding;
  const roomId = usePosition((position) => position.roomId);
  const room = rooms.find((candidate) => candidate.id === roomId) ?? rooms[0];
  const stepTo = (by: number) => {
    const next = room && rooms[rooms.indexOf(room) + by];
    if (next) go({ roomId: next.id });
  };
  useKeys('ArrowDown', () => stepTo(1));
  useKeys('ArrowUp', () => stepTo(-1));

  return (
    <View
      title={
        <Inline
          label="Holding name"
          value={holding.name}
          save={(name) => send('holding.update', { id, name })}
        />
      }
      subtitle={
        <>
          {place.name} › Holding {place.position} of {place.of} · Level{' '}
          <Inline
            label="Holding level"
            value={holding.level}
            save={(text) => send('holding.update', { id, level: numeric(text) })}
          />
        </>
      }
      tools={
        <>
          <Button icon={ChevronLeft} onClick={() => openHolding(null)}>
            All Holdings
          </Button>
          <Menu
            label="More for this Holding"
            items={[
              ['Roll new residents…', () => showDialog(<KindPicker id={id} />)],
              trove?.state !== 'safe' && [
                'Roll a new Trove',
                () => act('holding.rollTrove', { id }),
              ],
              ['Delete the Holding', () => remove(holding.name, 'holding.remove', { id })],
            ]}
          />
        </>
      }
      foot={<TroveBar holding={holding} />}
    >
      {holding.warnings.map((warning) => (
        <p key={warning} className="warning">
          {warning}
        </p>
      ))}
      <Section title="Threshold">
        <Prose
          className="read-aloud"
          label="Threshold"
          placeholder="What tells the players that they are entering?"
          value={holding.threshold}
          save={(threshold, options) => send('holding.update', { id, threshold }, options)}
        />
        <Prose
          className="dim"
          label="Holding notes"
          placeholder="Private notes"
          value={holding.notes}
          save={(notes, options) => send('holding.update', { id, notes }, options)}
        />
      </Section>
      <ol className="stack rooms" aria-label="Rooms">
        {rooms.map((each) => (
          <Room
            key={each.id}
            room={each}
            chosen={each === room}
            hasTrove={trove?.roomId === each.id && ['hidden', 'found'].includes(trove.state)}
          />
        ))}
      </ol>
      <AddLine
        label="Add a room"
        name="name"
        add={(name) => send('room.add', { holdingId: id, name })}
      />
      {holding.wandering.length > 0 && (
        <Section title="At large, in no room">
          <Residents groups={holding.wandering} rooms={rooms} />
        </Section>
      )}
      <SidePanel>{room && <RoomPanel key={room.id} room={room} rooms={rooms} />}</SidePanel>
    </View>
  );
}

export function HoldingPage({ id }: { id: number }) {
  const { data: holding } = useData('holding.view', { id });
  return holding && <Holding key={holding.id} holding={holding} />;
}
