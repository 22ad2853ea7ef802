import { Image, RotateCw, Trash2 } from 'lucide-react';
import type { HoldingView, RoomView } from '#shared/contract/holdings';
import { canBeUnknown, doorName, isFastened } from '#shared/map/features';
import type { Feature, FeatureDetails, FloorPicture } from '#shared/map/model';
import { DOOR_KINDS, type DoorKind, type FeatureKind } from '#shared/map/terms';
import { useKeyedLabel } from '../../actions/keymap';
import { act, send } from '../../data/commands';
import { go, openHolding } from '../../data/position';
import { useData } from '../../data/queries';
import { Button, IconButton } from '../../ui/button';
import { Check, optionsOf, Select } from '../../ui/choices';
import { classes } from '../../ui/classes';
import { inPlace } from '../../ui/editor';
import { numeric } from '../../ui/form';
import { Inline, InlineField, Prose } from '../../ui/inline';
import { choosePicture } from '../../ui/picture-files';
import { Section } from '../../ui/view';
import { AbilitiesField } from '../../widgets/abilities/abilities-field';
import { useChosen } from './explore/chosen';
import { DoorTries } from './explore/door';
import { Step } from './explore/step';
import { TrapButtons, TrapStates } from './explore/trap';
import styles from './map-panels.module.css';
import { moveParty } from './move-party';

const KNOWN: Partial<Record<FeatureKind, string>> = {
  door: 'The players have found it',
  label: 'Show it to the players',
};

const WORDINGS: Partial<Record<FeatureKind, string>> = {
  door: 'What it is like',
  stairs: 'Where they go',
  trap: 'What it is',
};

interface FeaturePanelProps {
  item: Feature;
  holding: HoldingView;
  exploring: boolean;
}

export function FeaturePanel({ item, holding, exploring }: FeaturePanelProps) {
  const { id, kind, linkId } = item;
  const { characterId } = useChosen();
  const asks = kind === 'trap' || (kind === 'door' && exploring);
  const { door, traps } = useData('explore.thing', asks ? { id, characterId } : null).data ?? {};
  const trap = traps?.find((one) => one.id === id);
  const holdings =
    useData('holdings.atlas', {}).data?.places.flatMap((place) => place.holdings) ?? [];
  const leads = [
    [null, 'No other Holding'] as const,
    ...holdings
      .filter((other) => other.id !== holding.id)
      .map((other) => [other.id, other.name] as const),
  ];

  const update = (change: Partial<FeatureDetails>) => act('map.updateFeature', { id, ...change });
  const wording = WORDINGS[kind];
  const tools = (
    <>
      {(kind === 'stairs' || kind === 'threshold') && (
        <IconButton
          icon={RotateCw}
          label="Turn"
          onClick={() => update({ angle: (item.angle + 90) % 360 })}
        />
      )}
      <IconButton icon={Trash2} label="Delete" onClick={() => act('map.removeFeature', { id })} />
    </>
  );
  return (
    <Section title={kind === 'door' ? doorName(item) : kind} className="panel" tools={tools}>
      {door?.id === id && <DoorTries door={door} rooms={holding.rooms} kind="chosen" />}
      {kind === 'door' && (
        <Select<DoorKind>
          label="Kind"
          options={optionsOf(DOOR_KINDS)}
          value={item.door}
          onChange={(door) => update({ door })}
        />
      )}
      {kind === 'label' && (
        <Inline
          boxed
          full
          label="Words"
          placeholder="Words"
          value={item.text}
          save={(text) => send('map.updateFeature', { id, text })}
        />
      )}
      {wording && (
        <Prose
          label={wording}
          value={item.text}
          save={(text, options) => send('map.updateFeature', { id, text }, options)}
        />
      )}
      {kind === 'trap' && (
        <>
          <AbilitiesField
            label="When sprung"
            moment="when sprung"
            editor={inPlace({ abilities: item.abilities }, (change, options) =>
              send('map.updateFeature', { id, ...change }, options),
            )}
          />
          {trap && <TrapStates trap={trap} />}
          {trap && <TrapButtons trap={trap} kind={null} hasKeys={exploring} />}
        </>
      )}
      {canBeUnknown(item) && kind !== 'trap' && (
        <Check value={item.known} onChange={(known) => update({ known })}>
          {kind === 'door' && item.door !== 'secret'
            ? `The players know it is ${item.door}`
            : KNOWN[kind]}
        </Check>
      )}
      {isFastened(item) && (
        <Check value={item.opened} onChange={(opened) => update({ opened })}>
          It has been opened
        </Check>
      )}
      {(kind === 'door' || kind === 'stairs') && (
        <Select<number | null>
          label="Leads to"
          options={leads}
          value={linkId}
          onChange={(to) => update({ linkId: to })}
        />
      )}
      {linkId && (
        <div className="row wrap">
          {exploring && (
            <Step kind="chosen" run={() => moveParty('explore.follow', { featureId: id })}>
              Take the party
            </Step>
          )}
          <Button onClick={() => openHolding(linkId)}>Look there</Button>
        </div>
      )}
    </Section>
  );
}

