import { useMemo } from 'react';
import type { RoomToll } from '#shared/contract/holding-forecast';
import type { HoldingView } from '#shared/contract/holdings';
import { boundsOf } from '#shared/map/squares';
import { count } from '#shared/words';
import { placesOfMarks } from '../../../map/gm-marks';
import { classes } from '../../../ui/classes';
import type { MapContext } from '../tools/tool';
import { useShownForecast } from './figures';
import styles from './forecast.module.css';
import { boxAround, placeFor } from './toll-places';

interface Ground extends Pick<MapContext, 'map' | 'plan'> {
  holding: HoldingView;
}

interface Props extends Ground {
  transform: { k: number; x: number; y: number };
}

/** In pixels, since a label stays readable at any zoom. */
const LABEL = { height: 20, eachLetter: 6.4, padding: 12 };
const MARK = { width: 1.1, height: 1.1 };
const FAR = 100;
const UNDER_A_LABEL = ['wall', 'pillar'];

/** The costliest have first choice. One that is crowded drops its words, and then gives way. */
function labelsOf(tolls: RoomToll[], { holding, map, plan }: Ground, scale: number) {
  const things = map.features.filter(({ kind }) => !UNDER_A_LABEL.includes(kind));
  const taken = [...placesOfMarks(map, holding), ...things].map((at) => boxAround(at, MARK));
  // Above a map that fills its frame lies the line that gives its scale, so that is the last resort.
  const floor = boundsOf(plan.floor);
  const margin = floor
    ? [{ x: floor.x - FAR, y: floor.y - FAR, width: floor.width + 2 * FAR, height: FAR }]
    : [];
  return tolls
    .filter(({ hits }) => hits >= 1)
    .sort((a, b) => b.hits - a.hits)
    .flatMap(({ roomId: id, hits }) => {
      const shape = map.rooms.find((room) => room.id === id)?.shape;
      const toll = count(Math.round(hits), 'Hit');
      const attempts = [
        { text: `Costs ${toll}`, avoid: margin },
        { text: toll, avoid: margin },
        { text: toll, avoid: [] },
        { text: `−${Math.round(hits)}`, avoid: [] },
      ];
      for (const { text, avoid } of attempts) {
        const width = (text.length * LABEL.eachLetter + LABEL.padding) / scale;
        const size = { width, height: LABEL.height / scale };
        const box = shape && placeFor({ id, shape }, size, [...taken, ...avoid], plan.roomAt);
        if (!box) continue;
        taken.push(box);
        return { id, text, box };
      }
      return [];
    });
}

export function Tolls({ holding, map, plan, transform: { k, x, y } }: Props) {
  const job = useShownForecast((state) => state.job);
  const tolls = job?.data?.rooms;
  const labels = useMemo(
    () => (tolls ? labelsOf(tolls, { holding, map, plan }, k) : []),
    [tolls, holding, map, plan, k],
  );
  return labels.map(({ id, text, box }) => (
    <span
      key={id}
      className={classes(styles.toll, job?.stale && 'dim')}
      style={{
        left: x + box.x * k,
        top: y + box.y * k,
        width: box.width * k,
        height: box.height * k,
      }}
    >
      {text}
    </span>
  ));
}
