import { Dices, FileInput, Plus } from 'lucide-react';
import type { PlaceView } from '#shared/contract/holdings';
import type { Point } from '#shared/map/squares';
import { act, remove, send } from '../../data/commands';
import { go, openPlace, usePosition } from '../../data/position';
import { useData } from '../../data/queries';
import { Button } from '../../ui/button';
import { classes } from '../../ui/classes';
import { showDialog } from '../../ui/dialog';
import { Inline } from '../../ui/inline';
import { Menu } from '../../ui/menu';
import { choosePicture } from '../../ui/picture-files';
import { TextDialog } from '../../ui/text-dialog';
import { useInView } from '../../ui/use-in-view';
import { View } from '../../ui/view';
import { HoldingPage } from './holding-page';
import styles from './holdings-view.module.css';
import NewHolding from './new-holding';
import { HoldingsHere } from './place/holdings-here';
import { PlacePage } from './place/place-page';
import { RegionMap } from './region-map';

function NewPlace({ at }: { at: Point | null }) {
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

interface PlaceProps {
  place: PlaceView;
  partyLevel: number;
  chosen: boolean;
}

function Place({ place, partyLevel, chosen }: PlaceProps) {
  const addHere = () => showDialog(<NewHolding place={place.name} />);
  return (
    <section
      ref={useInView(chosen)}
      className={classes('card stack tight', chosen && 'chosen')}
      aria-label={place.name}
      aria-current={chosen || undefined}
    >
      <div className="row">
        <Inline
          full
          className="name"
          label="Place name"
          value={place.name}
          save={(name) => send('place.rename', { id: place.id, name })}
        />
        <Button compact aria-label={`Open ${place.name}`} onClick={() => openPlace(place.id)}>
          Open
        </Button>
        <Menu
          label={`More for ${place.name}`}
          items={[
            ['Add a Holding here…', addHere],
            ['Delete the place', () => remove(place.name, 'place.remove', { id: place.id })],
          ]}
        />
      </div>
      <HoldingsHere place={place} partyLevel={partyLevel} />
      {place.holdings.length === 0 && (
        <Button compact onClick={addHere}>
          Add a Holding here
        </Button>
      )}
      {place.warning && <p className="warning">{place.warning}</p>}
    </section>
  );
}

export default function HoldingsView() {
  const holdingId = usePosition((position) => position.holdingId);
  const { data: atlas } = useData('holdings.atlas', {});
  const chosenId = usePosition((position) => position.placeId);
  const pageId = usePosition((position) => position.placePageId);
  if (!atlas) return null;
  const { places, partyLevel, picture } = atlas;
  if (holdingId && places.some((place) => place.holdings.some(({ id }) => id === holdingId)))
    return <HoldingPage id={holdingId} />;
  const open = places.find(({ id }) => id === pageId);
  if (open) return <PlacePage key={open.id} place={open} partyLevel={partyLevel} />;

  return (
    <View
      title="Holdings"
      subtitle={`The party is level ${partyLevel}.`}
      tools={
        <>
          <Button icon={FileInput} action="campaign.import">
            Import
          </Button>
          <Button icon={Dices} action="holding.generate">
            Generate one
          </Button>
          <Button gold icon={Plus} action="holding.new">
            New Holding
          </Button>
          <Menu
            label="More for the atlas"
            items={[
              ['New place…', () => showDialog(<NewPlace at={null} />)],
              [
                'Use a picture for the region…',
                () => choosePicture(({ bytes }) => act('atlas.setPicture', { bytes })),
              ],
              picture !== null && [
                'Use blank hexes',
                () => act('atlas.setPicture', { bytes: null }),
              ],
            ]}
          />
        </>
      }
    >
      <div className={classes('panes', styles.atlas)}>
        <RegionMap
          places={places}
          picture={picture}
          chosenId={chosenId}
          choose={(placeId) => go({ placeId })}
          addAt={(at) => showDialog(<NewPlace at={at} />)}
        />
        <div className="stack scrolls">
          {places.length === 0 && (
            <div className="card stack tight">
              <h2>Somewhere to plunder</h2>
              <p className="dim">
                <b>Generate one</b> makes a whole Holding of the party’s level in a click.{' '}
                <b>New Holding</b> lets you choose, or draw your own. <b>Import</b> takes a map from
                Watabou, donjon or a picture.
              </p>
            </div>
          )}
          {places.map((place) => (
            <Place
              key={place.id}
              place={place}
              partyLevel={partyLevel}
              chosen={place.id === chosenId}
            />
          ))}
        </div>
      </div>
    </View>
  );
}