export const chooseFloorPicture = (holdingId: number) =>
  choosePicture((picture) => act('map.setPicture', { holdingId, picture }));

interface PicturePanelProps {
  holdingId: number;
  picture: FloorPicture | null;
}

export function PicturePanel({ holdingId, picture }: PicturePanelProps) {
  const keyed = useKeyedLabel();
  const numberField = (label: string, value: number, change: (typed: number) => object) => (
    <InlineField
      label={label}
      value={Math.round(value * 100) / 100}
      save={(text) => send('map.alignPicture', { holdingId, ...change(numeric(text)) })}
    />
  );
  return (
    <Section title="Floor picture" className="panel">
      {picture && (
        <>
          <p className="dim small">
            Match the blue grid to the picture’s: type its size, or drag with{' '}
            {keyed('Align the grid', 'tool.align')}. Then mark the rooms.
          </p>
          <div className="columns">
            {numberField('Squares across', picture.width / picture.pixelsPerSquare, (across) => ({
              pixelsPerSquare: picture.width / across,
            }))}
            {numberField('Pixels a square', picture.pixelsPerSquare, (pixelsPerSquare) => ({
              pixelsPerSquare,
            }))}
          </div>
          <div className="columns">
            {numberField('Left margin', picture.offsetX, (offsetX) => ({ offsetX }))}
            {numberField('Top margin', picture.offsetY, (offsetY) => ({ offsetY }))}
          </div>
        </>
      )}
      <div className="row wrap">
        <Button icon={Image} onClick={() => chooseFloorPicture(holdingId)}>
          {picture ? 'Replace…' : 'Use a picture…'}
        </Button>
        {picture && (
          <Button onClick={() => act('map.setPicture', { holdingId, picture: null })}>
            Remove
          </Button>
        )}
      </div>
    </Section>
  );
}

export function Exits({ room }: { room: RoomView }) {
  return room.exits.length === 0 ? null : (
    <Section title="Exits" className="panel">
      {[...room.exits.entries()].map(([at, { way, rooms, more, holding, leadsOut }]) => (
        <div key={at} className={classes('row top', styles.exit)}>
          <span className="nowrap">{way}</span>
          <span className="push">
            {rooms.map(({ id, label, past }) => (
              <button key={id} type="button" className="link" onClick={() => go({ roomId: id })}>
                {label}
                {past && <span className="dim small"> past a {past}</span>}
              </button>
            ))}
            {more > 0 && <span className="dim">and {more} more</span>}
            {holding && (
              <button type="button" className="link" onClick={() => openHolding(holding.id)}>
                {holding.name}
              </button>
            )}
            {rooms.length === 0 && !holding && (
              <span className="dim">{leadsOut ? 'the threshold' : 'to no room'}</span>
            )}
          </span>
        </div>
      ))}
    </Section>
  );
}
