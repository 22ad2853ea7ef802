import type { Position } from '#shared/contract/campaign';
import type { HoldingView } from '#shared/contract/holdings';
import { STYLES } from '#shared/terms';
import { count, sameName } from '#shared/words';
import { useAction } from '../../actions/bindings';
import { act, remove } from '../../data/commands';
import { go, openHolding } from '../../data/position';
import { useData } from '../../data/queries';
import { optionsOf, Segments } from '../../ui/choices';
import { showDialog } from '../../ui/dialog';
import { Menu } from '../../ui/menu';
import { Picker } from '../../ui/picker';
import { useForecastItem } from '../../widgets/forecast/forecasts';
import { ForecastChip } from './forecast/chip';
import { PrintMenu } from './print';
import type { MapContext } from './tools/tool';

const MODES = optionsOf(['draw', 'stock', 'explore']);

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
        { id: 0, label: 'A mix that suits it', run: () => act('holding.rollResidents', { id }) },
        ...choices,
      ]}
    />
  );
}

function PlacePicker({ holding }: { holding: HoldingView }) {
  const places = useData('holdings.atlas', {}).data?.places ?? [];
  const moveTo = (place: string) => () => act('holding.move', { id: holding.id, place });
  const choices = places
    .filter(({ id }) => id !== holding.place.id)
    .map(({ id, name, holdings }) => ({
      id,
      label: name,
      note: count(holdings.length, 'Holding'),
      run: moveTo(name),
    }));
  const asNewPlace = (typed: string) =>
    typed === '' || places.some(({ name }) => sameName(name, typed))
      ? null
      : { id: 0, label: typed, note: 'A new place', run: moveTo(typed) };
  return (
    <Picker
      title={`Move ${holding.name} to`}
      placeholder="A place, or the name of a new one"
      choices={choices}
      fromQuery={asNewPlace}
    />
  );
}

interface HoldingToolsProps {
  holding: HoldingView;
  context: MapContext;
  mode: Position['mode'];
}

export function HoldingTools({ holding, context, mode }: HoldingToolsProps) {
  const { id, trove } = holding;
  const forecastItem = useForecastItem();
  // Exploring starts where the party is, not in whichever room was last being stocked.
  const switchTo = (next: Position['mode']) =>
    go(next === 'explore' && mode !== next ? { mode: next, roomId: null } : { mode: next });
  const move = () => showDialog(<PlacePicker holding={holding} />);
  useAction('holding.move', move);
  useAction('holding.draw', () => switchTo('draw'));
  useAction('holding.stock', () => switchTo('stock'));
  useAction('holding.explore', () => switchTo('explore'));
  return (
    <>
      {mode !== 'draw' && <ForecastChip holdingId={id} />}
      <Segments
        bare
        className="nowrap"
        label="Mode"
        options={MODES}
        value={mode}
        onChange={switchTo}
      />
      <PrintMenu holding={holding} context={context} />
      <Menu
        label="More for this Holding"
        items={[
          context.map.party !== null && [
            'The party leaves',
            () => act('explore.leave', { holdingId: id }),
          ],
          ...STYLES.map(
            (style) =>
              [`Roll a new map: ${style}`, () => act('holding.rollMap', { id, style })] as const,
          ),
          ['Roll new residents…', () => showDialog(<KindPicker id={id} />)],
          trove?.state !== 'safe' && ['Roll a new Trove', () => act('holding.rollTrove', { id })],
          context.map.revealed.length > 0 && [
            'Hide all from the players',
            () =>
              act('explore.reveal', { holdingId: id, squares: context.map.revealed, shown: false }),
          ],
          ...holding.links.map(
            (link) => [`Go to ${link.name}`, () => openHolding(link.id)] as const,
          ),
          forecastItem,
          ['Move to a place…', move],
          ['Delete the Holding', () => remove(holding.name, 'holding.remove', { id })],
        ]}
      />
    </>
  );
}
