import { useState } from 'react';
import type { PlaceView } from '#shared/contract/holdings';
import type { RegionView } from '#shared/contract/region';
import { act, remove, send } from '../../../data/commands';
import { openPlace } from '../../../data/position';
import { useData } from '../../../data/queries';
import { Button } from '../../../ui/button';
import { Check } from '../../../ui/choices';
import { classes } from '../../../ui/classes';
import { showDialog } from '../../../ui/dialog';
import { Inline } from '../../../ui/inline';
import { Menu } from '../../../ui/menu';
import { MoreInSight } from '../../../ui/more-in-sight';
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

/** A little more than fills the column, since a journey's last day brings them all at once. */
const AT_FIRST = 8;

/** Every place with its Holdings, or `only` those that the GM has pointed at. */
export function PlaceList({ only }: { only?: RegionView['places'] }) {
  const { data: atlas } = useData('holdings.atlas', {});
  const [limit, setLimit] = useState(AT_FIRST);
  const own = ({ id }: PlaceView) => only?.find((place) => place.id === id);
  const places = atlas?.places.filter((place) => !only || own(place)) ?? [];
  if (!atlas || places.length === 0) return null;
  return (
    <Section title={only ? 'Here' : 'Places'} className="panel">
      {places.slice(0, limit).map((place) => (
        <Place
          key={place.id}
          place={place}
          partyLevel={atlas.partyLevel}
          known={own(place)?.known ?? null}
        />
      ))}
      {places.length > limit && (
        <MoreInSight key={limit} onWanted={() => setLimit(limit * 2)}>
          Show more places
        </MoreInSight>
      )}
    </Section>
  );
}
