import { ChevronLeft, Dices, Image } from 'lucide-react';
import { useEffect, useState } from 'react';
import type { Position } from '#shared/contract/campaign';
import type { HoldingView } from '#shared/contract/holdings';
import type { MapView } from '#shared/contract/maps';
import { squareAt } from '#shared/map/squares';
import { useAction } from '../../actions/bindings';
import { useKeyedLabel } from '../../actions/keymap';
import { act, remove, send } from '../../data/commands';
import { go, openHolding, usePosition } from '../../data/position';
import { useData } from '../../data/queries';
import { Button, IconButton } from '../../ui/button';
import { classes } from '../../ui/classes';
import { numeric } from '../../ui/form';
import { Inline } from '../../ui/inline';
import { Section, SidePanel, View } from '../../ui/view';
import { Backlinks } from '../../widgets/journal/backlinks';
import { useChosen } from './explore/chosen';
import { Front } from './explore/front';
import { Onward } from './explore/onward';
import { PartyStrip } from './explore/party-strip';
import styles from './holding-page.module.css';
import { HoldingTools } from './holding-tools';
import mapStyles from './map.module.css';
import { MapCanvas } from './map-canvas';
import { chooseFloorPicture, Exits, FeaturePanel, PicturePanel } from './map-panels';
import readAloudStyles from './read-aloud.module.css';
import { Restocking } from './restocking';
import { RoomKey } from './room-key';
import { RoomPanel } from './room-panel';
import { Toolbar } from './toolbar';
import { toolsFor } from './tools';
import { pingRoom } from './tools/point-tool';
import type { MapContext, Tool, ToolOptions } from './tools/tool';
import { TroveBar } from './trove-bar';
import { Unopened, useOpening } from './unopened';
import { usePlan } from './use-plan';

function BlankSheet({ id, mode }: { id: number; mode: Position['mode'] }) {
  return (
    <div
      className={classes(
        'row wrap',
        mapStyles.onMap,
        mapStyles.blankSheet,
        mode !== 'stock' && mapStyles.raised,
      )}
    >
      {mode === 'draw' ? (
        <span>Drag out a room to begin, or</span>
      ) : (
        <Button action="holding.draw">Draw a map</Button>
      )}
      <Button icon={Dices} onClick={() => act('holding.rollMap', { id })}>
        Generate a map
      </Button>
      <Button icon={Image} onClick={() => chooseFloorPicture(id)}>
        Use a picture…
      </Button>
    </div>
  );
}

function UnmarkedPicture({ mode }: { mode: Position['mode'] }) {
  const keyed = useKeyedLabel();
  return (
    <Section title="No rooms are marked" className="panel">
      <p className="dim">
        {mode === 'explore'
          ? `On a picture, only marked rooms reveal themselves to the party. Mark them, or brush what the players see with ${keyed('Reveal', 'tool.reveal')}.`
          : 'Drag out the rooms over the picture, and they can be stocked.'}
      </p>
      <Button action="holding.draw">Mark the rooms</Button>
    </Section>
  );
}

