import { Coins, Dices, Gem } from 'lucide-react';
import type { HoldingView, RoomView } from '#shared/contract/holdings';
import { listOf } from '#shared/words';
import { act, send } from '../../data/commands';
import { useData } from '../../data/queries';
import { Pill } from '../../ui/badges';
import { Button } from '../../ui/button';
import { classes } from '../../ui/classes';
import { showDialog } from '../../ui/dialog';
import { AddLine, Prose } from '../../ui/inline';
import { useInView } from '../../ui/use-in-view';
import { Section } from '../../ui/view';
import { Backlinks } from '../../widgets/journal/backlinks';
import { LinkedText } from '../../widgets/journal/linked-text';
import { TablePicker } from '../../widgets/table-picker';
import readAloudStyles from './read-aloud.module.css';
import styles from './room-key.module.css';
import { Residents } from './room-panel';
import { whoLives } from './who-lives';

interface RoomProps {
  room: RoomView;
  chosen: boolean;
  choose(id: number): void;
}

function Room({ room, chosen, choose }: RoomProps) {
  const who = listOf(room.residents.flatMap((group) => whoLives(group) ?? []));
  return (
    <li ref={useInView<HTMLLIElement>(chosen)}>
      <button
        type="button"
        className={classes('card row', styles.room, chosen && 'chosen')}
        aria-current={chosen}
        onClick={() => choose(room.id)}
      >
        <span className={classes('name', styles.key)}>{room.key}</span>
        <span className={classes('grow row baseline', styles.nameAndWho)}>
          <span className="name">{room.name}</span>
          <span className="small">{who}</span>
        </span>
        {room.fightId && <Pill tone="gold">Fight</Pill>}
        {room.living === 0 &&
          (room.residents.length > 0 ? (
            <Pill tone="green">Cleared</Pill>
          ) : (
            <span className="dim small nowrap">Empty</span>
          ))}
        {room.loot.length > 0 && <Coins size={15} role="img" aria-label="Loot is here" />}
        {room.hasTrove && <Gem size={16} role="img" aria-label="The Trove is here" />}
      </button>
    </li>
  );
}

function WandererTables({ holding: { id, wanderers } }: { holding: HoldingView }) {
  const { data: suited } = useData('holdings.wandererTables', {});
  return (
    suited && (
      <TablePicker
        title="Roll wanderers on"
        rank={(table) => Number(suited.includes(table.id))}
        take={({ name }) =>
          act('holding.update', { id, wanderers: `${wanderers.trim()}\n[[${name}]]`.trim() })
        }
      />
    )
  );
}

interface RoomKeyProps {
  holding: HoldingView;
  roomId: number | null;
  choose(id: number): void;
}

/** The keyed list of rooms, and what belongs to the Holding as a whole. */
export function RoomKey({ holding, roomId, choose }: RoomKeyProps) {
  const { id, rooms } = holding;
  const prose = (
    field: 'threshold' | 'wanderers',
    label: string,
    placeholder: string,
    className?: string,
  ) => (
    <Prose
      className={className}
      label={label}
      placeholder={placeholder}
      value={holding[field]}
      save={(text, options) => send('holding.update', { id, [field]: text }, options)}
    />
  );
  return (
    <div className="stack scrolls">
      {holding.unstocked && rooms.length > 0 && (
        <div className={classes('card stack tight', styles.offer)}>
          <span className="dim">
            Stocking names the rooms and adds residents and a Trove. It keeps whatever you have
            written.
          </span>
          <Button gold icon={Dices} onClick={() => act('holding.stock', { id })}>
            Stock it
          </Button>
        </div>
      )}
      <ol className="stack tight" aria-label="Rooms">
        {rooms.map((room) => (
          <Room key={room.id} room={room} chosen={room.id === roomId} choose={choose} />
        ))}
      </ol>
      <AddLine
        label="Add a room"
        name="name"
        add={(name) => send('room.add', { holdingId: id, name })}
      />
      <Section title="Threshold">
        {prose(
          'threshold',
          'Threshold',
          'What tells the players that they are entering?',
          readAloudStyles.readAloud,
        )}
        <LinkedText
          className="dim"
          page={{ type: 'holding', id }}
          label="Holding notes"
          placeholder="Private notes"
          value={holding.notes}
        />
      </Section>
      <Section
        title="Wanderers"
        tools={
          <Button compact onClick={() => showDialog(<WandererTables holding={holding} />)}>
            Use a table…
          </Button>
        }
      >
        {prose(
          'wanderers',
          'Wanderers',
          'A line each, like “d4 cellar rats” or “A cold draught”. With none, the residents wander.',
        )}
        <Residents groups={holding.wandering} rooms={rooms} />
      </Section>
      <Backlinks subject={{ type: 'holding', id }} />
    </div>
  );
}
