import { Swords } from 'lucide-react';
import { useState } from 'react';
import type { Position } from '#shared/contract/campaign';
import type { ResidentGroup, RoomView } from '#shared/contract/holdings';
import { ATTITUDES } from '#shared/domain/meeting';
import { capitalised, count } from '#shared/words';
import { useAction } from '../../actions/bindings';
import { beginFight } from '../../data/begin-fight';
import { act, remove, send } from '../../data/commands';
import { Pill } from '../../ui/badges';
import { Button } from '../../ui/button';
import { Check, optionsOf, toggled } from '../../ui/choices';
import { classes } from '../../ui/classes';
import { showDialog } from '../../ui/dialog';
import { numeric } from '../../ui/form';
import { Inline, Prose } from '../../ui/inline';
import { ChoiceMenu, Menu } from '../../ui/menu';
import { Picker } from '../../ui/picker';
import { Section } from '../../ui/view';
import { AbilityList } from '../../widgets/abilities/ability-list';
import { ConditionPills, showConditions } from '../../widgets/effects/conditions';
import { showEffects } from '../../widgets/effects/effect-dialog';
import { currentSelection, useSelection } from '../../widgets/effects/selection';
import { RoomForecast, useForecastItem } from '../../widgets/forecast/forecasts';
import { LinkedText } from '../../widgets/journal/linked-text';
import { AddResidents } from '../../widgets/monsters/add-residents';
import { StatBlockDialog } from '../../widgets/monsters/stat-block-dialog';
import { useChosen } from './explore/chosen';
import { fightIn } from './fight-in';
import readAloudStyles from './read-aloud.module.css';
import { RoomLoot } from './room-loot';
import styles from './room-panel.module.css';

interface ListProps {
  rooms: RoomView[];
  /** Given where the keys act on the residents. */
  picking?: { ids: number[]; set(ids: number[]): void };
}

const REMEMBERED = [[null, 'Not met'] as const, ...optionsOf(ATTITUDES)];

const asSubject = (id: number) => ({ type: 'monster', id }) as const;

function Group({
  group: { id: groupId, block, detail, attitude, members },
  rooms,
  picking,
}: ListProps & { group: ResidentGroup }) {
  const living = members.filter((member) => !member.dead);
  const hiding = living.filter((member) => member.hidden).length;
  const yielded = living.filter(({ defeat }) => defeat === 'surrendered').map(({ id }) => id);
  const fates = [...Map.groupBy(members, ({ defeat }) => defeat)].flatMap(([fate, some]) =>
    fate ? (members.length > 1 ? `${some.length} ${fate}` : capitalised(fate)) : [],
  );
  const several = living.length > 0 ? count(living.length, block.name, block.plural) : block.plural;
  const ids = living.map(({ id }) => id);
  const selection = () => ({ ...currentSelection(), chosen: ids.map(asSubject) });
  const move = (title: string, moving: number[]) => {
    const choices = rooms.map((room) => ({
      id: room.id,
      label: `${room.key} ${room.name}`,
      run: () => act('monsters.update', { ids: moving, roomId: room.id }),
    }));
    showDialog(<Picker title={title} choices={choices} />);
  };
  return (
    <li>
      <div className="row">
        <b className="clip">{members.length > 1 ? several : members[0]?.name}</b>
        <span className="dim small nowrap push">{fates.join(', ')}</span>
        {hiding > 0 && (
          <Pill tone="blue">{hiding < living.length ? `${hiding} hidden` : 'Hidden'}</Pill>
        )}
        {living.length > 0 && (
          <ChoiceMenu
            label={`Attitude of ${block.plural}`}
            options={REMEMBERED}
            value={attitude}
            onChange={(next) => act('monsters.update', { ids, attitude: next })}
          />
        )}
        <Menu
          label={`More for ${block.plural}`}
          items={[
            ['Edit stats…', () => showDialog(<StatBlockDialog groupId={groupId} block={block} />)],
            living.length > 0 && ['Damage, heal or save…', () => showEffects(selection())],
            living.length > 0 && ['Give or lift a condition…', () => showConditions(selection())],
            hiding < living.length && [
              'Hide from the players',
              () => act('monsters.update', { ids, hidden: true }),
            ],
            hiding > 0 && [
              'Bring out of hiding',
              () => act('monsters.update', { ids, hidden: false }),
            ],
            yielded.length > 0 && [
              'Take up arms again',
              () => act('monsters.update', { ids: yielded, surrendered: false }),
            ],
            living.length > 0 && ['Move to a room…', () => move('Move to', ids)],
            living.length > 1 && ['Move one to a room…', () => move('Move one to', ids.slice(-1))],
            living.length > 1 && [
              'Delete one',
              () => remove(block.name, 'monsters.remove', { ids: ids.slice(-1) }),
            ],
            [
              'Delete',
              () => remove(block.plural, 'monsters.remove', { ids: members.map(({ id }) => id) }),
            ],
          ]}
        />
      </div>
      {living.length > 0 && (
        <>
          <p className="dim small">
            {detail}
            {`. ${block.description} `}
            <AbilityList compact abilities={block.abilities} />
          </p>
          <ul className={styles.members}>
            {living.map(({ id, name, number, hits, conditions }) => (
              <li key={id}>
                {picking && (
                  <Check
                    label={`Select ${name}`}
                    value={picking.ids.includes(id)}
                    onChange={(on) => picking.set(toggled(picking.ids, id, on))}
                  />
                )}
                <span className="dim">{number === null ? 'Hits' : `#${number}`}</span>
                <Inline
                  label={`Hits of ${name}`}
                  value={hits}
                  save={(text) => send('monsters.update', { ids: [id], hits: numeric(text) })}
                />
                <ConditionPills of={asSubject(id)} conditions={conditions} />
              </li>
            ))}
          </ul>
        </>
      )}
    </li>
  );
}

