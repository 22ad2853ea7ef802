import { ChevronLeft } from 'lucide-react';
import type { PlaceView } from '#shared/contract/holdings';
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
import NewHolding from '../new-holding';
import { HoldingsHere } from './holdings-here';

export function PlacePage({ place, partyLevel }: { place: PlaceView; partyLevel: number }) {
  const { id, name } = place;
  const { data: page } = useData('town.page', { id });
  if (page?.id !== id) return null;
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
      tools={
        <>
          <Check value={page.town} onChange={(town) => act('town.set', { id, town })}>
            Town
          </Check>
          <Menu
            label={`More for ${name}`}
            items={[['Delete the place', () => remove(name, 'place.remove', { id })]]}
          />
        </>
      }
    >
      <Section title="Notes">
        <LinkedText
          page={{ type: 'place', id }}
          label="Place notes"
          placeholder="Private notes"
          value={page.notes}
        />
      </Section>
      <Section
        title="Holdings"
        tools={
          <Button compact onClick={() => showDialog(<NewHolding place={name} />)}>
            Add…
          </Button>
        }
      >
        <HoldingsHere place={place} partyLevel={partyLevel} />
      </Section>
      <Backlinks subject={{ type: 'place', id }} />
    </View>
  );
}
