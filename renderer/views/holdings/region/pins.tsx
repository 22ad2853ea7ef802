import { memo } from 'react';
import type { RegionView } from '#shared/contract/region';
import { pinRadius, spread } from '#shared/region/marks';
import { openPlace } from '../../../data/position';
import styles from './region.module.css';

type Place = RegionView['places'][number];

function whatItIs({ kind, level }: Place): string {
  if (kind === 'holding') return `, level ${level}`;
  return kind === 'place' ? '' : `, ${kind}`;
}

interface Props {
  places: Place[];
  scale: number;
  chosenId: number | null;
  pick(place: Place): void;
  focus(place: Place): void;
}

/** The pins are inked with the map. These lie over them, for the pointer, the keyboard and screen readers. */
export const Pins = memo(({ places, scale, chosenId, pick, focus }: Props) => {
  const spots = spread(
    places.map(({ at }) => at),
    scale,
  );
  const side = Math.max(24, 2 * pinRadius(scale));
  return places.map((place, i) => {
    const { x, y } = spots[i] ?? place.at;
    return (
      <button
        key={place.id}
        type="button"
        className={styles.pin}
        style={{ left: x * scale - side / 2, top: y * scale - side / 2, width: side, height: side }}
        aria-label={`${place.name}${whatItIs(place)}`}
        aria-current={place.id === chosenId || undefined}
        title={place.name}
        data-place={place.id}
        onClick={() => pick(place)}
        onDoubleClick={() => openPlace(place.id)}
        onFocus={() => focus(place)}
      />
    );
  });
});
