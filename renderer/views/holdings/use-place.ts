import type { PlaceView } from '#shared/contract/holdings';
import { useData } from '../../data/queries';

/** Undefined until its own answer has come, and for a place that is gone. */
export function usePlace(id: number | null): PlaceView | undefined {
  const { data } = useData('place.view', id === null ? null : { id });
  return data?.id === id ? data : undefined;
}
