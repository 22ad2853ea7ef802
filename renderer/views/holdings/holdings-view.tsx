import './holdings.css';
import { Plus } from 'lucide-react';
import type { PlaceView } from '#shared/contract/holdings';
import { capitalised, count } from '#shared/words';
import { remove, send } from '../../data/commands';
import { openHolding, usePosition } from '../../data/position';
import { useData } from '../../data/queries';
import { Button } from '../../ui/button';
import { showDialog } from '../../ui/dialog';
import { Inline } from '../../ui/inline';
import { Pill } from '../../ui/marks';
import { Menu } from '../../ui/menu';
import { Empty, View } from '../../ui/view';
import { HoldingPage } from './holding-page';
import NewHolding from './new-holding';

function Place({ place, partyLevel }: { place: PlaceView; partyLevel: number }) {
  return (
    <section className="card stack tight" aria-label={place.name}>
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
            ['Add a Holding here…', () => showDialog(<NewHolding place={place.name} />)],
            ['Delete the place', () => remove(place.name, 'place.remove', { id: place.id })],
          ]}
        />
      </div>
      <ul>
        {place.holdings.map(({ id, name, level, living, trove }) => (
          <li key={id}>
            <button type="button" className="row listed" onClick={() => openHolding(id)}>
              <b className="clip">{name}</b>
              <span className="dim small nowrap push">
                Level {level} · {count(living, 'resident')}
              </span>
              {trove === 'safe' && <Pill tone="green">Plundered</Pill>}
              {(trove === 'found' || trove === 'carried') && (
                <Pill tone="gold">{capitalised(trove)}</Pill>
              )}
              {trove !== 'safe' && level < partyLevel && <Pill>Below the party</Pill>}
            </button>
          </li>
        ))}
      </ul>
      {place.warning && <p className="warning">{place.warning}</p>}
    </section>
  );
}

export default function HoldingsView() {
  const holdingId = usePosition((position) => position.holdingId);
  const { data: atlas } = useData('holdings.atlas', {});
  if (!atlas) return null;
  const { places, partyLevel } = atlas;
  if (holdingId && places.some((place) => place.holdings.some(({ id }) => id === holdingId)))
    return <HoldingPage id={holdingId} />;

  const add = (
    <Button gold icon={Plus} action="holding.new">
      New Holding
    </Button>
  );
  return (
    <View
      title="Holdings"
      subtitle={`The party is level ${partyLevel}.`}
      tools={places.length > 0 && add}
    >
      {places.length === 0 && (
        <Empty
          title="Somewhere to plunder"
          text="Name a Holding and give it a level. Its rooms, residents and Trove are rolled by the rules."
        >
          {add}
        </Empty>
      )}
      <div className="places">
        {places.map((place) => (
          <Place key={place.id} place={place} partyLevel={partyLevel} />
        ))}
      </div>
    </View>
  );
}
