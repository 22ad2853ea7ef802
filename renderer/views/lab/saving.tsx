import { Download } from 'lucide-react';
import { act } from '../../data/commands';
import { notify } from '../../data/notices';
import { bytesOf } from '../../map/pictures';
import { Button } from '../../ui/button';
import { type Figure, paintChart } from './chart-painter';

const PICTURE = { width: 900, height: 500, scale: 2 };

export const exactPercent = (chance: number): string =>
  chance > 1e-12 && chance < 5e-5
    ? '<0.01%'
    : chance < 1 - 1e-12 && chance >= 1 - 5e-5
      ? '>99.99%'
      : `${Math.abs(chance * 100).toFixed(2)}%`;

async function pictureOf(figure: Figure) {
  const { width, height, scale } = PICTURE;
  const canvas = new OffscreenCanvas(width * scale, height * scale);
  const brush = canvas.getContext('2d');
  brush?.scale(scale, scale);
  if (brush) paintChart(brush, width, height, figure);
  return bytesOf(await canvas.convertToBlob());
}

interface Props {
  name: string;
  figure: Figure;
  rows(): (string | number)[][];
  /** False while figures are still coming in. */
  ready: boolean;
}

export function SaveButtons({ name, figure, rows, ready }: Props) {
  const tell = (done: { value: string | null } | null) =>
    done?.value && notify({ text: `Saved ${done.value}` });
  return (
    <>
      <Button
        compact
        icon={Download}
        disabled={!ready}
        onClick={async () => tell(await act('app.saveCsv', { name, rows: rows() }))}
      >
        CSV
      </Button>
      <Button
        compact
        icon={Download}
        disabled={!ready}
        onClick={async () =>
          tell(await act('app.savePng', { name, bytes: await pictureOf(figure) }))
        }
      >
        PNG
      </Button>
    </>
  );
}
