import type { RegionChart } from './chart';
import { groundOf } from './ground';
import { MARGIN, marksOf } from './marks';
import { HALO, HALO_WIDTH, type Lettering, type Stamp, short } from './stamps';

const escaped = (text: string): string =>
  text.replace(/[&<>"']/g, (letter) => `&#${letter.charCodeAt(0)};`);

function attributes(values: Record<string, string | number | undefined | false>): string {
  return Object.entries(values)
    .filter(([, value]) => value !== undefined && value !== false)
    .map(
      ([name, value]) =>
        ` ${name}="${typeof value === 'number' ? short(value) : escaped(`${value}`)}"`,
    )
    .join('');
}

function stampSvg({ d, at, fill = 'none', stroke, width, dashes }: Stamp, id: string): string {
  const ink = {
    fill,
    stroke,
    'stroke-width': width,
    'stroke-dasharray': dashes?.map(short).join(),
  };
  const uses = at.map(({ x, y }) => `<use${attributes({ href: `#${id}`, x, y })}/>`);
  return `<defs><path${attributes({ id, d, ...ink })}/></defs>${uses.join('')}`;
}

/** In pixels, since a browser rounds tiny font sizes. */
function letteringSvg({ text, at, size, width, colour, halo, italic }: Lettering, scale: number) {
  return `<text${attributes({
    x: at.x * scale,
    y: (at.y + 0.3 * size) * scale,
    transform: `scale(${1 / scale})`,
    'font-size': size * scale,
    'font-style': italic && 'italic',
    textLength: width * scale,
    lengthAdjust: 'spacingAndGlyphs',
    fill: colour,
    stroke: halo && HALO,
    'paint-order': 'stroke',
    'stroke-width': halo && HALO_WIDTH * size * scale,
  })}>${escaped(text)}</text>`;
}

/** An `<svg>` element, with lettering sized for a picture about `pixels` wide. */
export function regionSvg(chart: RegionChart, label: string, pixels = 720): string {
  const { x, y, width, height } = chart.extent;
  const scale = Math.min(90, pixels / width);
  const margin = MARGIN / scale;
  const layers = [...groundOf(chart, chart.extent, scale), ...marksOf(chart, scale).layers];
  return `<svg${attributes({
    xmlns: 'http://www.w3.org/2000/svg',
    viewBox: [x - margin, y - margin, width + 2 * margin, height + 2 * margin].map(short).join(' '),
    width: (width + 2 * margin) * scale,
    role: 'img',
    'aria-label': label,
    'font-family': '"Alegreya Variable", Alegreya, Georgia, serif',
    'font-weight': 700,
    'text-anchor': 'middle',

    'stroke-linecap': 'round',
    'stroke-linejoin': 'round',
  })}>${layers
    .map((layer, i) => ('d' in layer ? stampSvg(layer, `region-${i}`) : letteringSvg(layer, scale)))
    .join('')}</svg>`;
}
