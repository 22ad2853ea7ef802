import { Dices, Earth, FileInput, Hexagon } from 'lucide-react';
import { useRef, useState } from 'react';
import type { RegionView } from '#shared/contract/region';
import type { Point } from '#shared/map/squares';
import { LOOKS } from '#shared/region/looks';
import { TERRAINS, type Terrain } from '#shared/region/terms';
import { count } from '#shared/words';
import { useAction } from '../../../actions/bindings';
import { go, usePosition } from '../../../data/position';
import { PillButton } from '../../../ui/badges';
import { Button } from '../../../ui/button';
import { showDialog } from '../../../ui/dialog';
import { Section } from '../../../ui/view';
import { ToolButtons } from '../toolbar';
import { NewPlace } from './dialogs';
import { AlignPanel, HexPanel, TERRAIN_OPTIONS } from './hex-panel';
import { PlaceList } from './place-list';
import styles from './region.module.css';
import { RegionFrame } from './region-frame';
import { scaleOf } from './region-map';
import { pinFor, type Spot, spotOfHex, spotOfPlace } from './spot';
import { type Hand, type RegionTool, SELECT, toolsOf } from './tools';

const BRUSHES = [1, 7, 19];

function Palette({
  tool: { uses = [] },
  hand,
  change,
}: {
  tool: RegionTool;
  hand: Hand;
  change(to: Partial<Hand>): void;
}) {
  return (
    <>
      {uses.includes('terrain') && (
        <Section title="Terrain" className="panel">
          <div className="row wrap">
            {TERRAIN_OPTIONS.map(([terrain, label]) => (
              <PillButton
                key={label}
                pressed={terrain === hand.terrain}
                onClick={() => change({ terrain })}
              >
                <span
                  className={styles.swatch}
                  style={{ background: terrain ? LOOKS[terrain].colour : 'none' }}
                />
                {label}
              </PillButton>
            ))}
          </div>
        </Section>
      )}
      {uses.includes('reach') && (
        <Section title="Brush" className="panel">
          <div className="row wrap">
            {BRUSHES.map((hexes, reach) => (
              <PillButton
                key={hexes}
                pressed={reach === hand.reach}
                onClick={() => change({ reach })}
              >
                {count(hexes, 'hex', 'hexes')}
              </PillButton>
            ))}
          </div>
        </Section>
      )}
    </>
  );
}

function Beginning() {
  return (
    <Section title="Somewhere to plunder" className="panel">
      <p className="dim">
        <b>Generate a world</b> makes a region to play in tonight, with its towns, people, rumours
        and Holdings.
      </p>
      <p className="dim">
        <b>Generate one</b> makes a whole Holding of the party’s level in a click.{' '}
        <b>New Holding</b> lets you choose, or draw your own. <b>Import</b> takes a Holding from
        Watabou, donjon or a picture, and a region from Text Mapper or Perilous Shores.
      </p>
    </Section>
  );
}

const nextTerrain = (terrain: Terrain | null): Terrain =>
  TERRAINS[terrain ? TERRAINS.indexOf(terrain) + 1 : 0] ?? TERRAINS[0];

export function DrawMode({ region, partyLevel }: { region: RegionView; partyLevel: number }) {
  const { grid, places } = region;
  const { placeId, hex } = usePosition();
  const place = places.find(({ id }) => id === placeId);
  const chosen = place ? spotOfPlace(place) : spotOfHex(region, hex);
  const choose = (spot: Spot | null) =>
    go({ placeId: spot?.placeId ?? null, hex: spot?.hex ?? null });

  const tools = toolsOf(region);
  const [picked, setPicked] = useState(SELECT);
  const tool = tools.includes(picked) ? picked : SELECT;
  const [held, setHeld] = useState<Omit<Hand, 'region'>>({ terrain: 'forest', reach: 0 });
  const hand = { ...held, region };
  /** Where the keyboard last used the tool, from which a river or a road goes on. */
  const lastAt = useRef<Point>(null);
  function take(next: RegionTool): void {
    if (next === tool && tool.uses?.includes('terrain'))
      setHeld({ ...held, terrain: nextTerrain(held.terrain) });
    lastAt.current = chosen?.at ?? null;
    setPicked(next);
  }
  function apply({ at }: Spot): void {
    const from = tool.joins ? lastAt.current : at;
    lastAt.current = at;
    const gesture = from && tool.begin(from, hand, null);
    gesture?.move(at);
    void gesture?.end();
  }
  useAction('region.apply', chosen && tool !== SELECT && (() => apply(chosen)));

  const addAt = (at: Point) => showDialog(<NewPlace at={pinFor(region, at, null)} />);
  return (
    <RegionFrame
      region={region}
      subtitle={`The party is level ${partyLevel}.`}
      chosen={chosen}
      onPick={choose}
      onEscape={() => (tool === SELECT ? choose(null) : setPicked(SELECT))}
      drawing={{
        begin: (at, id) => tool.begin(at, hand, id),
        addAt,
        isBrushing: tool !== SELECT,
        shaded: tool.action === 'tool.reveal' || tool.action === 'tool.hide',
        tinted: tool.uses?.includes('terrain') ?? false,
        hint: tool.hint ?? `${scaleOf(region)} · double-click for a new place`,
        tools: grid && <ToolButtons tools={tools} tool={tool} choose={take} />,
      }}
      foot={
        <div className="row wrap">
          {!grid && !region.picture && (
            <Button icon={Earth} action="world.new">
              Generate a world
            </Button>
          )}
          {!grid && (
            <Button icon={Hexagon} action="region.hexes">
              Lay out hexes
            </Button>
          )}
          <Button icon={FileInput} action="campaign.import">
            Import
          </Button>
          <Button icon={Dices} action="holding.generate" title="A Holding of the party’s level">
            Generate one
          </Button>
        </div>
      }
    >
      <Palette tool={tool} hand={hand} change={(to) => setHeld({ ...held, ...to })} />
      {tool.action === 'tool.align' && <AlignPanel region={region} />}
      {chosen && chosen.hex !== null && (
        <HexPanel
          key={chosen.hex}
          region={region}
          hex={chosen.hex}
          addPlace={() => addAt(chosen.at)}
          close={() => choose(null)}
        />
      )}
      {chosen && (
        <PlaceList only={places.filter((one) => (grid ? one.hex === chosen.hex : one === place))} />
      )}
      {!chosen && tool === SELECT && (places.length > 0 ? <PlaceList /> : <Beginning />)}
    </RegionFrame>
  );
}