function Holding({ holding, map }: { holding: HoldingView; map: MapView }) {
  const { id, place, rooms } = holding;
  const { roomId, mode } = usePosition();
  const plan = usePlan(map);
  const isBlank = plan.floor.size === 0 && !map.picture;
  const tools = toolsFor(mode, map.picture !== null);
  const [picked, setPicked] = useState<Tool | undefined>(
    isBlank ? toolsFor('draw', false)[1] : undefined,
  );
  const [featureId, setFeatureId] = useState<number | null>(null);
  const [options, setOptions] = useState<Omit<ToolOptions, 'forRoomId'>>({
    door: 'plain',
    brush: 1,
    across: 3,
  });

  const tool = picked && tools.includes(picked) ? picked : tools[0];
  const partyRoomId = map.party && plan.roomAt.get(squareAt(map.party));
  const usualId = mode === 'explore' ? map.roomAtHand : partyRoomId;
  const room = rooms.find((candidate) => candidate.id === (roomId ?? usualId)) ?? rooms[0];
  const shape = map.rooms.find((drawn) => drawn.id === room?.id)?.shape;
  const selected = map.features.find((item) => item.id === featureId);
  const selectRoom = (chosen: number) => {
    setFeatureId(null);
    go({ roomId: chosen });
  };
  const context: MapContext = {
    holdingId: id,
    map,
    plan,

    options: { ...options, forRoomId: room && !room.drawn ? room.id : null },
    roomId: room?.id ?? null,
    selectRoom,
    selectFeature: setFeatureId,
  };

  const stepTo = (by: number) =>
    room && selectRoom((rooms.at((rooms.indexOf(room) + by) % rooms.length) ?? room).id);
  useAction('room.next', () => stepTo(1));
  useAction('room.previous', () => stepTo(-1));
  useAction('screen.pingRoom', shape && (() => pingRoom(id, shape)));
  const canEnter = mode === 'explore' && shape && room?.id !== partyRoomId;
  // The token is not in a room that is off the map, nor with wanderers who find it in a passage.
  const isFaced = room && (!room.drawn || (room.id === map.roomAtHand && room.meeting?.isPressing));
  const isChosen = Boolean(canEnter && room?.id === roomId && !isFaced);
  const { characterId } = useChosen();
  const { data: front } = useData(
    'explore.front',
    mode === 'explore' ? { holdingId: id, characterId, roomId: isChosen ? roomId : null } : null,
  );
  const here = isFaced ? room : rooms.find((one) => one.id === partyRoomId);
  const isAtDoor = front?.door && roomId === null && !here?.canFight;
  const whereabouts = JSON.stringify([map.party, front?.door?.id]);
  // Once the party has moved, what is in front of it matters more than the thing that was picked.
  useEffect(() => {
    if (whereabouts) setFeatureId(null);
  }, [whereabouts]);
  useAction(
    'map.delete',
    selected
      ? () => act('map.removeFeature', { id: selected.id })
      : mode === 'draw' &&
          room &&
          (() => remove(`room ${room.key}`, 'room.remove', { id: room.id })),
  );

  const scale = `1 square = ${map.feetPerSquare} ft${mode === 'explore' ? ' · shaded: unseen by players' : ''}`;
  return (
    <View
      headClassName={classes(styles.holdingHead, holding.name.length > 22 && styles.longName)}
      lead={
        <IconButton icon={ChevronLeft} label="All Holdings" onClick={() => openHolding(null)} />
      }
      title={
        <Inline
          label="Holding name"
          value={holding.name}
          save={(name) => send('holding.update', { id, name })}
        />
      }
      subtitle={
        <span className={classes('row baseline', styles.crumbs)}>
          <span className="clip">
            {place.name !== holding.name && `${place.name} › `}
            {place.of > 1 && `Holding ${place.position} of ${place.of} · `}
            {holding.seed && mode === 'draw' && `${holding.style}, seed ${holding.seed} · `}
          </span>
          <span className="nowrap">Level</span>
          <Inline
            className="nowrap"
            label="Holding level"
            value={holding.level}
            save={(text) => send('holding.update', { id, level: numeric(text) })}
          />
        </span>
      }
      tools={<HoldingTools holding={holding} context={context} mode={mode} />}
      top={holding.warnings.map((warning) => (
        <p key={warning} className="warning">
          {warning}
        </p>
      ))}
      foot={
        <>
          {mode === 'explore' && <PartyStrip holding={holding} search={front?.search ?? null} />}
          {mode !== 'draw' && <TroveBar holding={holding} slim={mode === 'explore'} />}
        </>
      }
    >
      <div
        className={classes(
          'panes',
          styles.mapAndKey,
          mode === 'stock' && styles.stock,
          isBlank && styles.unmapped,
        )}
      >
        <MapCanvas
          holding={holding}
          context={context}
          mode={mode}
          tool={tool}
          selected={selected ?? front?.door ?? front?.traps[0]}
          onEscape={() => {
            if (selected) setFeatureId(null);
            else if (isChosen && tool === tools[0]) go({ roomId: null });
            else setPicked(undefined);
          }}
        >
          {!(isBlank && mode === 'stock') && (
            <Toolbar
              tools={tools}
              tool={tool}
              choose={setPicked}
              options={context.options}
              setOptions={(change) => setOptions({ ...options, ...change })}
              scale={scale}
            />
          )}
          {isBlank && <BlankSheet id={id} mode={mode} />}
        </MapCanvas>
        {mode === 'stock' && (
          <RoomKey
            holding={holding}
            roomId={selected ? null : context.roomId}
            choose={selectRoom}
          />
        )}
      </div>
      <SidePanel key={selected ? `thing ${selected.id}` : `${room?.id} ${whereabouts}`}>
        {selected && (
          <FeaturePanel item={selected} holding={holding} exploring={mode === 'explore'} />
        )}
        {front && !selected && !isChosen && <Front holding={holding} front={front} room={here} />}
        {mode !== 'draw' && !selected && <Restocking id={id} />}
        {holding.threshold &&
          (selected ? selected.kind === 'threshold' : mode === 'explore' && !map.party) && (
            <Section title="On arriving" className="panel">
              <p className={readAloudStyles.readAloud}>{holding.threshold}</p>
            </Section>
          )}
        {room && !selected && !isAtDoor && (
          <>
            <RoomPanel
              room={room}
              rooms={rooms}
              mode={mode}
              canEnter={Boolean(canEnter && !isFaced)}
            />
            <Exits room={room} />
            {mode !== 'draw' && (
              <Backlinks className="panel" subject={{ type: 'room', id: room.id }} />
            )}
          </>
        )}
        {mode !== 'draw' && map.picture && plan.roomAt.size === 0 && (
          <UnmarkedPicture mode={mode} />
        )}
        {front && !selected && (
          <Onward holdingId={id} front={front} isChosen={isChosen} isInside={map.party !== null} />
        )}
        {mode === 'draw' && <PicturePanel holdingId={id} picture={map.picture} />}
      </SidePanel>
    </View>
  );
}

export function HoldingPage({ id }: { id: number }) {
  const { data: holding } = useData('holding.view', { id });
  const { data: map } = useData('map.view', { holdingId: id });
  const isOpening = useOpening(holding?.id === id ? holding : undefined);
  if (holding?.id === id && holding.unopened) return !isOpening && <Unopened holding={holding} />;
  return (
    holding && map?.id === holding.id && <Holding key={holding.id} holding={holding} map={map} />
  );
}