export function Residents({ groups, ...list }: ListProps & { groups: ResidentGroup[] }) {
  return (
    <ul className="stack tight">
      {groups.map((group) => (
        <Group key={group.id} group={group} {...list} />
      ))}
    </ul>
  );
}

interface RoomPanelProps {
  room: RoomView;
  rooms: RoomView[];
  mode: Position['mode'];
  canEnter: boolean;
}

export function RoomPanel({ room, rooms, mode, canEnter }: RoomPanelProps) {
  const { id, canFight } = room;
  const fight = (now: boolean) => beginFight('fight.fromRoom', { roomId: id, begin: now });

  const [pickedIds, setPicked] = useState<number[]>([]);
  const living = room.residents.flatMap(({ members }) => members).filter(({ dead }) => !dead);
  const picked = living.filter((one) => pickedIds.includes(one.id));
  const chosen = (picked.length > 0 ? picked : living).map((one) => asSubject(one.id));
  useSelection(useChosen().characterId === null ? { roomId: id, chosen } : null);
  const picking = living.length > 1 ? { ids: pickedIds, set: setPicked } : undefined;

  useAction('room.fight', mode !== 'draw' && canFight && (() => fightIn(room)));

  const fightButton = (
    <Button gold={mode === 'stock'} icon={Swords} action="room.fight">
      {room.fightId ? 'Open fight' : 'Start fight'}
    </Button>
  );
  const forecast = room.living > 0 && <RoomForecast roomId={id} />;
  const forecasts = useForecastItem();
  const menu = (
    <Menu
      label="More for this room"
      items={[
        ['Roll a new name and description', () => act('room.furnish', { id })],
        ['Prepare a fight without starting it', () => fight(false)],
        forecasts,
        room.key > 1 && ['Move up the key', () => act('room.update', { id, key: room.key - 1 })],
        ['Move down the key', () => act('room.update', { id, key: room.key + 1 })],
        ['Delete the room', () => remove(room.name, 'room.remove', { id })],
      ]}
    />
  );
  return (
    <>
      <Section title={`Room ${room.key}`} className="panel" tools={menu}>
        <Inline
          className={classes('name', styles.roomName)}
          label="Room name"
          value={room.name}
          save={(name) => send('room.update', { id, name })}
        />
        <Prose
          className={readAloudStyles.readAloud}
          label="Read aloud"
          value={room.readAloud}
          save={(readAloud, options) => send('room.update', { id, readAloud }, options)}
        />
        <LinkedText
          className="dim"
          page={{ type: 'room', id }}
          label="Private notes"
          placeholder="Private notes"
          value={room.notes}
        />
        {mode === 'draw' && !room.drawn && (
          <p className="warning">Not on the map yet: the next room you draw will be this one.</p>
        )}
      </Section>
      {mode !== 'draw' && (
        <Section title="Residents" className="panel">
          <Residents groups={room.residents} rooms={rooms} picking={picking} />
          {(mode === 'stock' || canEnter) && forecast}
          {canFight && (
            <div className={classes('row wrap', styles.fightButtons)}>
              {(mode === 'stock' || canEnter) && fightButton}
              {room.living > 0 && (
                <Button onClick={() => act('room.clear', { id })}>Mark cleared</Button>
              )}
            </div>
          )}
          <AddResidents roomId={id} />
        </Section>
      )}
      {mode !== 'draw' && <RoomLoot room={room} canAdd={mode === 'stock'} />}
    </>
  );
}
