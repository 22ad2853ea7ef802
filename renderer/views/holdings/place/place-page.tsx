import { ChevronLeft } from 'lucide-react';
import type { PlaceView } from '#shared/contract/holdings';
import { count } from '#shared/words';
import { act, remove, send } from '../../../data/commands';
import { openPlace } from '../../../data/position';
import { useData } from '../../../data/queries';
import { Button, IconButton } from '../../../ui/button';
import { Check } from '../../../ui/choices';
import { showDialog } from '../../../ui/dialog';
import { Inline } from '../../../ui/inline';
import { Menu } from '../../../ui/menu';
import { Section, View } from '../../../ui/view';
import { Backlinks } from '../../../widgets/journal/backlinks';
import { LinkedText } from '../../../widgets/journal/linked-text';
import { PeopleHere, RumoursHere } from '../../../widgets/plots/at-a-place';
import NewHolding from '../new-holding';
import { HoldingsHere } from './holdings-here';
import { Town } from './town';
import { Visits } from './visits';

const WHERE = { here: 'The party is here', elsewhere: 'The party is elsewhere', unknown: '' };

export function PlacePage({ place, partyLevel }: { place: PlaceView; partyLevel: number }) {
  const { id, name, holdings } = place;
  const { data: page } = useData('town.page', { id });
  if (page?.id !== id) return null;
  const addHolding = () => showDialog(<NewHolding place={name} />);
  const kind = page.town ? 'A town, where it is safe' : count(holdings.length, 'Holding');

  const sections = (
    <>
      <Section title="Notes">
        <LinkedText
          page={{ type: 'place', id }}
          label="Place notes"
          placeholder="Private notes. Type [[ to link."
          value={page.notes}
        />
      </Section>
      {(holdings.length > 0 || !page.town) && (
        <Section
          title="Holdings"
          tools={
            <Button compact onClick={addHolding}>
              Add…
            </Button>
          }
        >
          <HoldingsHere place={place} partyLevel={partyLevel} />
          {holdings.length === 0 && <p className="dim">There is nothing to plunder here.</p>}
          {place.warning && <p className="warning">{place.warning}</p>}
        </Section>
      )}
      <PeopleHere placeId={id} />
      <RumoursHere place={place} />
      <Visits visits={page.visits} />
      <Backlinks subject={{ type: 'place', id }} />
    </>
  );

  return (
    <View
      lead={<IconButton icon={ChevronLeft} label="The region" onClick={() => openPlace(null)} />}
      title={
        <Inline
          label="Place name"
          value={name}
          save={(name) => send('place.rename', { id, name })}
        />
      }
      subtitle={[kind, WHERE[page.party]].filter(Boolean).join(' · ')}
      tools={
        <>
          <Check value={page.town} onChange={(town) => act('town.set', { id, town })}>
            Town
          </Check>
          <Menu
            label={`More for ${name}`}
            items={[
              page.party !== 'here' && [
                'Put the party here',
                () => act('travel.place', { to: { placeId: id } }),
              ],
              ['Add a Holding here…', addHolding],
              ['Delete the place', () => remove(name, 'place.remove', { id })],
            ]}
          />
        </>
      }
    >
      {page.town ? <Town page={page}>{sections}</Town> : sections}
    </View>
  );
}
