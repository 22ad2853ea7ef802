import { usePosition } from '../../data/position';
import { useData } from '../../data/queries';
import { HoldingPage } from './holding-page';
import { PlacePage } from './place/place-page';
import { RegionPage } from './region/region-page';

export default function HoldingsView() {
  const holdingId = usePosition((position) => position.holdingId);
  const pageId = usePosition((position) => position.placePageId);
  const { data: atlas } = useData('holdings.atlas', {});
  if (!atlas) return null;
  const { places, partyLevel } = atlas;
  if (holdingId && places.some((place) => place.holdings.some(({ id }) => id === holdingId)))
    return <HoldingPage id={holdingId} />;
  const open = places.find(({ id }) => id === pageId);
  if (open) return <PlacePage key={open.id} place={open} partyLevel={partyLevel} />;
  return <RegionPage partyLevel={partyLevel} />;
}
