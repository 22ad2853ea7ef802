import { X } from 'lucide-react';
import type { RegionView } from '#shared/contract/region';
import { type Hex, hexNumber } from '#shared/region/hexes';
import { isKnown, terrainAt } from '#shared/region/model';
import { TERRAINS, type Terrain } from '#shared/region/terms';
import { capitalised } from '#shared/words';
import { act, send } from '../../../data/commands';
import { useData } from '../../../data/queries';
import { Button, IconButton } from '../../../ui/button';
import { Check, optionsOf } from '../../../ui/choices';
import { numeric } from '../../../ui/form';
import { Inline, InlineField, Prose } from '../../../ui/inline';
import { ChoiceMenu } from '../../../ui/menu';
import { Section } from '../../../ui/view';

export const TERRAIN_OPTIONS = [...optionsOf(TERRAINS), [null, 'Off the map'] as const];

interface Props {
  region: RegionView;
  hex: Hex;
  addPlace(): void;
  close(): void;
}

export function HexPanel({ region, hex, addPlace, close }: Props) {
  const { name = '', notes = '' } = region.notes.find((note) => note.hex === hex) ?? {};
  const ways = useData('region.waysAt', { hex }).data ?? [];
  const hexes = [hex];
  return (
    <Section
      title={`Hex ${hexNumber(hex)}`}
      className="panel"
      tools={<IconButton icon={X} label="Show every place" onClick={close} />}
    >
      <Inline
        full
        className="name"
        label="Hex name"
        placeholder="No name"
        value={name}
        save={(text) => send('region.note', { hex, name: text })}
      />
      <div className="row wrap">
        <ChoiceMenu<Terrain | null>
          label="Terrain"
          options={TERRAIN_OPTIONS}
          value={terrainAt(region, hex)}
          onChange={(terrain) => act('region.paint', { hexes, terrain })}
        />
        <Button compact onClick={addPlace}>
          New place here
        </Button>
      </div>
      <Prose
        label="Hex notes"
        placeholder="Notes, which the players never see"
        value={notes}
        save={(text, options) => send('region.note', { hex, notes: text }, options)}
      />
      {ways.map(({ id, kind, name: wayName }) => (
        <div key={id} className="row">
          <span className="dim nowrap">{capitalised(kind)}</span>
          <Inline
            full
            label={`Name of the ${kind}`}
            placeholder="No name"
            value={wayName}
            save={(text) => send('region.nameWay', { id, name: text })}
          />
          <IconButton
            icon={X}
            label={`Rub out the ${kind} in this hex`}
            onClick={() => act('region.eraseWays', { hexes, kind })}
          />
        </div>
      ))}
      <Check
        value={isKnown(region, hex)}
        onChange={(known) => act('region.reveal', { hexes, known })}
      >
        The players know this hex
      </Check>
    </Section>
  );
}

const MEASURES = [
  ['width', 'Width'],
  ['x', 'Left edge'],
  ['y', 'Top edge'],
] as const;

export function AlignPanel({ region: { sheet } }: { region: RegionView }) {
  return (
    <Section title="The picture, in hexes" className="panel">
      <div className="columns">
        {MEASURES.map(([measure, label]) => (
          <InlineField
            key={measure}
            label={label}
            value={Number(sheet[measure].toFixed(2))}
            save={(text) => send('region.alignPicture', { [measure]: numeric(text) })}
          />
        ))}
      </div>
      <p className="dim small">Pins move with the picture.</p>
    </Section>
  );
}
