import type { ReactNode } from 'react';
import type { Position } from '#shared/contract/campaign';
import type { RegionView } from '#shared/contract/region';
import { useAction } from '../../../actions/bindings';
import { act, offerUndo } from '../../../data/commands';
import { go } from '../../../data/position';
import { Button } from '../../../ui/button';
import { optionsOf, Segments } from '../../../ui/choices';
import { showDialog } from '../../../ui/dialog';
import { Menu } from '../../../ui/menu';
import { choosePicture } from '../../../ui/picture-files';
import { SidePanel, View } from '../../../ui/view';
import { LayHexes, NewPlace, RegionSettings } from './dialogs';
import { printForGm, printForPlayers } from './print';
import { RegionMap, type RegionMapProps } from './region-map';

const MODES = optionsOf(['draw', 'travel']);

const switchTo = (regionMode: Position['regionMode']) => go({ regionMode });

function RegionMenu({ region }: { region: RegionView }) {
  const { grid, picture } = region;
  useAction('region.newPlace', () => showDialog(<NewPlace at={null} />));
  useAction('region.hexes', () => showDialog(<LayHexes region={region} />));
  useAction('region.settings', () => showDialog(<RegionSettings region={region} />));
  useAction('print.gm', () => printForGm(region));
  return (
    <Menu
      label="More for the region"
      items={[
        ['New place…', 'region.newPlace'],
        ['Generate a world…', 'world.new'],
        ['Name and scale…', 'region.settings'],
        [grid ? 'Resize the hexes…' : 'Lay out hexes…', 'region.hexes'],
        grid && [
          'Remove the hexes',
          async () => (await act('region.removeHexes', {})) && offerUndo('Removed the hexes'),
        ],
        [
          'Use a picture for the region…',
          () => choosePicture(({ bytes }) => act('atlas.setPicture', { bytes })),
        ],
        picture !== null && ['Remove the picture', () => act('atlas.setPicture', { bytes: null })],
        ['Print the GM’s map and key, as a PDF', 'print.gm'],
        ['Print the players’ map, as a PDF', () => printForPlayers('pdf')],
        ['Save the players’ map as a PNG', () => printForPlayers('png')],
      ]}
    />
  );
}

interface Props extends RegionMapProps {
  subtitle: ReactNode;
  foot?: ReactNode;
  /** The sections of the side panel. */
  children?: ReactNode;
}

/** What Draw and Travel share: the heading, the map and the side panel. */
export function RegionFrame({ subtitle, foot, children, ...map }: Props) {
  const { region, drawing } = map;
  useAction('region.draw', () => switchTo('draw'));
  useAction('region.travel', () => switchTo('travel'));
  return (
    <View
      title={region.name || 'Holdings'}
      subtitle={subtitle}
      tools={
        <>
          <Segments
            bare
            className="nowrap"
            label="Mode"
            options={MODES}
            value={drawing ? 'draw' : 'travel'}
            onChange={switchTo}
          />
          <Button gold={drawing !== undefined} action="holding.new">
            New Holding
          </Button>
          <RegionMenu region={region} />
        </>
      }
      foot={foot}
    >
      <RegionMap {...map} />
      <SidePanel>{children}</SidePanel>
    </View>
  );
}
