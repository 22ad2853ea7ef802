import { useState } from 'react';
import type { RegionView } from '#shared/contract/region';
import type { Destination } from '#shared/contract/travel';
import { nearestHex } from '#shared/region/model';
import { useAction } from '../../../../actions/bindings';
import { act } from '../../../../data/commands';
import { useData } from '../../../../data/queries';
import { showDialog } from '../../../../ui/dialog';
import { Picker } from '../../../../ui/picker';
import { Section } from '../../../../ui/view';
import { Meanwhile } from '../../../../widgets/plots/meanwhile';
import { There } from '../../../../widgets/plots/there';
import { useChosen } from '../../explore/chosen';
import { Step } from '../../explore/step';
import { PlaceList } from '../place-list';
import { RegionFrame } from '../region-frame';
import { type Spot, spotOfPlace } from '../spot';
import { Encounter } from './encounter';
import { Here } from './here';
import { Journey } from './journey';
import { TravelStrip } from './travel-strip';

const destinationOf = ({ placeId, at }: Spot): Destination => (placeId ? { placeId } : { at });

function Nowhere({ region, picked }: { region: RegionView; picked: Spot | null }) {
  const place = region.places.find(({ id }) => id === picked?.placeId);
  return (
    <>
      <Section title="Where is the party?" className="panel">
        {picked ? (
          <div>
            <Step kind="onward" run={() => act('travel.place', { to: destinationOf(picked) })}>
              {place ? `At ${place.name}` : 'Put it here'}
            </Step>
          </div>
        ) : (
          <p className="dim">Click where it stands. After that, a click shows the way anywhere.</p>
        )}
      </Section>
      {place ? <PlaceList only={[place]} /> : <PlaceList />}
    </>
  );
}

export function TravelMode({ region, partyLevel }: { region: RegionView; partyLevel: number }) {
  const { data: party } = useData('travel.view', { foragerId: useChosen().characterId });
  const [picked, pick] = useState<Spot | null>(null);
  const to = (picked ? destinationOf(picked) : party?.goal) ?? null;
  const plan = useData('travel.plan', party && to ? { to } : null).data ?? null;
  const places = region.places
    .filter(({ id }) => id !== party?.placeId)
    .map((place) => ({
      id: place.id,
      label: place.name,
      note: place.level ? `Level ${place.level}` : undefined,
      run: () => pick(spotOfPlace(place)),
    }));
  const troves = region.troves.map(({ id, name, at }) => ({
    id: `trove ${id}`,
    label: `The Trove of ${name}`,
    note: 'Dropped',
    run: () => pick({ hex: region.grid && nearestHex(region.grid, at), at, placeId: null }),
  }));
  const choosePlace = () =>
    showDialog(<Picker title="Travel to" choices={[...troves, ...places]} />);
  useAction('travel.to', choosePlace);
  useAction('travel.place', to && (() => act('travel.place', { to })));

  // Once the party is on its way there, the map follows the party.
  const isUnderWay = JSON.stringify(to) === JSON.stringify(party?.goal);
  const chosen = party && (isUnderWay || !plan) ? null : picked;
  return (
    <RegionFrame
      region={region}
      subtitle={`The party is level ${partyLevel}${party ? `, ${party.where}` : '.'}`}
      party={party?.at}
      ghost={party?.believed}
      route={plan?.route}
      chosen={chosen?.placeId ? { ...chosen, hex: null } : chosen}
      onPick={pick}
      onEscape={() => pick(null)}
      foot={party && <TravelStrip party={party} to={plan && to} choosePlace={choosePlace} />}
    >
      {party === null && <Nowhere region={region} picked={picked} />}
      {party?.encounter && <Encounter {...party.encounter} />}
      {party && <Here region={region} party={party} isLeaving={plan !== null} />}
      {party && plan && <Journey region={region} party={party} plan={plan} />}
      {plan?.placeId && <There placeId={plan.placeId} />}
      {typeof plan?.outlook === 'object' && <Meanwhile days={plan.outlook.daysAway} />}
      {party && !plan && <PlaceList />}
    </RegionFrame>
  );
}
