import type { RegionView } from '#shared/contract/region';
import type { Point } from '#shared/map/squares';
import { type Layout, MOST_HEXES, TERRAINS, type Terrain } from '#shared/region/terms';
import { send } from '../../../data/commands';
import { go } from '../../../data/position';
import { optionsOf, Segments, Select } from '../../../ui/choices';
import { Field, FormDialog, numeric, useDraft } from '../../../ui/form';
import { TextDialog } from '../../../ui/text-dialog';

export function NewPlace({ at }: { at: Point | null }) {
  return (
    <TextDialog
      title="New place"
      label="Name"
      name="name"
      action="Pin it"
      submit={(name) => send('place.add', { name, at })}
    />
  );
}

const LAYOUT_OPTIONS = [
  ['odd-q', 'Flat on top'],
  ['odd-r', 'Pointed on top'],
] as const;

export function LayHexes({ region: { grid, picture } }: { region: RegionView }) {
  const { draft, bind } = useDraft({
    layout: grid?.layout ?? 'odd-q',
    columns: `${grid?.columns ?? 16}`,
    rows: `${grid?.rows ?? 10}`,
  });
  const followsPicture = picture !== null && !grid;
  const [columns, rows] = [numeric(draft.columns), numeric(draft.rows)];
  return (
    <FormDialog
      title={grid ? 'Resize the hexes' : 'Lay out hexes'}
      action={grid ? 'Resize' : 'Lay them out'}
      submit={(options) => send('region.layHexes', { ...draft, columns, rows }, options)}
      onDone={() => go({ regionMode: 'draw' })}
    >
      <div className="columns">
        <Field label="Hexes across" {...bind('columns')} autoFocus />
        {!followsPicture && <Field label="Hexes down" {...bind('rows')} />}
      </div>
      {!grid && <Segments<Layout> label="Hexes are" options={LAYOUT_OPTIONS} {...bind('layout')} />}
      <p className="dim small">
        {followsPicture && 'They are fitted to the picture. '}
        {grid && 'Hexes come and go at the right and the bottom. '}A region can be at most{' '}
        {MOST_HEXES} hexes each way.
      </p>
    </FormDialog>
  );
}

export function RegionSettings({ region }: { region: RegionView }) {
  const { name, grid, miles, sheet, soleTerrain } = region;
  const across = `${Number((sheet.width * miles).toFixed(1))}`;
  const { draft, bind } = useDraft({ name, miles: `${miles}`, milesAcross: across, soleTerrain });
  const scale = grid
    ? { miles: numeric(draft.miles) }
    : { milesAcross: numeric(draft.milesAcross) };
  return (
    <FormDialog
      title="The region’s name and scale"
      action="Save"
      submit={() =>
        send('region.update', { name: draft.name, soleTerrain: draft.soleTerrain, ...scale })
      }
    >
      <Field label="Name" placeholder="Holdings" {...bind('name')} autoFocus />
      <div className="columns">
        {grid ? (
          <Field label="Miles to a hex" {...bind('miles')} />
        ) : (
          <Field label="Miles across the map" {...bind('milesAcross')} />
        )}
        <Select<Terrain>
          label={grid ? 'New hexes are' : 'Journeys cross'}
          options={optionsOf(TERRAINS)}
          {...bind('soleTerrain')}
        />
      </div>
    </FormDialog>
  );
}
