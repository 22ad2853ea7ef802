import { usePosition } from '../../data/position';
import { useData } from '../../data/queries';
import { HoldingPage } from './holding-page';
import { PlacePage } from './place/place-page';
import { RegionPage } from './region/region-page';
import { usePlace } from './use-place';

export default function HoldingsView() {
  const holdingId = usePosition((position) => position.holdingId);
  const pageId = usePosition((position) => position.placePageId);
  const { data: outline } = useData('holdings.outline', {});
  const place = usePlace(pageId);
  if (!outline) return null;
  const { holdingIds, placeIds, partyLevel } = outline;
  if (holdingId && holdingIds.includes(holdingId)) return <HoldingPage id={holdingId} />;
  if (pageId && placeIds.includes(pageId))
    return place && <PlacePage key={place.id} place={place} partyLevel={partyLevel} />;
  return <RegionPage partyLevel={partyLevel} />;
}
