import type { PlaceView } from '#shared/contract/holdings';
import type { RegionView } from '#shared/contract/region';
import { count } from '#shared/words';
import { act, remove, send } from '../../../data/commands';
import { openPlace } from '../../../data/position';
import { useData } from '../../../data/queries';
import { Button } from '../../../ui/button';
import { Check } from '../../../ui/choices';
import { classes } from '../../../ui/classes';
import { showDialog } from '../../../ui/dialog';
import { Inline } from '../../../ui/inline';
import { Menu } from '../../../ui/menu';
import { Section } from '../../../ui/view';
import NewHolding from '../new-holding';
import { HoldingsHere } from '../place/holdings-here';
import styles from './region.module.css';

interface PlaceProps {
  place: PlaceView;
  partyLevel: number;
  /** Whether the players know it, if that is to be shown. */
  known: boolean | null;
}

function Place({ place, partyLevel, known }: PlaceProps) {
  const { id, name } = place;
  return (
    <section className={classes('stack tight', styles.place)} aria-label={name}>
      <div className="row">
        <Inline
          full
          className="name"
          label="Place name"
          value={name}
          save={(text) => send('place.rename', { id, name: text })}
        />
        <Button compact aria-label={`Open ${name}`} onClick={() => openPlace(id)}>
          Open
        </Button>
        <Menu
          label={`More for ${name}`}
          items={[
            ['Add a Holding here…', () => showDialog(<NewHolding place={name} />)],
            ['Delete the place', () => remove(name, 'place.remove', { id })],
          ]}
        />
      </div>
      <HoldingsHere place={place} partyLevel={partyLevel} />
      {place.warning && <p className="warning">{place.warning}</p>}
      {known !== null && (
        <Check value={known} onChange={(now) => act('region.revealPlace', { id, known: now })}>
          On the players’ map
        </Check>
      )}
    </section>
  );
}

const MOST_LISTED = 60;

/** Every place with its Holdings, or `only` those that the GM has pointed at. */
export function PlaceList({ only }: { only?: RegionView['places'] }) {
  const { data: atlas } = useData('holdings.atlas', {});
  const own = ({ id }: PlaceView) => only?.find((place) => place.id === id);
  const places = atlas?.places.filter((place) => !only || own(place)) ?? [];
  if (!atlas || places.length === 0) return null;
  return (
    <Section title={only ? 'Here' : 'Places'} className="panel">
      {places.slice(0, MOST_LISTED).map((place) => (
        <Place
          key={place.id}
          place={place}
          partyLevel={atlas.partyLevel}
          known={own(place)?.known ?? null}
        />
      ))}
      {places.length > MOST_LISTED && (
        <p className="dim small">
          And {count(places.length - MOST_LISTED, 'more place')}. Click a pin, or find one by name.
        </p>
      )}
    </Section>
  );
}
