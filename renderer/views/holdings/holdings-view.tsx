import { Dices, FileInput, Plus } from 'lucide-react';
import type { PlaceView } from '#shared/contract/holdings';
import type { Point } from '#shared/map/squares';
import { capitalised, count, listOf } from '#shared/words';
import { act, remove, send } from '../../data/commands';
import { go, openHolding, usePosition } from '../../data/position';
import { useData } from '../../data/queries';
import { Pill } from '../../ui/badges';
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

function againstParty(level: number, partyLevel: number): string {
  if (level === partyLevel) return 'as the party';
  return `${Math.abs(level - partyLevel)} ${level > partyLevel ? 'above' : 'below'} the party`;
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
        <Menu
          label={`More for ${place.name}`}
          items={[
            ['Add a Holding here…', addHere],
            ['Delete the place', () => remove(place.name, 'place.remove', { id: place.id })],
          ]}
        />
      </div>
      {place.holdings.map(({ id, name, level, living, hasParty, trove, links }) => (
        <button
          key={id}
          type="button"
          className={classes('hoverable', styles.listed)}
          onClick={() =>
            hasParty ? go({ holdingId: id, roomId: null, mode: 'explore' }) : openHolding(id)
          }
        >
          <span className="row wrap">
            <b className="clip">{name}</b>
            {hasParty && <Pill tone="blue">Party</Pill>}
            {trove === 'safe' && <Pill tone="green">Plundered</Pill>}
            {(trove === 'found' || trove === 'carried') && (
              <Pill tone="gold">{capitalised(trove)}</Pill>
            )}
          </span>
          <span className="dim small">
            Level {level}, {againstParty(level, partyLevel)} ·{' '}
            <span className="nowrap">{living > 0 ? count(living, 'resident') : 'empty'}</span>
            {links.length > 0 && ` · joins ${listOf(links)}`}
          </span>
        </button>
      ))}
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
  if (!atlas) return null;
  const { places, partyLevel, picture } = atlas;
  if (holdingId && places.some((place) => place.holdings.some(({ id }) => id === holdingId)))
    return <HoldingPage id={holdingId} />;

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
