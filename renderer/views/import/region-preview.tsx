import { useEffect, useRef } from 'react';
import type { FoundRegion } from '#shared/contract/found-region';
import { namesOf, type RegionChart } from '#shared/region/chart';
import { boxOfGrid, centreOfHex } from '#shared/region/hexes';
import { sizeCanvas, useSize } from '../../hooks/use-size';
import { INKS } from '../../map/inks';
import { frame } from '../../map/painter';
import { paintRegion } from '../../map/region-painter';
import styles from './map-preview.module.css';

function chartOfFound(found: FoundRegion): RegionChart {
  const { grid, terrain, ways, places } = found;
  return {
    extent: boxOfGrid(grid),
    miles: 6,
    grid,
    terrain,
    ways,
    names: namesOf(found),
    pins: places.map(({ name, hex, town }) => ({
      name,
      at: centreOfHex(grid, hex),
      kind: town ? 'town' : 'place',
      level: null,
    })),
    party: null,
  };
}

export function RegionPreview({ region }: { region: FoundRegion }) {
  const sheet = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const { width, height } = useSize(sheet);
  useEffect(() => {
    const pen = canvas.current?.getContext('2d');
    if (!pen || width === 0) return;
    sizeCanvas(pen.canvas, width, height);
    const chart = chartOfFound(region);
    const view = frame(pen, chart.extent, INKS.paper);
    paintRegion(pen, chart, view, { scale: width / view.width });
  }, [region, width, height]);
  return (
    <div ref={sheet} className={styles.map}>
      <canvas ref={canvas} role="img" aria-label={`Map of ${region.name}`} />
    </div>
  );
}
