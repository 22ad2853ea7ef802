import { scaleLinear } from 'd3-scale';
import { number } from '#shared/words';

interface Series {
  name: string;
  /** Each y is a chance. */
  points: [x: number, y: number][];
}

export interface Figure {
  series: Series[];
  xLabel: string;
  yLabel: string;
  /** Words for x = 0, 1, 2…, where x is not a quantity. */
  categories?: string[] | undefined;
  title?: string | undefined;
  /** Lines under the title, for a picture that is seen without the page it came from. */
  notes?: string[];
  /** What tells the series apart. */
  legend?: string;
}

type Brush = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

const COLOURS = ['--gold', '--blue', '--green', '--red', '--text', '--dim'];
// Each series has its own dash and mark, so that none is told by colour alone.
const DASHES = [[], [7, 3], [2, 3], [10, 3, 2, 3], [4, 4]];
const MARK_CORNERS = [16, 4, 3, 5];
const MAX_MARKED_POINTS = 45;
const LINE = 18;

const token = (name: string) => getComputedStyle(document.documentElement).getPropertyValue(name);

function stroke(brush: Brush, index: number, points: [number, number][], marks = points): void {
  const colour = token(COLOURS[index % COLOURS.length] ?? '');
  Object.assign(brush, { strokeStyle: colour, fillStyle: colour, lineWidth: 2, lineJoin: 'round' });
  brush.setLineDash(DASHES[index % DASHES.length] ?? []);
  brush.beginPath();
  for (const point of points) brush.lineTo(...point);
  brush.stroke();
  brush.setLineDash([]);
  const corners = MARK_CORNERS[index % MARK_CORNERS.length] ?? 0;
  const radius = corners > 5 ? 3 : 4.5;
  for (const [x, y] of marks.length > MAX_MARKED_POINTS ? [] : marks) {
    brush.beginPath();
    for (let i = 0; i < corners; i++) {
      const angle = (2 * Math.PI * i) / corners;
      brush.lineTo(x + radius * Math.sin(angle), y - radius * Math.cos(angle));
    }
    brush.fill();
  }
}

/** Returns where it ends. */
function paintLegend(brush: Brush, { series, legend }: Figure, top: number, width: number): number {
  let [x, y] = [12, top];
  if (legend) {
    brush.fillText(`${legend}:`, x, y);
    x += brush.measureText(legend).width + 14;
  }
  for (const [index, { name }] of series.entries()) {
    const label = name.length > 44 ? `${name.slice(0, 43)}…` : name;
    const length = 48 + brush.measureText(label).width;
    if (x > 12 && x + length > width) [x, y] = [12, y + LINE];
    stroke(
      brush,
      index,
      [
        [x, y],
        [x + 28, y],
      ],
      [[x + 14, y]],
    );
    brush.fillStyle = token('--text');
    brush.fillText(label, x + 34, y);
    x += length;
  }
  return y + LINE;
}

/** One painter for the screen and for the saved picture. */
export function paintChart(brush: Brush, width: number, height: number, figure: Figure): void {
  const { series, categories, title, notes = [] } = figure;
  Object.assign(brush, { fillStyle: token('--card'), textBaseline: 'middle', textAlign: 'left' });
  brush.fillRect(0, 0, width, height);
  brush.font = `12px ${token('--sans')}`;
  brush.fillStyle = token('--text');
  if (title) brush.fillText(title, 12, 14, width - 24);
  brush.fillStyle = token('--dim');
  for (const [i, note] of notes.entries())
    brush.fillText(note, 12, 14 + (i + 1) * LINE, width - 24);
  const top = paintLegend(brush, figure, (title ? 36 : 14) + notes.length * LINE, width) + 2;

  const points = series.flatMap((one) => one.points);
  const xs = points.map(([x]) => x);
  const [left, right, bottom] = [58, width - 28, height - 40];
  const x = scaleLinear([Math.min(...xs), Math.max(...xs)], [left + 12, right - 12]);
  const y = scaleLinear(
    [0, Math.min(1, Math.max(1e-9, ...points.map(([, y]) => y)))],
    [bottom, top],
  ).nice(5);

  Object.assign(brush, { textAlign: 'right', strokeStyle: token('--line'), lineWidth: 1 });
  brush.fillStyle = token('--dim');
  for (const tick of y.ticks(5)) {
    brush.strokeRect(left, Math.round(y(tick)) + 0.5, right - left, 0);
    brush.fillText(y.tickFormat(5, '%')(tick), left - 6, y(tick));
  }
  brush.textAlign = 'center';
  const labelOf = (tick: number) => categories?.[tick] ?? number(tick);
  const widest = Math.max(
    ...x.ticks().map((tick) => brush.measureText(labelOf(Math.round(tick))).width),
    14,
  );
  const room = Math.floor((right - left) / (widest + 22));
  // The scale takes a number of ticks only as a hint, and may give half as many again.
  const fitting = [room, room / 2].map((hint) => x.ticks(hint).filter(Number.isInteger));
  const ticks = categories?.map((_, i) => i) ?? fitting.find((all) => all.length <= room) ?? [];
  for (const tick of ticks)
    brush.fillText(
      labelOf(tick),
      x(tick),
      bottom + 12,
      categories && (right - left) / ticks.length,
    );
  brush.fillText(figure.xLabel, (left + right) / 2, height - 10);
  brush.save();
  brush.translate(10, (top + bottom) / 2);
  brush.rotate(-Math.PI / 2);
  brush.fillText(figure.yLabel, 0, 0, bottom - top);
  brush.restore();

  for (const [index, one] of series.entries())
    stroke(
      brush,
      index,
      one.points.map(([at, chance]) => [x(at), y(chance)]),
    );
}
