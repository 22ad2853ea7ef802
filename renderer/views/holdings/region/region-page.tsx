import { usePosition } from '../../../data/position';
import { useData } from '../../../data/queries';
import { DrawMode } from './draw-mode';
import { TravelMode } from './travel/travel-mode';

export function RegionPage({ partyLevel }: { partyLevel: number }) {
  const { data: region } = useData('region.view', {});
  const chosenMode = usePosition((position) => position.regionMode);
  if (!region) return null;
  const mode = chosenMode ?? (region.grid || region.party ? 'travel' : 'draw');
  if (mode === 'draw') return <DrawMode region={region} partyLevel={partyLevel} />;
  return <TravelMode region={region} partyLevel={partyLevel} />;
}
